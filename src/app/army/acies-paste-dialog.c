#include "app/army/acies-paste-dialog.h"

#include <glib/gi18n.h>

#include "app/acies-application.h"
#include "app/acies-window.h"
#include "app/army/acies-army-editing.h"
#include "io/acies-import.h"

struct _AciesPasteDialog
{
  AdwWindow parent_instance;

  GtkWidget *view;
  GtkTextBuffer *text;
  GtkLabel *summary;
  AciesArmy *army; /* NULL while the text is not one. */
};

G_DEFINE_FINAL_TYPE (AciesPasteDialog, acies_paste_dialog, ADW_TYPE_WINDOW)

static AciesWorkspace *
get_workspace (AciesPasteDialog *self)
{
  return acies_widget_get_workspace (gtk_window_get_transient_for (GTK_WINDOW (self)));
}

/* Whether the army would join the open battle, and not get a window of its own. */
static gboolean
fills_side (AciesWorkspace *workspace)
{
  const AciesBattle *battle = acies_workspace_get_battle (workspace);

  return battle != NULL
         && (acies_workspace_get_army (workspace) == NULL
             || battle->sides[1 - acies_workspace_get_side (workspace)].armies->len == 0);
}

static void
show_summary (AciesPasteDialog *self)
{
  const AciesGame *game = acies_catalogue_get_game (acies_get_catalogue (), self->army->game,
                                                    self->army->edition, NULL);
  g_autoptr (AciesTotals) totals = acies_army_total (game, self->army);
  g_autoptr (GPtrArray) rows = acies_army_list_units (self->army);
  g_autoptr (GString) text = g_string_new (NULL);
  guint unread = 0;

  for (guint i = 0; i < rows->len; i++)
    unread += ((AciesUnit *) rows->pdata[i])->troop == NULL;
  g_string_append_printf (text, ngettext ("%d unit", "%d units", (gulong) totals->units),
                          totals->units);
  if (totals->points != 0)
    g_string_append_printf (text,
                            ngettext (" · %d point", " · %d points", (gulong) ABS (totals->points)),
                            totals->points);
  g_string_append_printf (text, " · %s%s", game->edition->name, unread > 0 ? " · " : "");
  if (unread > 0)
    g_string_append_printf (
        text, ngettext ("%u line to fix afterwards", "%u lines to fix afterwards", unread), unread);
  gtk_label_set_text (self->summary, text->str);
}

static void
text_changed_cb (AciesPasteDialog *self)
{
  const AciesGame *open = acies_workspace_get_game (get_workspace (self));
  const AciesGame *usual = open != NULL ? open : acies_get_usual_game ();
  AciesImportOptions options = { .usual_game = usual->id, .usual_edition = usual->edition->id };
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL;

  g_object_get (self->text, "text", &text, NULL);
  g_clear_pointer (&self->army, acies_army_free);
  self->army =
      acies_army_import (acies_get_catalogue (), text, _ ("Pasted list"), &options, &error);
  if (self->army != NULL && fills_side (get_workspace (self))
      && !g_str_equal (self->army->game, usual->id))
    {
      g_clear_pointer (&self->army, acies_army_free);
      acies_label_printf (self->summary, _ ("That army is not for %s"), usual->name);
    }
  else if (self->army != NULL)
    show_summary (self);
  else if (*text != '\0')
    gtk_label_set_text (self->summary, error->message);
  else
    acies_label_printf (
        self->summary, _ ("Paste or type a list, such as “%s”, or paste cells from a spreadsheet."),
        acies_game_name_of (usual, ACIES_KIND_TERM, "example-line"));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "paste.accept", self->army != NULL);
}

static void
accept_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  AciesPasteDialog *self = ACIES_PASTE_DIALOG (widget);
  AciesWorkspace *workspace = get_workspace (self);
  AciesWindow *window = ACIES_WINDOW (gtk_window_get_transient_for (GTK_WINDOW (self)));
  gboolean joins = fills_side (workspace);
  AciesArmy *army = g_steal_pointer (&self->army);

  gtk_window_destroy (GTK_WINDOW (self));
  if (joins && acies_workspace_get_army (workspace) != NULL)
    acies_workspace_set_place (workspace, 1 - acies_workspace_get_side (workspace), 0);
  if (joins)
    acies_give_side_army (window, army);
  else
    acies_workspace_mark_modified (acies_widget_get_workspace (
        acies_window_open (window, acies_document_new_army (army), NULL)));
}

static void
clipboard_read_cb (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (GtkTextBuffer) buffer = data;
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  if (text != NULL && gtk_text_buffer_get_char_count (buffer) == 0)
    gtk_text_buffer_set_text (buffer, text, -1);
}

static void
acies_paste_dialog_dispose (GObject *object)
{
  AciesPasteDialog *self = ACIES_PASTE_DIALOG (object);

  /* The clipboard may answer after the dialog has closed. */
  if (self->text != NULL)
    g_signal_handlers_disconnect_by_data (self->text, self);
  g_clear_pointer (&self->army, acies_army_free);
  G_OBJECT_CLASS (acies_paste_dialog_parent_class)->dispose (object);
}

static void
acies_paste_dialog_class_init (AciesPasteDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = acies_paste_dialog_dispose;
  gtk_widget_class_install_action (widget_class, "paste.accept", NULL, accept_action);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_set_template_from_resource (widget_class, ACIES_UI ("paste-dialog"));
  gtk_widget_class_bind_template_child (widget_class, AciesPasteDialog, view);
  gtk_widget_class_bind_template_child (widget_class, AciesPasteDialog, text);
  gtk_widget_class_bind_template_child (widget_class, AciesPasteDialog, summary);
  gtk_widget_class_bind_template_callback (widget_class, text_changed_cb);
}

static void
acies_paste_dialog_init (AciesPasteDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
acies_paste_dialog_present (GtkWindow *parent)
{
  AciesPasteDialog *self = g_object_new (ACIES_TYPE_PASTE_DIALOG, "transient-for", parent, NULL);
  GdkClipboard *clipboard = gtk_widget_get_clipboard (GTK_WIDGET (parent));

  text_changed_cb (self);
  /* GTK 4.8 leaks when it reads an empty clipboard. */
  if (gdk_content_formats_contain_gtype (gdk_clipboard_get_formats (clipboard), G_TYPE_STRING))
    gdk_clipboard_read_text_async (clipboard, NULL, clipboard_read_cb, g_object_ref (self->text));
  gtk_widget_grab_focus (self->view);
  gtk_window_present (GTK_WINDOW (self));
}
