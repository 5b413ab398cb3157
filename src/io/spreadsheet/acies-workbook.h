#pragma once

#include "model/acies-basics.h"

/* Reads the sheets of Excel and OpenDocument workbooks as text, and writes .xlsx. Errors in reading
 * name the file. */

typedef struct _AciesWorkbook AciesWorkbook;

/* The most text that is read as one list. */
#define ACIES_MAX_LIST_BYTES ((gsize) 2 * 1024 * 1024)

/* A hidden row or column that held something. */
typedef struct
{
  guint line;   /* From 1; zero for a column. */
  char *column; /* Such as "D"; NULL for a row. */
  char *text;   /* The row's filled cells, between tabs, or the column's first filled cell. */
} AciesHiddenCells;

/* Whether @path ends in .xlsx, .xlsm, .xltx, .xltm or .ods. */
gboolean acies_path_is_workbook (const char *path);

/* Fails, saying what to do, if @path names a workbook in a format that is not read, such as .xls.
 */
gboolean acies_workbook_check_format (const char *path, GError **error);

AciesWorkbook *acies_workbook_open (const char *path, GError **error);
void acies_workbook_free (AciesWorkbook *workbook);

/* There is at least one. Sheets that are only a chart are left out. */
guint acies_workbook_count_sheets (const AciesWorkbook *workbook);
const char *acies_workbook_get_name (const AciesWorkbook *workbook, guint index);
gboolean acies_workbook_is_hidden (const AciesWorkbook *workbook, guint index);

/* @sheet is a name in any case, or else a number from 1. The error lists the sheets. */
gboolean acies_workbook_find (const AciesWorkbook *workbook, const char *sheet, guint *index,
                              GError **error);

/* Hidden columns are left out, and hidden rows are empty lines; as with any empty row, there are
 * none after the last row that shows something. A line break in a cell is U+2028, struck text is
 * between "~~" and "~~", and a formula that was never calculated is itself, as in "=2+2".
 *
 * Reading stops with ACIES_ERROR_TOO_LARGE once the text is past @most_bytes; the other sheets can
 * still be read. On success @hidden, unless NULL, is set to a new array of AciesHiddenCells that
 * frees them: columns first, then rows.
 *
 * Returns: (transfer full): the sheet as tab-separated text, with row N on line N; empty if it has
 * nothing. The cells of a sheet with only one column are lines as they stand, without quoting. */
char *acies_workbook_read (const AciesWorkbook *workbook, guint index, gsize most_bytes,
                           GPtrArray **hidden, GError **error);

/* @rows are GStrv, of which the first is a bold, frozen header. @numeric has a letter for each
 * column: 'n' to write a number where the cell is one, or 't' for text. No cell becomes a formula,
 * and the same input gives the same bytes.
 *
 * Returns: (transfer full): a workbook of one sheet. */
GBytes *acies_workbook_write (const char *sheet_name, const GPtrArray *rows, const char *numeric,
                              GError **error);

/* The same, where row @header (from 0) is the header, and those above it are text. */
GBytes *acies_workbook_write_form (const char *sheet_name, const GPtrArray *rows, guint header,
                                   const char *numeric, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AciesWorkbook, acies_workbook_free)
