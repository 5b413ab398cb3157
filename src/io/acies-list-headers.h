#pragma once

#include "io/acies-book.h"

/* The headers of many lists, one to a row of a spreadsheet: see docs/army-lists.md. */

#define ACIES_MAX_HEADERS 2000

/* Reads CSV, TSV or a workbook. Allies and enemies are looked up in the sheet, and then in @book.
 * @encoding is NULL for UTF-8, and @sheet for the first.
 *
 * Returns: (transfer full) (element-type AciesList): NULL with @error set if any row is wrong. */
GPtrArray *acies_list_headers_load (AciesBook *book, const AciesGame *game, const char *path,
                                    const char *encoding, const char *sheet, GError **error);
