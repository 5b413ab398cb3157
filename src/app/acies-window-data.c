#include <glib/gi18n.h>

#include "app/acies-application.h"
#include "app/acies-window-private.h"
#include "app/collection/acies-collection-window.h"
#include "app/rules/acies-rules-window.h"
#include "app/widgets/acies-dialogs.h"
#include "io/acies-backup.h"

typedef struct
{
  char *path;
  gboolean out;
} Errand;

static void
errand_free (Errand *errand)
{
  g_free (errand->path);
  g_free (errand);
}

static void
run_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Errand *errand = data;
  GError *error = NULL;
  int count = (errand->out ? acies_backup_write : acies_backup_restore) (errand->path, &error);

  if (count < 0)
    g_task_return_error (task, error);
  else
    g_task_return_int (task, count);
}

static void
done_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GtkWidget) window = data;
  const Errand *errand = g_task_get_task_data (G_TASK (result));
  g_autoptr (GError) error = NULL;
  int count = (int) g_task_propagate_int (G_TASK (result), &error);

  if (!errand->out)
    acies_reload_catalogue ();
  g_application_release (g_application_get_default ());
  if (!gtk_widget_get_mapped (window))
    return;
  if (error != NULL)
    acies_show_error (window, errand->out ? _ ("Could Not Back Up") : _ ("Could Not Restore"),
                      error);
  else if (errand->out)
    acies_show_toast (window, ngettext ("%d file backed up", "%d files backed up", (gulong) count),
                      count);
  else
    acies_show_toast (window, ngettext ("%d file restored", "%d files restored", (gulong) count),
                      count);
}

static void
start (GtkWidget *window, const char *path, gboolean out)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, done_cb, g_object_ref (window));

  g_application_hold (g_application_get_default ());
  g_task_set_task_data (task, g_memdup2 (&(Errand){ g_strdup (path), out }, sizeof (Errand)),
                        (GDestroyNotify) errand_free);
  g_task_run_in_thread (task, run_in_thread);
}

static void
back_up_to (gpointer window, const char *path)
{
  start (window, path, TRUE);
}

static void
restore_from (gpointer window, const char *path)
{
  start (window, path, FALSE);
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
  const AciesGame *game = acies_workspace_get_game (ACIES_WINDOW (widget)->workspace);

  acies_rules_window_present (GTK_WINDOW (widget), game != NULL ? game : acies_get_usual_game ());
}

static void
collection_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  const AciesGame *game = acies_workspace_get_game (ACIES_WINDOW (widget)->workspace);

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
