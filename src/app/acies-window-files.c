#include <glib/gi18n.h>

#include "app/acies-application.h"
#include "app/acies-window-private.h"
#include "app/review/acies-review-dialog.h"
#include "app/widgets/acies-dialogs.h"
#include "app/widgets/acies-typing.h"

#include "io/games/acies-book.h"
#include "io/library/acies-library.h"
#include "io/storage/acies-files.h"

static void
go_on (AciesWindow *self)
{
  if (self->then == ACIES_THEN_CLOSE_DOCUMENT)
    acies_workspace_open (self->workspace, NULL, NULL);
  else if (self->then == ACIES_THEN_CLOSE_WINDOW)
    gtk_window_destroy (GTK_WINDOW (self));
}

/* Two lists with one id would both go out of use, so a list that is saved beside its original gets
 * another. */
static void
avoid_list_clash (AciesWorkspace *workspace, const char *path)
{
  const AciesList *list = acies_workspace_get_whole (workspace)->list;
  g_autofree char *id =
      list != NULL
          ? acies_book_dup_free_id (acies_catalogue_get_book (acies_get_catalogue ()), list, path)
          : NULL;

  if (id == NULL)
    return;
  acies_set_text (&acies_workspace_edit (workspace)->list->id, id);
  acies_workspace_commit (workspace, _ ("Change List"));
}

static void
save_to (gpointer window, const char *path)
{
  AciesWindow *self = window;
  g_autofree char *name = g_filename_display_basename (path);
  g_autoptr (GError) error = NULL;
  gboolean whole = acies_typing_commit (self);

  avoid_list_clash (self->workspace, path);
  if (!acies_workspace_save (self->workspace, path, &error))
    {
      acies_show_error (self, _ ("Could Not Save"), error);
      return;
    }
  acies_library_remember (acies_workspace_get_path (self->workspace));
  if (acies_workspace_get_document (self->workspace)->list != NULL)
    acies_reload_catalogue ();
  acies_show_toast (self,
                    whole ? _ ("Saved “%s”")
                          : _ ("Saved “%s”, but not the value in red, which is not valid"),
                    name);
  go_on (self);
}

static void save (AciesWindow *self, gboolean ask);

static void
stale_response_cb (AciesWindow *self, const char *response, GtkWindow *dialog)
{
  /* The dialog may outlive the window. */
  gtk_window_set_transient_for (dialog, NULL);
  if (g_str_equal (response, "replace"))
    save_to (self, acies_workspace_get_path (self->workspace));
  else if (g_str_equal (response, "save-as"))
    save (self, TRUE);
}

static void
ask_about_stale (AciesWindow *self)
{
  g_autofree char *name = g_filename_display_basename (acies_workspace_get_path (self->workspace));
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (
      adw_message_dialog_new (GTK_WINDOW (self), _ ("The File Was Changed Elsewhere"), NULL));

  adw_message_dialog_format_body (
      dialog,
      _ ("Another program or window has changed “%s”. If you replace it, that version stays under Earlier Versions."),
      name);
  adw_message_dialog_add_responses (dialog, "close", _ ("_Cancel"), "replace", _ ("_Replace"),
                                    "save-as", _ ("Save _As…"), NULL);
  adw_message_dialog_set_response_appearance (dialog, "replace", ADW_RESPONSE_DESTRUCTIVE);
  g_signal_connect_swapped (dialog, "response", G_CALLBACK (stale_response_cb), self);
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
save (AciesWindow *self, gboolean ask)
{
  const AciesDocument *document = acies_workspace_get_document (self->workspace);
  const char *path = acies_workspace_get_path (self->workspace);
  g_autofree char *title = acies_document_dup_title (document);
  g_autofree char *folder =
      path != NULL ? g_path_get_dirname (path) : acies_library_dup_folder (document);

  if (!ask && acies_workspace_is_stale (self->workspace))
    ask_about_stale (self);
  else if (path != NULL && !ask)
    save_to (self, path);
  else
    acies_choose_file (
        self, (AciesFileRequest){ _ ("Save"), _ ("Acies files"), "acies", folder, title }, save_to);
}

static void
save_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  acies_typing_commit (widget);
  ACIES_WINDOW (widget)->then = ACIES_THEN_STAY;
  save (ACIES_WINDOW (widget), g_str_equal (name, "win.save-as"));
}

static void
leave_response_cb (AciesWindow *self, const char *response, GtkWindow *dialog)
{
  /* The dialog may outlive the window. */
  gtk_window_set_transient_for (dialog, NULL);
  if (g_str_equal (response, "save"))
    save (self, FALSE);
  else if (g_str_equal (response, "discard"))
    go_on (self);
}

