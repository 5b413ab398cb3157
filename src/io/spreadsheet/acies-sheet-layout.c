#include <glib/gi18n.h>

#include "io/spreadsheet/acies-sheet-grid.h"
#include "text/cells/acies-cells.h"

/* Writes the cells of a sheet that are in sight as lines of text. */

/* In the rectangle from A1 to the last cell that shows anything. */
#define MOST_CELLS 2000000

/* Its columns are those that are not hidden. */
typedef struct
{
  const AciesSheetGrid *grid;
  guint *shown_before; /* For each column of the sheet, and one more. */
  guint left, width, height;
  const char **cells; /* Row after row; NULL for an empty cell. */
  guint *filled;      /* How many values each row has. */
} Layout;

static void
layout_clear (Layout *layout)
{
  g_free (layout->shown_before);
  g_free (layout->cells);
  g_free (layout->filled);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Layout, layout_clear)

static const char **
get_row (const Layout *layout, guint row)
{
  return layout->cells + (gsize) row * layout->width;
}

static void
measure (Layout *layout)
{
  const AciesSheetGrid *grid = layout->grid;

  layout->shown_before = g_new0 (guint, ACIES_SHEET_COLUMNS + 1);
  for (guint i = 0; i < ACIES_SHEET_COLUMNS; i++)
    layout->shown_before[i + 1] = layout->shown_before[i] + !grid->hidden_columns[i];
  for (guint i = 0; i < grid->cells->len; i++)
    {
      AciesCellPlace place = g_array_index (grid->cells, AciesSheetCell, i).place;

      if (acies_sheet_grid_hides (grid, place))
        continue;
      layout->left = MIN (layout->left, layout->shown_before[place.column]);
      layout->width = MAX (layout->width, layout->shown_before[place.column] + 1);
      layout->height = MAX (layout->height, place.row + 1);
    }
}

/* What lies under a merged cell is not shown. Its text holds for each row beside it that is an item
 * in itself; a row with less may only be the second line of the one above.
 *
 * Returns: how many cells it covers. */
static gint64
merge (Layout *layout, AciesCellRange range)
{
  guint left = layout->shown_before[range.first.column];
  guint right = MIN (layout->shown_before[range.last.column + 1], layout->width);
  guint end = MIN (range.last.row + 1, layout->height);

  if (left >= right || range.first.row >= end)
    return 0;

  const char *text = get_row (layout, range.first.row)[left];
  for (guint row = range.first.row; row < end; row++)
    {
      for (guint column = left; column < right; column++)
        get_row (layout, row)[column] = NULL;
      if (row == range.first.row || layout->filled[row] > 1)
        get_row (layout, row)[left] = text;
    }
  return (gint64) (end - range.first.row) * (right - left);
}

static void
fill (Layout *layout)
{
  const AciesSheetGrid *grid = layout->grid;
  /* Merged cells never overlap, so sound ones cover the sheet at most once. */
  gint64 room = (gint64) layout->width * layout->height;

  layout->cells = g_new0 (const char *, (gsize) room);
  layout->filled = g_new0 (guint, layout->height);
  for (guint i = 0; i < grid->cells->len; i++)
    {
      const AciesSheetCell *cell = &g_array_index (grid->cells, AciesSheetCell, i);

      if (acies_sheet_grid_hides (grid, cell->place))
        continue;
      get_row (layout, cell->place.row)[layout->shown_before[cell->place.column]] = cell->text;
      layout->filled[cell->place.row] += grid->merges->len > 0 && !acies_cell_is_idle (cell->text);
    }
  for (guint i = 0; i < grid->merges->len && room > 0; i++)
    room -= merge (layout, g_array_index (grid->merges, AciesCellRange, i));
}

/* Empty columns at the left are only a margin. Returns: the line that is past a limit, or zero. */
static guint
write_rows (const AciesSheetGrid *grid, GString *text, gsize most_bytes)
{
  g_auto (Layout) layout = { grid, .left = G_MAXUINT };

  measure (&layout);
  if (layout.height == 0 || (guint64) layout.width * layout.height > MOST_CELLS)
    return layout.height;
  fill (&layout);
  for (guint row = 0; row < layout.height; row++)
    {
      const char **cells = get_row (&layout, row) + layout.left;

      if (layout.width - layout.left == 1)
        g_string_append_c (g_string_append (text, cells[0] != NULL ? cells[0] : ""), '\n');
      else
        acies_cells_copy_row (text, cells, layout.width - layout.left);
      if (text->len > most_bytes)
        return row + 1;
    }
  return 0;
}

char *
acies_sheet_grid_write (const AciesSheetGrid *grid, const char *file, const char *sheet,
                        gsize most_bytes, GError **error)
{
  g_autoptr (GString) text = g_string_new (NULL);
  gboolean failed = grid->failed_line != 0;
  guint line = failed ? grid->failed_line : write_rows (grid, text, most_bytes);

  if (line == 0)
    return g_string_free (g_steal_pointer (&text), FALSE);
  if (failed && grid->failure == ACIES_ERROR_INVALID)
    g_set_error (error, ACIES_ERROR, ACIES_ERROR_INVALID,
                 _ ("%s:%u: The sheet “%s” is damaged in this row"), file, line, sheet);
  else
    g_set_error (error, ACIES_ERROR, ACIES_ERROR_TOO_LARGE,
                 _ ("%s:%u: The sheet “%s” is too large; delete the cells that are not needed"),
                 file, line, sheet);
  return NULL;
}
