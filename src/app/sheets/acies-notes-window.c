#include "app/sheets/acies-notes-window.h"

#include <glib/gi18n.h>

#include "app/widgets/acies-controls.h"
#include "app/widgets/acies-dialogs.h"
#include "io/acies-notes.h"

#define PAUSE_MS 250

struct _AciesNotesWindow
{
  AdwWindow parent_instance;

  GtkTextView *text;
  GtkLabel *trouble;
  AciesPane *pane; /* Weak. */
  AciesCatalogue *catalogue;
  const AciesGame *game;
  guint pause;
  gboolean warned; /* That closing would lose what could not be saved. */
};

G_DEFINE_FINAL_TYPE (AciesNotesWindow, acies_notes_window, ADW_TYPE_WINDOW)

static void
refresh_cb (gpointer data)
{
  AciesNotesWindow *self = data;

  self->pause = 0;
  if (self->pane != NULL)
    acies_pane_update (self->pane);
}

static void
changed_cb (AciesNotesWindow *self, GtkTextBuffer *buffer)
{
  g_autofree char *text = NULL;
  g_autoptr (GError) error = NULL;

  g_object_get (buffer, "text", &text, NULL);
  acies_notes_save (self->catalogue, self->game, text, &error);

  g_autofree char *trouble =
      error != NULL ? g_strdup_printf (_ ("Not saved. %s"), error->message) : NULL;
  acies_label_show (self->trouble, trouble);
  self->warned = FALSE;
  g_clear_handle_id (&self->pause, g_source_remove);
  self->pause = g_timeout_add_once (PAUSE_MS, refresh_cb, self);
}

static void
add_table_cb (AciesNotesWindow *self)
{
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (self->text);
  /* Translators: an empty table for the player to fill in. Keep the # and the bars. */
  g_autofree char *table = g_strconcat (gtk_text_buffer_get_char_count (buffer) > 0 ? "\n" : "",
                                        _ ("# Heading\nRoll | Result\n1–3 | \n4–6 | \n"), NULL);
  GtkTextIter end;

  gtk_text_buffer_get_end_iter (buffer, &end);
  gtk_text_buffer_insert (buffer, &end, table, -1);
  gtk_widget_grab_focus (GTK_WIDGET (self->text));
}

static gboolean
acies_notes_window_close_request (GtkWindow *window)
{
  AciesNotesWindow *self = ACIES_NOTES_WINDOW (window);

  if (gtk_widget_get_visible (GTK_WIDGET (self->trouble)) && !self->warned)
    {
      g_autofree char *trouble = g_strdup (gtk_label_get_text (self->trouble));

      acies_label_printf (self->trouble, _ ("%s\nClose again to give up the change."), trouble);
      self->warned = TRUE;
      return TRUE;
    }
  g_clear_handle_id (&self->pause, g_source_remove);
  refresh_cb (self);
  return GTK_WINDOW_CLASS (acies_notes_window_parent_class)->close_request (window);
}

static void
acies_notes_window_dispose (GObject *object)
{
  AciesNotesWindow *self = ACIES_NOTES_WINDOW (object);

  g_clear_handle_id (&self->pause, g_source_remove);
  g_clear_weak_pointer (&self->pane);
  G_OBJECT_CLASS (acies_notes_window_parent_class)->dispose (object);
}

static void
acies_notes_window_class_init (AciesNotesWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = acies_notes_window_dispose;
  GTK_WINDOW_CLASS (klass)->close_request = acies_notes_window_close_request;
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_set_template_from_resource (widget_class, ACIES_UI ("notes-window"));
  gtk_widget_class_bind_template_child (widget_class, AciesNotesWindow, text);
  gtk_widget_class_bind_template_child (widget_class, AciesNotesWindow, trouble);
  gtk_widget_class_bind_template_callback (widget_class, add_table_cb);
}

static void
acies_notes_window_init (AciesNotesWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
acies_notes_window_open (AciesPane *pane)
{
  AciesWorkspace *workspace = acies_widget_get_workspace (pane);
  AciesCatalogue *catalogue = acies_workspace_get_catalogue (workspace);
  g_autoptr (GError) error = NULL;
  g_autofree char *text =
      acies_notes_load (catalogue, acies_workspace_get_game (workspace), NULL, &error);

  /* A file that cannot be read is never written over. */
  if (text == NULL)
    {
      acies_show_error (pane, _ ("Could Not Read Your Notes"), error);
      return;
    }

  AciesNotesWindow *self =
      g_object_new (ACIES_TYPE_NOTES_WINDOW, "transient-for",
                    gtk_widget_get_root (GTK_WIDGET (pane)), "modal", TRUE, NULL);
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (self->text);

  g_set_weak_pointer (&self->pane, pane);
  self->catalogue = catalogue;
  self->game = acies_workspace_get_game (workspace);
  gtk_text_buffer_set_text (buffer, text, -1);
  g_signal_connect_object (buffer, "changed", G_CALLBACK (changed_cb), self, G_CONNECT_SWAPPED);
  gtk_window_set_focus (GTK_WINDOW (self), GTK_WIDGET (self->text));
  gtk_window_present (GTK_WINDOW (self));
}
