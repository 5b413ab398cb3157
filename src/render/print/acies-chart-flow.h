#pragma once

#include "render/print/acies-sheet-parts.h"

/* Sets the game's charts in type, for the sheet for play and the reference sheet. */

/* Returns: (transfer full): @chart across as few of the pager's @columns as suit it. */
AciesFlow *acies_chart_new_flow (const AciesChart *chart, const AciesPager *pager, guint columns);

/* Pours the widest of @flows (AciesFlow) first, and each where there is most room. */
void acies_pager_pack (AciesPager *pager, const GPtrArray *flows, guint columns);

/* Returns: (transfer full) (nullable): "p. 16–20", where @entry has pages in this edition. */
char *acies_entry_dup_pages (const AciesEntry *entry);

/* Returns: (transfer full) (element-type AciesChart): the charts of @entries, cut down to what is
 * in @present unless that is NULL. */
GPtrArray *acies_charts_new (const AciesGame *game, const GPtrArray *entries, GHashTable *present);

/* Adds the sheet for play, if the game's turn has stages. @present is as above. */
void acies_sheet_context_add_play (const AciesSheetContext *context, GHashTable *present);
