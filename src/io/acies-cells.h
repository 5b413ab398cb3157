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

/* @column must be in the row. */
void acies_row_set (AciesRow *row, guint column, const char *text);

/* Whether @cell is empty, or what a form shows in a row that is not filled in: 0, FALSE or #N/A. */
gboolean acies_cell_is_idle (const char *cell);

guint acies_row_count_filled (const AciesRow *row);

/* Returns: (transfer full) (element-type AciesRow): the rows from @first up to @end, cut down to
 * the columns from @left up to @right. Those that this leaves blank are left out. */
GPtrArray *acies_cells_cut (const GPtrArray *rows, guint first, guint end, guint left, guint right);

/* Appends a row. A NULL cell is empty, and none can be taken for a formula. */
void acies_cells_write_row (GString *text, char separator, const char *const *cells, guint n_cells);

/* Appends a row on one line, as a spreadsheet puts it on the clipboard: with tabs, and quoted only
 * where it must be. It is for reading again, and has no guard against formulas. */
void acies_cells_copy_row (GString *text, const char *const *cells, guint n_cells);

/* Returns: (transfer full): @cell for a workbook, where text needs no guard but against losing its
 * outer spaces or its own apostrophe when it is read. */
char *acies_cell_keep (const char *cell);
