#include <glib/gi18n.h>

#include "app/acies-games.h"
#include "app/collection/acies-collection-parts.h"
#include "app/widgets/acies-dialogs.h"
#include "app/widgets/acies-which-dialog.h"
#include "io/collection/acies-collection-file.h"
#include "io/storage/acies-files.h"

#define IMPORT_KEY "acies-import"

static char *
describe (const AciesCollection *collection)
{
  guint n_bases = acies_collection_count_bases (collection);
  guint n_pieces = acies_collection_count_pieces (collection);
  g_autofree char *bases = g_strdup_printf (ngettext ("%u base", "%u bases", n_bases), n_bases);
  g_autofree char *pieces = g_strdup_printf (
      ngettext ("%u piece of terrain", "%u pieces of terrain", n_pieces), n_pieces);

  if (n_bases == 0 || n_pieces == 0)
    return g_strdup (n_pieces == 0 ? bases : pieces);
  /* Translators: "32 bases and 5 pieces of terrain". */
  return g_strdup_printf (C_ ("collection", "%s and %s"), bases, pieces);
}

/* A file of bases alone leaves the terrain as it is, and the other way round. */
static void
take (gpointer window, const AciesCollection *imported, gboolean replace)
{
  AciesCollection *draft = acies_owned_edit (window);
  g_autofree char *what = describe (imported);
  g_autofree char *notice = g_strdup_printf (_ ("Imported %s"), what);

  if (replace && imported->holdings->len > 0)
    g_ptr_array_set_size (draft->holdings, 0);
  if (replace && imported->scenery->len > 0)
    g_ptr_array_set_size (draft->scenery, 0);
  acies_collection_append (draft, imported);
  acies_owned_commit (window, notice);
}

static void
response_cb (GObject *dialog, const char *response, gpointer window)
{
  if (!g_str_equal (response, "close"))
    take (window, g_object_get_data (dialog, IMPORT_KEY), g_str_equal (response, "replace"));
}

/* Takes @imported. */
static void
ask (gpointer window, AciesCollection *imported, const char *remarks)
{
  AdwMessageDialog *dialog =
      ADW_MESSAGE_DIALOG (adw_message_dialog_new (window, _ ("Add or Replace?"), NULL));
  g_autofree char *what = describe (imported);

  adw_message_dialog_format_body (
      dialog, _ ("The file has %s. Add them to those that you have, or take them instead."), what);
  if (*remarks != '\0')
    acies_dialog_add_remarks (dialog, remarks);
  adw_message_dialog_add_responses (dialog, "close", _ ("_Cancel"), "replace", _ ("_Replace"),
                                    "add", _ ("_Add"), NULL);
  adw_message_dialog_set_response_appearance (dialog, "replace", ADW_RESPONSE_DESTRUCTIVE);
  g_object_set_data_full (G_OBJECT (dialog), IMPORT_KEY, imported,
                          (GDestroyNotify) acies_collection_free);
  g_signal_connect_object (dialog, "response", G_CALLBACK (response_cb), window, 0);
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
import_sheet (gpointer window, const char *path, const char *sheet, const char *encoding)
{
  const AciesGame *game = acies_owned_get_game (window);
  const AciesCollection *own = acies_owned_get (window);
  g_autoptr (GError) error = NULL;
  g_autoptr (GString) remarks = g_string_new (NULL);
  g_autoptr (AciesCollection) imported =
      acies_path_is_native (path)
          ? acies_collection_load (acies_get_catalogue (), game, path, &error)
          : acies_collection_load_cells (game, path, encoding, sheet, remarks, &error);

  if (imported == NULL)
    acies_show_error (window, _ ("Could Not Import the Collection"), error);
  else if (remarks->len > 0 || (own->holdings->len > 0 && imported->holdings->len > 0)
           || (own->scenery->len > 0 && imported->scenery->len > 0))
    ask (window, g_steal_pointer (&imported), remarks->str);
  else
    take (window, imported, FALSE);
}

static void
import_from (gpointer window, const char *path)
{
  acies_ask_which_sheet (window, path, import_sheet);
}

void
acies_owned_import (GtkWidget *widget)
{
  acies_choose_file (gtk_widget_get_root (widget),
                     (AciesFileRequest){ _ ("Import a Collection"),
                                         _ ("Spreadsheets and collections"),
                                         "acies " ACIES_FOREIGN_EXTENSIONS },
                     import_from);
}
