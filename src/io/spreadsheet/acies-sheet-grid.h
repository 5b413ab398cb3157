#pragma once

#include "io/spreadsheet/acies-workbook.h"

/* Holds the filled cells of one sheet, from a workbook of any format, and lays them out as text. */

/* The limits of Excel and LibreOffice. */
#define ACIES_SHEET_ROWS 1048576U
#define ACIES_SHEET_COLUMNS 16384U

/* The most memory for the cells of one sheet. */
#define ACIES_SHEET_MEMORY ((gsize) 64 * 1024 * 1024)

typedef struct
{
  guint row; /* Both from 0. */
  guint column;
} AciesCellPlace;

typedef struct
{
  AciesCellPlace place;
  const char *text; /* NULL if it has moved to where its merged cell is in sight. */
} AciesSheetCell;

typedef struct
{
  AciesCellPlace first, last;
} AciesCellRange;

typedef struct
{
  GArray *cells;  /* AciesSheetCell; only those that hold anything. */
  GArray *merges; /* AciesCellRange */
  GStringChunk *texts;
  GString *scratch;
  guint8 *hidden_rows; /* A bit for each. */
  guint8 hidden_columns[ACIES_SHEET_COLUMNS];
  gboolean hides; /* Whether any row or column is hidden. */
  gsize memory, most_memory;
  gsize shown_bytes, most_bytes; /* Of text that is not hidden. */
  guint failed_line;             /* From 1; zero while all is well. */
  AciesError failure;
} AciesSheetGrid;

AciesSheetGrid *acies_sheet_grid_new (gsize most_bytes, gsize most_memory);
void acies_sheet_grid_free (AciesSheetGrid *grid);

/* Rows and columns are hidden before their cells are added. Those past the limits are ignored. */
void acies_sheet_grid_hide_rows (AciesSheetGrid *grid, guint first, guint count);
void acies_sheet_grid_hide_columns (AciesSheetGrid *grid, guint first, guint count);
gboolean acies_sheet_grid_hides_row (const AciesSheetGrid *grid, guint row);
gboolean acies_sheet_grid_hides (const AciesSheetGrid *grid, AciesCellPlace place);

/* Drops the cells, and keeps the first failure for acies_sheet_grid_write(). Returns: FALSE. */
gboolean acies_sheet_grid_fail (AciesSheetGrid *grid, guint row, AciesError failure);

/* These three return FALSE once the grid has failed. @runs and @struck are as for
 * acies_cell_text_finish(). A blank costs nothing. */
gboolean acies_sheet_grid_add (AciesSheetGrid *grid, AciesCellPlace place, const char *runs,
                               gboolean struck);
gboolean acies_sheet_grid_merge (AciesSheetGrid *grid, AciesCellRange range);

/* Copies @row, whose cells were the last to be added, into the @count rows below it. */
gboolean acies_sheet_grid_repeat_row (AciesSheetGrid *grid, guint row, guint count);

/* Must follow the last cell and merge. */
void acies_sheet_grid_close (AciesSheetGrid *grid);

/* As acies_workbook_read(). @file and @sheet are names for errors. */
char *acies_sheet_grid_write (const AciesSheetGrid *grid, const char *file, const char *sheet,
                              gsize most_bytes, GError **error);

/* Returns: (transfer full) (element-type AciesHiddenCells): columns first, then rows. */
GPtrArray *acies_sheet_grid_list_hidden (const AciesSheetGrid *grid);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AciesSheetGrid, acies_sheet_grid_free)
