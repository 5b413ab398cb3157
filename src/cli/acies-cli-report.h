#pragma once

#include "cli/acies-cli-call.h"
#include "io/entries/acies-entries.h"

/* Prints a document's report, as text or as JSON. */

/* Prints the totals and findings of the document at @path. */
AciesExit acies_print_report (const AciesDocument *document, const AciesGame *game,
                              const char *path, gboolean json);

/* The same for one that could be read. With @explain, it prints what each typed line became. */
AciesExit acies_print_entrant (const AciesEntrant *entrant, gboolean json, gboolean explain);

/* Prints, on standard error, each line of the typed list at @path that was not understood,
 * was guessed at or was left out. Only the first makes the status a failure. */
AciesExit acies_print_unread (const AciesDocument *document, const AciesGame *game,
                              const char *path);

/* Prints every finding on standard error. */
AciesExit acies_print_findings (const AciesDocument *document, const AciesGame *game,
                                const char *path);

/* Returns: (transfer full) (nullable): the army at @path, with its @game, after printing its lines
 * that were not understood. */
AciesArmy *acies_call_load_army (const AciesCall *call, const char *path, const AciesGame **game,
                                 GError **error);
