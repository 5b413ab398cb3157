#include "readers.h"

#include <glib/gstdio.h>

#include "io/books.h"
#include "io/collection/acies-collection-file.h"
#include "io/games/acies-notes.h"
#include "io/import/acies-list-headers.h"
#include "io/native/acies-native.h"
#include "io/storage/acies-files.h"
#include "rules/army/acies-troops.h"
#include "rules/charts/acies-own-charts.h"
#include "setup/battle/acies-setup.h"
#include "setup/hexes/acies-counters.h"
#include "support/support.h"
#include "text/army/acies-choices.h"
#include "text/lists/acies-page.h"

static void
use (AciesDocument *document)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (AciesReport) report = acies_evaluate (
      document, acies_catalogue_get_document_game (support_catalogue (), document, NULL));
  g_autoptr (GBytes) bytes = acies_native_write (document);
  g_autoptr (AciesDocument) again = acies_native_read (bytes, "saved", &error);

  g_assert_no_error (error);
}

static gboolean
read_rows (const char *path, GError **error)
{
  g_autofree char *text = acies_file_read_text (path, NULL, error);
  g_autoptr (AciesDocument) document = acies_document_new_list (support_list (">"));
  g_autoptr (AciesReview) review =
      text != NULL ? acies_list_read_page (support_adlg ("3"), document->list, text,
                                           &(AciesPageRequest){ 0 }, NULL, error)
                   : NULL;

  if (review == NULL)
    return FALSE;
  use (document);
  return TRUE;
}

static gboolean
read_collection (const char *path, GError **error)
{
  g_autoptr (AciesCollection) collection =
      acies_collection_load (support_catalogue (), support_adlg ("3"), path, error);

  return collection != NULL;
}

static gboolean
read_headers (const char *path, GError **error)
{
  g_autoptr (GPtrArray) lists =
      acies_list_headers_load (acies_catalogue_get_book (support_catalogue ()), support_adlg ("3"),
                               path, NULL, NULL, NULL, error);

  return lists != NULL;
}

static gboolean
read_document (const char *path, GError **error)
{
  g_autoptr (AciesReview) review = NULL;
  g_autoptr (AciesDocument) document = acies_document_load_reviewed (
      support_catalogue (), path, &(AciesImportOptions){ .usual_game = "adlg" }, &review, error);

  if (review != NULL)
    acies_review_add_choices (review, &(AciesReadRequest){ acies_catalogue_get_document_game (
                                          support_catalogue (), document, NULL) });
  if (document != NULL)
    use (document);
  return document != NULL;
}

/* The input is the names and texts of the parts, between form feeds, since a changed zip file would
 * seldom get past its checksums. */
static gboolean
read_workbook (const char *path, GError **error)
{
  g_autofree char *text = acies_file_read_text (path, NULL, error);

  if (text == NULL)
    return FALSE;

  g_auto (GStrv) parts = g_strsplit (text, "\f", -1);
  guint count = g_strv_length (parts);
  if (count % 2 == 1)
    g_clear_pointer (&parts[count - 1], g_free);
  for (guint i = 0; parts[i] != NULL; i += 2)
    if (*g_strstrip (parts[i]) == '\0' || !g_str_is_ascii (parts[i]) || strlen (parts[i]) > 200
        || g_str_has_suffix (parts[i], "/"))
      acies_set_text (&parts[i], "other.xml");
  books_write (path, (const char *const *) parts);
  return read_document (path, error);
}

/* Builds, rolls and deploys with it. */
static gboolean
use_game (const char *path, const char *id, GError **error)
{
  g_autofree char *folder = g_strndup (path, (gsize) (strstr (path, "/user/") - path + 5));
  g_autoptr (AciesCatalogue) catalogue = acies_catalogue_new (folder);
  const AciesGame *game = acies_catalogue_get_game (catalogue, id, NULL, error);

  if (game == NULL)
    return FALSE;
  if (game->notice != NULL)
    {
      g_set_error_literal (error, ACIES_ERROR, ACIES_ERROR_INVALID, game->notice);
      return FALSE;
    }

  g_autoptr (AciesDocument) document = acies_document_new_battle (acies_setup_new_battle (game, 0));
  AciesArmy *army = acies_army_new_for_game (game, 0);
  for (guint i = 0; i < MIN (game->entries[ACIES_KIND_TROOP]->len, 8); i++)
    g_ptr_array_add (((AciesCommand *) army->commands->pdata[0])->units,
                     acies_troop_new_unit (game->entries[ACIES_KIND_TROOP]->pdata[i]));
  acies_setup_set_army (game, document->battle, 0, army);
  acies_setup_roll_terrain (game, document->battle, 1);
  acies_setup_deploy (game, document->battle, 0);
  acies_report_free (acies_evaluate (document, game));
  return TRUE;
}

static gboolean
read_game (const char *path, GError **error)
{
  return use_game (path, "club", error);
}

static gboolean
read_corrections (const char *path, GError **error)
{
  return use_game (path, "adlg", error);
}

static gboolean
read_notes (const char *path, GError **error)
{
  g_autofree char *text = acies_notes_load (support_catalogue (), support_adlg ("3"), path, error);
  g_autoptr (GPtrArray) charts = text != NULL ? acies_own_charts_parse (text) : NULL;

  return text != NULL;
}

static gboolean
read_set_up (const char *path, GError **error)
{
  const AciesGame *game = acies_catalogue_get_game (support_catalogue (), "gboh", NULL, NULL);
  g_autofree char *text = acies_file_read_text (path, NULL, error);
  g_autoptr (AciesDocument) document = acies_document_new_battle (acies_setup_new_battle (game, 0));
  guint added = 0;

  if (text == NULL || !acies_counters_read_set_up (game, document->battle, 0, text, &added, error))
    return FALSE;
  acies_document_settle (document);
  use (document);
  return TRUE;
}

static const struct
{
  const char *name;
  const char *file;
  gboolean (*read) (const char *path, GError **error);
} readers[] = {
  { "native", "in.acies", read_document },
  { "text", "in.txt", read_document },
  { "cells", "in.csv", read_document },
  { "workbook", "in.xlsx", read_workbook },
  { "collection", "in.csv", read_collection },
  { "headers", "in.csv", read_headers },
  { "rows", "in.txt", read_rows },
  { "game", "user/games/club/game.xml", read_game },
  { "corrections", "user/corrections/adlg.acies", read_corrections },
  { "notes", "in.txt", read_notes },
  { "set-up", "in.txt", read_set_up },
};

const char *
readers_get_name (guint nth)
{
  return nth < G_N_ELEMENTS (readers) ? readers[nth].name : NULL;
}

gboolean
readers_feed (const char *reader, const char *folder, const void *bytes, gsize size)
{
  guint nth = 0;

  while (!g_str_equal (readers_get_name (nth), reader))
    nth++;

  g_autofree char *path = g_build_filename (folder, readers[nth].file, NULL);
  g_autofree char *parent = g_path_get_dirname (path);
  g_autoptr (GError) error = NULL;

  /* This quick way of writing does not truncate. */
  g_mkdir_with_parents (parent, 0700);
  g_remove (path);
  g_assert_true (g_file_set_contents_full (path, size > 0 ? bytes : "", (gssize) size,
                                           G_FILE_SET_CONTENTS_NONE, 0600, NULL));

  gboolean read = readers[nth].read (path, &error);
  g_assert_true (read == (error == NULL));
  return read;
}
