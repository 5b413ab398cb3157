#include <glib/gi18n.h>

#include "app/acies-autosave.h"
#include "app/acies-games.h"
#include "app/acies-window-actions.h"
#include "app/library/acies-library-row.h"
#include "app/widgets/acies-dialogs.h"
#include "app/widgets/acies-pane.h"
#include "io/library/acies-library.h"
#include "io/storage/acies-files.h"

#define FOUND_KEY "acies-found"
#define AUTOSAVE_KEY "acies-autosave"

static void
recover (AciesDocumentHost *window, AciesRecovery *recovery)
{
  g_auto (AciesFileStamp) file_stamp = { 0 };
  g_autoptr (GError) error = NULL;
  AciesDocument *document =
      acies_recovery_read (recovery, acies_get_catalogue (), &file_stamp, &error);

  if (document == NULL)
    {
      acies_show_error (window, _ ("Could Not Recover the Work"), error);
      return;
    }

  /* It gets a window of its own even where its file is open already. */
  AciesDocumentHost *opened = acies_document_host_open (window, document, NULL);
  acies_workspace_set_file_stamp (acies_widget_get_workspace (opened), &file_stamp);
  acies_workspace_mark_modified (acies_widget_get_workspace (opened));
  acies_autosave_adopt (g_object_get_data (G_OBJECT (opened), AUTOSAVE_KEY), recovery);
}

static void
recovery_response_cb (AciesDocumentHost *window, const char *response, GObject *dialog)
{
  const GPtrArray *found = g_object_get_data (dialog, FOUND_KEY);

  for (guint i = 0; i < found->len; i++)
    if (g_str_equal (response, "recover"))
      recover (window, found->pdata[i]);
    else if (g_str_equal (response, "discard"))
      acies_recovery_discard (found->pdata[i]);
  g_object_set_data (dialog, FOUND_KEY, NULL);
}

void
acies_ask_about_recovery (AciesDocumentHost *window)
{
  g_autoptr (GPtrArray) found = acies_recovery_claim_all ();

  if (found->len == 0)
    return;

  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (ACIES_UI ("recovery-dialog"));
  GObject *dialog = gtk_builder_get_object (builder, "dialog");
  g_autoptr (GString) titles = g_string_new (NULL);
  for (guint i = 0; i < found->len; i++)
    {
      g_auto (AciesFileStamp) file_stamp = { 0 };
      g_autoptr (AciesDocument) document =
          acies_recovery_read (found->pdata[i], acies_get_catalogue (), &file_stamp, NULL);
      g_autofree char *title = document != NULL ? acies_document_dup_title (document) : NULL;

      g_string_append_printf (titles, "%s%s", i > 0 ? "\n" : "",
                              title != NULL ? title : _ ("Work that cannot be read"));
    }
  gtk_label_set_text (GTK_LABEL (gtk_builder_get_object (builder, "titles")), titles->str);
  g_object_set_data_full (dialog, FOUND_KEY, g_steal_pointer (&found),
                          (GDestroyNotify) g_ptr_array_unref);
  g_signal_connect_swapped (dialog, "response", G_CALLBACK (recovery_response_cb), window);
  gtk_window_set_transient_for (GTK_WINDOW (dialog), GTK_WINDOW (window));
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
version_chosen_cb (AciesDocumentHost *window, GtkListBoxRow *row)
{
  g_autoptr (AciesLibraryItem) version =
      g_object_ref (g_object_get_data (G_OBJECT (row), FOUND_KEY));

  gtk_window_destroy (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (row))));

  AciesDocument *document = acies_load_document (window, version->path);
  if (document == NULL)
    return;
  acies_workspace_replace (acies_widget_get_workspace (window), document, _ ("Restore a Version"));
  acies_show_toast (window, "%s", _ ("Restored. Save to keep it, or undo."));
}

static void
versions_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  const char *path = acies_workspace_get_path (acies_widget_get_workspace (widget));
  g_autoptr (GPtrArray) versions =
      path != NULL ? acies_library_load_versions (path) : g_ptr_array_new ();

  if (versions->len == 0)
    {
      acies_show_toast (widget, "%s", _ ("There are none yet. Each save keeps the one before."));
      return;
    }

  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (ACIES_UI ("versions-dialog"));
  GtkWindow *dialog = GTK_WINDOW (gtk_builder_get_object (builder, "dialog"));
  GtkListBox *list = GTK_LIST_BOX (gtk_builder_get_object (builder, "list"));
  for (guint i = 0; i < versions->len; i++)
    {
      AciesLibraryRow *library_list = g_object_new (ACIES_TYPE_LIBRARY_ROW, NULL);
      GObject *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", library_list, NULL);

      acies_library_row_show_version (library_list, versions->pdata[i]);
      g_object_set_data_full (row, FOUND_KEY, g_object_ref (versions->pdata[i]), g_object_unref);
      gtk_list_box_append (list, GTK_WIDGET (row));
    }
  g_signal_connect_swapped (list, "row-activated", G_CALLBACK (version_chosen_cb), widget);
  gtk_window_set_transient_for (dialog, GTK_WINDOW (widget));
  gtk_window_present (dialog);
}

/* With changes here as well, the question waits for the save. */
void
acies_reload_if_changed (AciesDocumentHost *window)
{
  AciesWorkspace *workspace = acies_widget_get_workspace (window);

  if (acies_workspace_get_unsaved (workspace) != NULL || !acies_workspace_is_stale (workspace))
    return;

  g_autoptr (GError) error = NULL;
  if (acies_workspace_reload (workspace, &error))
    acies_show_toast (window, "%s", _ ("The file was changed elsewhere, and has been reloaded."));
  else
    {
      /* The window now has the only sound copy. */
      acies_workspace_mark_modified (workspace);
      acies_show_error (window, _ ("The File Was Changed Elsewhere"), error);
    }
}

static void
active_cb (AciesDocumentHost *window)
{
  if (gtk_window_is_active (GTK_WINDOW (window)))
    acies_reload_if_changed (window);
}

static void
autosave_failed_cb (AciesDocumentHost *window, const GError *error)
{
  acies_show_toast (window, _ ("Unsaved work is not safe from a crash. %s"), error->message);
}

static void
free_autosave (gpointer autosave)
{
  acies_autosave_stop (autosave);
  g_object_unref (autosave);
}

void
acies_window_init_recovery (AciesDocumentHost *window)
{
  AciesAutosave *autosave = acies_autosave_new (acies_widget_get_workspace (window));

  g_object_set_data_full (G_OBJECT (window), AUTOSAVE_KEY, autosave, free_autosave);
  g_signal_connect_swapped (autosave, "failed", G_CALLBACK (autosave_failed_cb), window);
  /* A window that is closed may be freed much later, or never. */
  g_signal_connect_swapped (window, "unrealize", G_CALLBACK (acies_autosave_stop), autosave);
  g_signal_connect (window, "notify::is-active", G_CALLBACK (active_cb), NULL);
}

void
acies_window_class_add_recovery (GtkWidgetClass *widget_class)
{
  gtk_widget_class_install_action (widget_class, "win.versions", NULL, versions_action);
}
