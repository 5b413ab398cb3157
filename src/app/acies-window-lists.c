#include <glib/gi18n.h>

#include "app/acies-games.h"
#include "app/acies-window-actions.h"
#include "app/list/acies-list-paste.h"
#include "app/widgets/acies-dialogs.h"
#include "app/widgets/acies-which-dialog.h"
#include "io/import/acies-list-headers.h"
#include "io/storage/acies-files.h"

static void
new_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  const AciesGame *game = acies_get_usual_game ();

  if (acies_game_has_hexes (game))
    acies_show_toast (widget, _ ("%s has no army lists"), game->name);
  else
    acies_document_host_open (ACIES_DOCUMENT_HOST (widget),
                              acies_document_new_list (acies_list_new (game->id, NULL)), NULL);
}

static void
pasted_cb (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (GtkWidget) window = data;
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  if (!gtk_widget_get_mapped (window))
    return;
  if (text == NULL || *g_strchomp (text) == '\0')
    acies_show_toast (window, _ ("First copy the text of a page of your army book"));
  else
    acies_list_paste_show (window, acies_get_usual_game (), text);
}

static void
paste_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  const AciesGame *game = acies_get_usual_game ();

  if (acies_game_has_hexes (game))
    acies_show_toast (widget, _ ("%s has no army lists"), game->name);
  else
    gdk_clipboard_read_text_async (gtk_widget_get_clipboard (widget), NULL, pasted_cb,
                                   g_object_ref (widget));
}

static void
show_remarks (GtkWindow *window, const char *remarks)
{
  AdwMessageDialog *dialog =
      ADW_MESSAGE_DIALOG (adw_message_dialog_new (window, _ ("Some Cells Were Left Out"), NULL));

  acies_dialog_add_remarks (dialog, remarks);
  adw_message_dialog_add_response (dialog, "close", _ ("_Close"));
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
import_sheet (gpointer window, const char *path, const char *sheet, const char *encoding)
{
  AciesBook *book = acies_catalogue_get_book (acies_get_catalogue ());
  const AciesGame *game = acies_get_usual_game ();
  g_autoptr (GError) error = NULL;
  g_autoptr (GString) remarks = g_string_new (NULL);
  g_autoptr (GPtrArray) lists =
      acies_list_headers_load (book, game, path, encoding, sheet, remarks, &error);
  int added = lists != NULL ? acies_book_add (book, game, lists, &error) : -1;

  if (added < 0)
    acies_show_error (window, _ ("Could Not Import the Headers"), error);
  else if (added < (int) lists->len)
    acies_show_toast (window, _ ("Lists added: %d. Already yours, and left as they were: %d."),
                      added, (int) lists->len - added);
  else
    acies_show_toast (window, ngettext ("%d list added", "%d lists added", (gulong) added), added);
  if (added >= 0 && remarks->len > 0)
    show_remarks (window, remarks->str);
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
  gtk_widget_class_install_action (widget_class, "win.paste-list", NULL, paste_action);
  gtk_widget_class_install_action (widget_class, "win.import-headers", NULL, import_action);
}
