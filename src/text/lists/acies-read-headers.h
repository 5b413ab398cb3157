#pragma once

#include "text/lists/acies-list-fields.h"

/* Reads the headers of many lists, one to a row of a spreadsheet: see docs/army-lists.md. */

#define ACIES_MAX_HEADERS 2000

/* Allies and enemies are looked up in the sheet, and then with @finder. Errors call it @name.
 *
 * Returns: (transfer full) (element-type AciesList): NULL with @error set if any row is wrong. */
GPtrArray *acies_read_headers (const AciesGame *game, const char *text, const char *name,
                               AciesListFinder finder, GError **error);
