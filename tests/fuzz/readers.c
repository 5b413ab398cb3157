#include "readers.h"

#include <glib/gstdio.h>

#include "io/acies-collection-file.h"
#include "io/acies-files.h"
#include "io/acies-list-headers.h"
#include "io/acies-list-rows.h"
#include "io/acies-native.h"
#include "support/support.h"

const char *const readers_names[] = { "native",  "text", "cells", "collection",
                                      "headers", "rows", NULL };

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
  guint unread = 0;

  if (text == NULL
      || acies_list_add_rows (support_adlg ("3"), document->list, NULL, text, &unread, error)
             == NULL)
    return FALSE;
  use (document);
  return TRUE;
}

static gboolean
read_file (const char *reader, const char *path, GError **error)
{
  AciesCatalogue *catalogue = support_catalogue ();

  if (g_str_equal (reader, "rows"))
    return read_rows (path, error);
  if (g_str_equal (reader, "collection"))
    {
      g_autoptr (AciesCollection) collection =
          acies_collection_load (catalogue, support_adlg ("3"), path, error);

      return collection != NULL;
    }
  if (g_str_equal (reader, "headers"))
    {
      g_autoptr (GPtrArray) lists = acies_list_headers_load (
          acies_catalogue_get_book (catalogue), support_adlg ("3"), path, NULL, NULL, error);

      return lists != NULL;
    }

  g_autoptr (AciesDocument) document =
      acies_document_load (catalogue, path, &(AciesImportOptions){ .usual_game = "adlg" }, error);
  if (document != NULL)
    use (document);
  return document != NULL;
}

gboolean
readers_feed (const char *reader, const char *folder, const void *bytes, gsize size)
{
  gboolean plain = g_str_equal (reader, "text") || g_str_equal (reader, "rows");
  const char *foreign = plain ? "in.txt" : "in.csv";
  g_autofree char *path =
      g_build_filename (folder, g_str_equal (reader, "native") ? "in.acies" : foreign, NULL);
  g_autoptr (GError) error = NULL;

  /* This quick way of writing does not truncate. */
  g_remove (path);
  g_assert_true (g_file_set_contents_full (path, size > 0 ? bytes : "", (gssize) size,
                                           G_FILE_SET_CONTENTS_NONE, 0600, NULL));

  gboolean read = read_file (reader, path, &error);
  g_assert_true (read == (error == NULL));
  return read;
}
