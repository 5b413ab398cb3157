#pragma once

#include "io/spreadsheet/acies-sheet-grid.h"
#include "io/spreadsheet/acies-xml-stream.h"

/* Declares what a workbook shares with the readers of its formats. */

typedef struct _AciesXlsx AciesXlsx;

typedef struct
{
  char *name;
  gboolean hidden;
  char *part;           /* In .xlsx, where its cells are read from when they are wanted. */
  AciesSheetGrid *grid; /* In .ods, which has all sheets in one part and so is read at once. */
} AciesWorksheet;

struct _AciesWorkbook
{
  char *name; /* Of the file. */
  AciesZip *zip;
  GPtrArray *sheets; /* AciesWorksheet */
  AciesXlsx *xlsx;   /* NULL for .ods. */
};

/* Returns: (transfer none): a new last sheet, or NULL if there are too many. */
AciesWorksheet *acies_workbook_add_sheet (AciesWorkbook *workbook, const char *name,
                                          GError **error);

/* Sets @error to @cause, after the file's name. Returns: FALSE. */
gboolean acies_workbook_fail (const AciesWorkbook *workbook, const char *cause, GError **error);

/* These list the sheets. */
gboolean acies_ods_open (AciesWorkbook *workbook, GError **error);
gboolean acies_xlsx_open (AciesWorkbook *workbook, GError **error);

void acies_xlsx_free (AciesXlsx *xlsx);

/* Returns: (transfer full): the closed grid of the sheet at @part, which may have failed. */
AciesSheetGrid *acies_xlsx_read_sheet (const AciesWorkbook *workbook, const char *part,
                                       gsize most_bytes, GError **error);
