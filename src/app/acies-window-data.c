#include <glib/gi18n.h>

#include "app/acies-application.h"
#include "app/acies-window-private.h"
#include "app/collection/acies-collection-window.h"
#include "app/rules/acies-rules-window.h"
#include "app/widgets/acies-dialogs.h"
#include "io/acies-backup.h"

static void
back_up_to (gpointer widget, const char *path)
{
  g_autoptr (GError) error = NULL;
  int count = acies_backup_write (path, &error);

  if (count < 0)
    acies_show_error (widget, _ ("Could Not Back Up"), error);
  else
    acies_show_toast (widget, ngettext ("%d file backed up", "%d files backed up", (gulong) count),
                      count);
}

static void
restore_from (gpointer widget, const char *path)
{
  g_autoptr (GError) error = NULL;
  int count = acies_backup_restore (path, &error);

  if (count < 0)
    acies_show_error (widget, _ ("Could Not Restore"), error);
  else
    acies_show_toast (widget, ngettext ("%d file restored", "%d files restored", (gulong) count),
                      count);
  acies_reload_catalogue ();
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
