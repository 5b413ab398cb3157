#pragma once

#include "model/acies-basics.h"

/* Excel's .xlsx workbooks. Errors in reading name the file. */

typedef struct _AciesWorkbook AciesWorkbook;

gboolean acies_path_is_workbook (const char *path);

AciesWorkbook *acies_workbook_open (const char *path, GError **error);
void acies_workbook_free (AciesWorkbook *workbook);

/* There is at least one. Sheets that are only a chart are left out. */
guint acies_workbook_count_sheets (const AciesWorkbook *workbook);
const char *acies_workbook_get_name (const AciesWorkbook *workbook, guint index);
gboolean acies_workbook_is_hidden (const AciesWorkbook *workbook, guint index);

/* @sheet is a name in any case, or else a number from 1. The error lists the sheets. */
gboolean acies_workbook_find (const AciesWorkbook *workbook, const char *sheet, guint *index,
                              GError **error);

/* Returns: (transfer full): the sheet as tab-separated text, with row N on line N; empty if it has
 * nothing. The cells of a sheet with only one column are lines as they stand, without quoting. */
char *acies_workbook_read (const AciesWorkbook *workbook, guint index, GError **error);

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
