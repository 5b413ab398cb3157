#include <glib/gi18n.h>

#include "app/acies-background.h"
#include "app/acies-games.h"
#include "app/acies-window-actions.h"
#include "app/collection/acies-collection-window.h"
#include "app/library/acies-restore-dialog.h"
#include "app/rules/acies-rules-window.h"
#include "app/widgets/acies-dialogs.h"
#include "app/widgets/acies-pane.h"
#include "io/library/acies-backup.h"

static void
start (GtkWidget *window, GTaskThreadFunc work, gpointer data, GDestroyNotify free_data,
       GAsyncReadyCallback done)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, done, g_object_ref (window));

  g_application_hold (g_application_get_default ());
  g_task_set_task_data (task, data, free_data);
  acies_run_in_background (task, work);
}

/* Returns: whether there is a result, and still a window to show it in. */
static gboolean
finish (GtkWidget *window, const char *heading, const GError *error)
{
  g_application_release (g_application_get_default ());
  if (gtk_widget_get_mapped (window) && error != NULL)
    acies_show_error (window, heading, error);
  return gtk_widget_get_mapped (window) && error == NULL;
}

static void
return_count (GTask *task, int count, GError **error)
{
  if (count < 0)
    g_task_return_error (task, g_steal_pointer (error));
  else
    g_task_return_int (task, count);
}

static void
back_up_in_thread (GTask *task, gpointer source, gpointer path, GCancellable *cancellable)
{
  GError *error = NULL;

  return_count (task, acies_backup_write (path, &error), &error);
}

static void
backed_up_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GtkWidget) window = data;
  g_autoptr (GError) error = NULL;
  int count = (int) g_task_propagate_int (G_TASK (result), &error);

  if (finish (window, _ ("Could Not Back Up"), error))
    acies_show_toast (window, ngettext ("%d file backed up", "%d files backed up", (gulong) count),
                      count);
}

static void
back_up_to (gpointer window, const char *path)
{
  start (window, back_up_in_thread, g_strdup (path), g_free, backed_up_cb);
}

static void
restore_in_thread (GTask *task, gpointer source, gpointer items, GCancellable *cancellable)
{
  GError *error = NULL;

  return_count (task, acies_backup_restore (items, &error), &error);
}

static void
follow_restored_file (gpointer window, gpointer data)
{
  if (!ACIES_IS_DOCUMENT_HOST (window))
    return;

  AciesWorkspace *workspace = acies_widget_get_workspace (window);
  if (acies_workspace_get_unsaved (workspace) != NULL && acies_workspace_is_stale (workspace))
    acies_show_toast (window, "%s",
                      _ ("The file has changed. This window keeps your unsaved work."));
  else
    acies_reload_if_changed (window);
}

static void
restored_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GtkWidget) window = data;
  g_autoptr (GError) error = NULL;
  int count = (int) g_task_propagate_int (G_TASK (result), &error);

  acies_reload_catalogue ();
  if (finish (window, _ ("Could Not Restore"), error))
    acies_show_toast (window, ngettext ("%d file restored", "%d files restored", (gulong) count),
                      count);

  /* A restore that failed may have written some files too. */
  g_autoptr (GList) windows =
      g_list_copy (gtk_application_get_windows (GTK_APPLICATION (g_application_get_default ())));
  g_list_foreach (windows, follow_restored_file, NULL);
}

static void
restore (GtkWidget *window, GPtrArray *items)
{
  start (window, restore_in_thread, g_ptr_array_ref (items), (GDestroyNotify) g_ptr_array_unref,
         restored_cb);
}

static void
read_in_thread (GTask *task, gpointer source, gpointer path, GCancellable *cancellable)
{
  GError *error = NULL;
  GPtrArray *items = acies_backup_read (path, &error);

  if (items == NULL)
    g_task_return_error (task, error);
  else
    g_task_return_pointer (task, items, (GDestroyNotify) g_ptr_array_unref);
}

static void
read_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GtkWidget) window = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) items = g_task_propagate_pointer (G_TASK (result), &error);

  if (finish (window, _ ("Could Not Restore"), error))
    acies_ask_what_to_restore (window, items, restore);
}

static void
restore_from (gpointer window, const char *path)
{
  start (window, read_in_thread, g_strdup (path), g_free, read_cb);
}

static void
backup_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  gboolean out = g_str_equal (name, "win.back-up");

  acies_choose_file (widget,
                     (AciesFileRequest){ out ? _ ("Back Up Everything") : _ ("Restore a Backup"),
                                         _ ("Backups"), "zip", NULL,
                                         out ? _ ("Acies backup") : NULL },
                     out ? back_up_to : restore_from);
}

static void
rules_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  const AciesGame *game = acies_workspace_get_game (acies_widget_get_workspace (widget));

  acies_rules_window_present (GTK_WINDOW (widget), game != NULL ? game : acies_get_usual_game ());
}

static void
collection_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  const AciesGame *game = acies_workspace_get_game (acies_widget_get_workspace (widget));

  acies_collection_window_present (GTK_WINDOW (widget),
                                   game != NULL ? game : acies_get_usual_game ());
}

void
acies_window_class_add_data (GtkWidgetClass *widget_class)
{
  gtk_widget_class_install_action (widget_class, "win.back-up", NULL, backup_action);
  gtk_widget_class_install_action (widget_class, "win.collection", NULL, collection_action);
  gtk_widget_class_install_action (widget_class, "win.restore", NULL, backup_action);
  gtk_widget_class_install_action (widget_class, "win.rules", NULL, rules_action);
}
