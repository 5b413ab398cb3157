#include "app/sheets/acies-notes-window.h"

#include <glib/gi18n.h>

#include "app/widgets/acies-dialogs.h"
#include "app/widgets/acies-save-bar.h"
#include "io/games/acies-notes.h"

#define PAUSE_MS 250

struct _AciesNotesWindow
{
  AdwWindow parent_instance;

  GtkTextView *text;
  AciesSaveBar *bar;
  AciesPane *pane; /* Weak. */
  AciesCatalogue *catalogue;
  const AciesGame *game;
  guint pause;
  gboolean showing;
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

static gboolean
save (gpointer window, GError **error)
{
  AciesNotesWindow *self = window;
  g_autofree char *text = NULL;

  g_object_get (gtk_text_view_get_buffer (self->text), "text", &text, NULL);
  return acies_notes_save (self->catalogue, self->game, text, error);
}

/* A file that cannot be read is never written over. */
static gboolean
load (AciesNotesWindow *self)
{
  g_autofree char *path = acies_catalogue_dup_notes_path (self->catalogue, self->game->id);
  g_autoptr (GError) error = NULL;

  acies_save_bar_watch (self->bar, path);

  g_autofree char *text = acies_notes_load (self->catalogue, self->game, NULL, &error);
  if (text == NULL)
    {
      acies_show_error (self->pane, _ ("Could Not Read Your Notes"), error);
      gtk_window_destroy (GTK_WINDOW (self));
      return FALSE;
    }
  self->showing = TRUE;
  gtk_text_buffer_set_text (gtk_text_view_get_buffer (self->text), text, -1);
  self->showing = FALSE;
  return TRUE;
}

static void
reload (gpointer window)
{
  load (window);
}

static void
changed_cb (AciesNotesWindow *self)
{
  if (self->showing)
    return;
  acies_save_bar_save (self->bar);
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

  if (acies_save_bar_holds_back (self->bar))
    return TRUE;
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
  gtk_widget_class_bind_template_child (widget_class, AciesNotesWindow, bar);
  gtk_widget_class_bind_template_callback (widget_class, add_table_cb);
}

static void
acies_notes_window_init (AciesNotesWindow *self)
{
  g_type_ensure (ACIES_TYPE_SAVE_BAR);
  gtk_widget_init_template (GTK_WIDGET (self));
  acies_save_bar_attach (self->bar, save, reload);
  g_signal_connect_object (gtk_text_view_get_buffer (self->text), "changed",
                           G_CALLBACK (changed_cb), self, G_CONNECT_SWAPPED);
}

void
acies_notes_window_open (AciesPane *pane)
{
  AciesWorkspace *workspace = acies_widget_get_workspace (pane);
  AciesNotesWindow *self =
      g_object_new (ACIES_TYPE_NOTES_WINDOW, "transient-for",
                    gtk_widget_get_root (GTK_WIDGET (pane)), "modal", TRUE, NULL);

  g_set_weak_pointer (&self->pane, pane);
  self->catalogue = acies_workspace_get_catalogue (workspace);
  self->game = acies_workspace_get_game (workspace);
  if (!load (self))
    return;
  gtk_window_set_focus (GTK_WINDOW (self), GTK_WIDGET (self->text));
  gtk_window_present (GTK_WINDOW (self));
}
