#pragma once

#include "cli/acies-cli-call.h"

/* Keeps every command from destroying a file, and from ignoring a flag about its files. */

/* Refuses a call that would write over one of its inputs or write one file twice, or that has a
 * flag which none of its inputs can take. @own is as for acies_call_parse(), which calls this. */
gboolean acies_call_check_files (const AciesCall *call, const GOptionEntry *own, GError **error);

/* Saves @document. An .acies file that it replaces must be of the same kind, and is kept as an
 * earlier version. */
gboolean acies_call_save (const AciesDocument *document, const AciesGame *game, const char *path,
                          GError **error);
