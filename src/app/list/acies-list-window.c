#include <glib/gi18n.h>

#include "app/acies-application.h"
#include "app/acies-window.h"
#include "app/list/acies-list-page.h"
#include "app/widgets/acies-dialogs.h"
#include "app/widgets/acies-which-dialog.h"
#include "io/acies-files.h"
#include "io/acies-list-headers.h"

static void
new_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  const AciesGame *game = acies_get_usual_game ();

  if (acies_game_has_hexes (game))
    acies_show_toast (widget, _ ("%s has no army lists"), game->name);
  else
    acies_window_open (ACIES_WINDOW (widget),
                       acies_document_new_list (acies_list_new (game->id, NULL)), NULL);
}

static void
import_sheet (gpointer window, const char *path, const char *sheet)
{
  AciesBook *book = acies_catalogue_get_book (acies_get_catalogue ());
  const AciesGame *game = acies_get_usual_game ();
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) lists = acies_list_headers_load (book, game, path, NULL, sheet, &error);
  int added = lists != NULL ? acies_book_add (book, game, lists, &error) : -1;

  if (added < 0)
    acies_show_error (window, _ ("Could Not Import the Headers"), error);
  else if (added < (int) lists->len)
    acies_show_toast (window, _ ("Lists added: %d. Already yours, and left as they were: %d."),
                      added, (int) lists->len - added);
  else
    acies_show_toast (window, ngettext ("%d list added", "%d lists added", (gulong) added), added);
  acies_reload_catalogue ();
}

static void
import_from (gpointer window, const char *path)
{
  acies_ask_which_sheet (window, path, import_sheet);
}

static void
import_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  acies_choose_file (
      widget,
      (AciesFileRequest){ _ ("Import List Headers"), _ ("Spreadsheets"), ACIES_FOREIGN_EXTENSIONS },
      import_from);
}

void
acies_window_class_add_lists (GtkWidgetClass *widget_class)
{
  gtk_widget_class_install_action (widget_class, "win.new-list", NULL, new_action);
  gtk_widget_class_install_action (widget_class, "win.import-headers", NULL, import_action);
}
