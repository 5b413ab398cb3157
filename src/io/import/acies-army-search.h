#pragma once

#include "io/import/acies-import.h"

/* Finds the armies in a typed list, a spreadsheet or a workbook, and chooses one. */

typedef struct
{
  char *sheet;         /* NULL outside a workbook. */
  char *name;          /* May be NULL. */
  AciesArmy *army;     /* NULL where there is @error. */
  AciesReview *review; /* What each line became; NULL likewise. */
  char *text;          /* What was read. */
  GError *error;
} AciesFind;

/* Looks on the sheet that @options name, or else on all that are not hidden. Instructions, price
 * lists and sums are passed over where another sheet has an army. With @leaders, it is leaders that
 * are sought.
 *
 * Returns: (transfer full) (element-type AciesFind): at least one. */
GPtrArray *acies_file_find_armies (AciesCatalogue *catalogue, const char *path,
                                   const AciesImportOptions *options, gboolean leaders,
                                   GError **error);

/* The same for pasted @text, which errors call @name. */
GPtrArray *acies_text_find_armies (AciesCatalogue *catalogue, const char *text, const char *name,
                                   const AciesImportOptions *options, GError **error);

/* Returns: (nullable): the only one of @finds that @wanted fits. That is a number from 1, or the
 * name of an army or its sheet, in any case; NULL fits all. */
AciesFind *acies_finds_match (const GPtrArray *finds, const char *wanted);

/* Returns: (transfer full): the army of that find. The error lists those that there are. */
AciesArmy *acies_finds_take (const GPtrArray *finds, const char *wanted, const char *path,
                             GError **error);
