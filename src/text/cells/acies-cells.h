#pragma once

#include <glib.h>

/* Reads and writes rows of cells in CSV and its kin. Nothing else calls libcsv. */

/* Begins a file of cells. Without it, Excel does not read the file as UTF-8. */
#define ACIES_BYTE_ORDER_MARK "\xef\xbb\xbf"

typedef struct
{
  guint line; /* Where the row begins, from 1. */
  GPtrArray *cells;
} AciesCellRow;

/* Lines end with a line feed. @bad_line is where a quote opens and does not close, or else zero.
 *
 * Returns: (transfer full) (element-type AciesCellRow): the rows before that which are not blank.
 */
GPtrArray *acies_cells_read (const char *text, char separator, guint *bad_line);

/* Empty past the row's end, and for a NULL @row. */
const char *acies_cell_row_get (const AciesCellRow *row, guint column);

/* @column must be in the row. */
void acies_cell_row_set (AciesCellRow *row, guint column, const char *text);

/* Whether @cell is empty, or what a form shows in a row that is not filled in: 0, FALSE or #N/A. */
gboolean acies_cell_is_idle (const char *cell);

/* Whether @cell is digits, with any decimals. */
gboolean acies_cell_is_number (const char *cell);

/* Returns: (transfer full): @cell as a figure is typed: "5" for "5.0". */
char *acies_cell_dup_figure (const char *cell);

guint acies_cell_row_count_filled (const AciesCellRow *row);

/* The first column from @from that holds anything; the row's length if none does. */
guint acies_cell_row_find_filled (const AciesCellRow *row, guint from);

/* In any letter case. */
gboolean acies_rows_equal (const AciesCellRow *a, const AciesCellRow *b);

/* Returns: (transfer full): the filled cells, with @separator between them. */
char *acies_cell_row_join (const AciesCellRow *row, const char *separator);

/* Appends a cell to the list in @text, after its heading in @header, which may be NULL. */
void acies_cell_row_describe_cell (const AciesCellRow *header, const AciesCellRow *row,
                                   guint column, GString *text);

/* Returns: (transfer full) (element-type AciesCellRow): the rows from @first up to @end, cut down
 * to the columns from @left up to @right. Those that this leaves blank are left out. */
GPtrArray *acies_cells_cut (const GPtrArray *rows, guint first, guint end, guint left, guint right);

/* Appends a row. A NULL cell is empty, and none can be taken for a formula. */
void acies_cells_write_row (GString *text, char separator, const char *const *cells, guint n_cells);

/* Appends a row on one line, as a spreadsheet puts it on the clipboard: with tabs, and quoted only
 * where it must be. It is for reading again, and has no guard against formulas. */
void acies_cells_copy_row (GString *text, const char *const *cells, guint n_cells);

/* Returns: (transfer full): @cell for a workbook, where text needs no guard but against losing its
 * outer spaces or its own apostrophe when it is read. */
char *acies_cell_keep (const char *cell);
