#pragma once

#include <glib.h>

/* Rows of cells in CSV and its kin. This is the only door to libcsv. */

typedef struct
{
  guint line; /* Where the row begins, from 1. */
  GPtrArray *cells;
} AciesRow;

/* Lines end with a line feed. @bad_line is where a quote opens and does not close, or else zero.
 *
 * Returns: (transfer full) (element-type AciesRow): the rows before that which are not blank. */
GPtrArray *acies_cells_read (const char *text, char separator, guint *bad_line);

/* Empty past the row's end. */
const char *acies_row_get (const AciesRow *row, guint column);

/* Appends a row. A NULL cell is empty, and none can be taken for a formula. */
void acies_cells_write_row (GString *text, char separator, const char *const *cells, guint n_cells);