static void
leave (AciesWindow *self, AciesWhenSafeFunc then)
{
  acies_typing_commit (self);
  self->then = then;
  if (!acies_workspace_is_modified (self->workspace))
    {
      go_on (self);
      return;
    }

  g_autofree char *title =
      acies_document_dup_title (acies_workspace_get_document (self->workspace));
  AdwMessageDialog *dialog =
      ADW_MESSAGE_DIALOG (adw_message_dialog_new (GTK_WINDOW (self), _ ("Save Changes?"), NULL));

  adw_message_dialog_format_body (
      dialog, _ ("“%s” has changes that will be lost unless you save them."), title);
  adw_message_dialog_add_responses (dialog, "close", _ ("_Cancel"), "discard", _ ("_Discard"),
                                    "save", _ ("_Save"), NULL);
  adw_message_dialog_set_response_appearance (dialog, "discard", ADW_RESPONSE_DESTRUCTIVE);
  adw_message_dialog_set_response_appearance (dialog, "save", ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response (dialog, "save");
  g_signal_connect_swapped (dialog, "response", G_CALLBACK (leave_response_cb), self);
  gtk_window_present (GTK_WINDOW (dialog));
}

/* The last window goes back to the library. */
static void
close_document_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  AciesWindow *self = ACIES_WINDOW (widget);
  const GList *windows =
      gtk_application_get_windows (gtk_window_get_application (GTK_WINDOW (self)));
  gboolean stays =
      g_str_equal (name, "win.library")
      || (windows->next == NULL && acies_workspace_get_document (self->workspace) != NULL);

  leave (self, stays ? ACIES_THEN_CLOSE_DOCUMENT : ACIES_THEN_CLOSE_WINDOW);
}

static gboolean
acies_window_close_request (GtkWindow *window)
{
  acies_typing_commit (window);
  if (!acies_workspace_is_modified (ACIES_WINDOW (window)->workspace))
    return GDK_EVENT_PROPAGATE;
  leave (ACIES_WINDOW (window), ACIES_THEN_CLOSE_WINDOW);
  return GDK_EVENT_STOP;
}

static void
open_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  acies_choose_file (widget,
                     (AciesFileRequest){ C_ ("verb", "Open"),
                                         _ ("Acies files, text and spreadsheets"),
                                         "acies " ACIES_FOREIGN_EXTENSIONS },
                     (AciesFileFunc) acies_window_open_path);
}

static AciesWindow *
find_window (GtkApplication *application, const char *path)
{
  for (const GList *link = gtk_application_get_windows (application); path != NULL && link != NULL;
       link = link->next)
    if (g_strcmp0 (acies_workspace_get_path (ACIES_WINDOW (link->data)->workspace), path) == 0)
      return link->data;
  return NULL;
}

static gboolean
drop_cb (AciesWindow *self, const GValue *value)
{
  for (const GSList *link = g_value_get_boxed (value); link != NULL; link = link->next)
    acies_window_open_file (self, link->data);
  return TRUE;
}

void
acies_window_init_files (AciesWindow *self)
{
  GtkDropTarget *target = gtk_drop_target_new (GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);

  g_signal_connect_swapped (target, "drop", G_CALLBACK (drop_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (self->toasts), GTK_EVENT_CONTROLLER (target));
}

void
acies_window_class_add_files (GtkWidgetClass *widget_class)
{
  GTK_WINDOW_CLASS (widget_class)->close_request = acies_window_close_request;
  gtk_widget_class_install_action (widget_class, "win.open", NULL, open_action);
  gtk_widget_class_install_action (widget_class, "win.save", NULL, save_action);
  gtk_widget_class_install_action (widget_class, "win.save-as", NULL, save_action);
  gtk_widget_class_install_action (widget_class, "win.close-document", NULL, close_document_action);
  gtk_widget_class_install_action (widget_class, "win.library", NULL, close_document_action);
}

AciesWindow *
acies_window_open (AciesWindow *self, AciesDocument *document, const char *path)
{
  GtkApplication *application = gtk_window_get_application (GTK_WINDOW (self));
  AciesWindow *window = find_window (application, path);

  if (window != NULL)
    acies_document_free (document);
  else
    {
      window = acies_workspace_get_document (self->workspace) == NULL
                   ? self
                   : acies_window_new (application);
      acies_workspace_open (window->workspace, document, path);
    }
  gtk_window_present (GTK_WINDOW (window));
  gtk_widget_activate_action (GTK_WIDGET (window), "win.page", "u", 0);
  return window;
}

void
acies_window_open_path (AciesWindow *self, const char *path)
{
  if (acies_path_needs_review (path))
    {
      acies_review_file (GTK_WINDOW (self), path, FALSE);
      return;
    }

  AciesDocument *document = acies_load_document (self, path);
  if (document == NULL)
    return;
  /* Saving over a typed list or a spreadsheet would lose what only its owner's program knows. */
  if (acies_path_is_native (path))
    acies_library_remember (path);
  acies_window_open (self, document, acies_path_is_native (path) ? path : NULL);
}

void
acies_window_open_file (AciesWindow *self, GFile *file)
{
  g_autofree char *name = g_file_get_parse_name (file);

  acies_window_open_path (self, g_file_peek_path (file) != NULL ? g_file_peek_path (file) : name);
}
