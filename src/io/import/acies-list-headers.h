#pragma once

#include "io/games/acies-book.h"
#include "text/lists/acies-read-headers.h"

/* Loads a file of list headers, and lets the readers of lists look in a book. */

AciesListFinder acies_book_get_finder (AciesBook *book);

/* Reads CSV, TSV or a workbook. @encoding is NULL for UTF-8, and @sheet for the first. @remarks,
 * which may be NULL, gains a line for each hidden row or column.
 *
 * Returns: (transfer full) (element-type AciesList): NULL with @error set if any row is wrong. */
GPtrArray *acies_list_headers_load (AciesBook *book, const AciesGame *game, const char *path,
                                    const char *encoding, const char *sheet, GString *remarks,
                                    GError **error);
