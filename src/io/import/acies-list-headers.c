#include "io/import/acies-list-headers.h"

#include "io/storage/acies-files.h"

static const AciesList *
find (gpointer book, const AciesGame *game, const char *wanted)
{
  return acies_book_find (book, game, wanted);
}

AciesListFinder
acies_book_get_finder (AciesBook *book)
{
  return (AciesListFinder){ find, book };
}

GPtrArray *
acies_list_headers_load (AciesBook *book, const AciesGame *game, const char *path,
                         const char *encoding, const char *sheet, GString *remarks, GError **error)
{
  g_autofree char *text = acies_file_read_shown_cells (path, encoding, sheet, remarks, error);
  g_autofree char *name = g_filename_display_name (path);

  return text != NULL ? acies_read_headers (game, text, name, acies_book_get_finder (book), error)
                      : NULL;
}
