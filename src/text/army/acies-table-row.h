#pragma once

#include "text/army/acies-builder.h"
#include "text/army/acies-table-columns.h"

/* Turns a row of troops under a sheet's headings into a typed line, and reads that. The line is
 * what the player sees if it is not understood. */

/* For a count, what a blank cell gives. */
#define ACIES_NO_COUNT G_MAXINT

/* Returns: the count in @cell; ACIES_NO_COUNT, or -1 where it holds something else. */
int acies_cell_read_count (const AciesGame *game, const char *cell);

/* Reads row @index of @rows, which has a troop or a general in its column. */
void acies_builder_read_table_row (AciesBuilder *builder, const AciesTableColumns *columns,
                                   const GPtrArray *rows, guint index, int count);
