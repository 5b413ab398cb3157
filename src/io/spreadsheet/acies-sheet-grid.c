#include "io/spreadsheet/acies-sheet-grid.h"

#include "io/spreadsheet/acies-cell-text.h"

/* Collects the cells of a sheet, within its limits. */

AciesSheetGrid *
acies_sheet_grid_new (gsize most_bytes, gsize most_memory)
{
  AciesSheetGrid *grid = g_new0 (AciesSheetGrid, 1);

  grid->cells = g_array_new (FALSE, FALSE, sizeof (AciesSheetCell));
  grid->merges = g_array_new (FALSE, FALSE, sizeof (AciesCellRange));
  grid->texts = g_string_chunk_new (4096);
  grid->scratch = g_string_new (NULL);
  grid->most_bytes = most_bytes;
  grid->most_memory = most_memory;
  return grid;
}

void
acies_sheet_grid_free (AciesSheetGrid *grid)
{
  g_array_unref (grid->cells);
  g_array_unref (grid->merges);
  g_string_chunk_free (grid->texts);
  g_string_free (grid->scratch, TRUE);
  g_free (grid->hidden_rows);
  g_free (grid);
}

void
acies_sheet_grid_hide_rows (AciesSheetGrid *grid, guint first, guint count)
{
  guint end = (guint) MIN ((guint64) first + count, ACIES_SHEET_ROWS);

  if (grid->hidden_rows == NULL)
    grid->hidden_rows = g_malloc0 (ACIES_SHEET_ROWS / 8);
  grid->hides = TRUE;
  for (guint row = first; row < end;)
    {
      guint whole_bytes = row % 8 == 0 ? (end - row) / 8 : 0;

      memset (grid->hidden_rows + row / 8, 0xff, whole_bytes);
      grid->hidden_rows[row / 8] |= (guint8) (1U << row % 8);
      row += MAX (whole_bytes * 8, 1);
    }
}

void
acies_sheet_grid_hide_columns (AciesSheetGrid *grid, guint first, guint count)
{
  grid->hides = TRUE;
  if (first < ACIES_SHEET_COLUMNS)
    memset (grid->hidden_columns + first, TRUE, MIN (count, ACIES_SHEET_COLUMNS - first));
}

gboolean
acies_sheet_grid_hides_row (const AciesSheetGrid *grid, guint row)
{
  return grid->hidden_rows != NULL && (grid->hidden_rows[row / 8] & 1U << row % 8) != 0;
}

gboolean
acies_sheet_grid_hides (const AciesSheetGrid *grid, AciesCellPlace place)
{
  return grid->hidden_columns[place.column] || acies_sheet_grid_hides_row (grid, place.row);
}

gboolean
acies_sheet_grid_fail (AciesSheetGrid *grid, guint row, AciesError failure)
{
  if (grid->failed_line != 0)
    return FALSE;
  grid->failed_line = row + 1;
  grid->failure = failure;
  g_free (g_array_steal (grid->cells, NULL));
  g_free (g_array_steal (grid->merges, NULL));
  g_string_chunk_clear (grid->texts);
  g_string_free (grid->scratch, TRUE);
  grid->scratch = g_string_new (NULL);
  return FALSE;
}

static gboolean
reserve (AciesSheetGrid *grid, guint row, guint64 bytes)
{
  if (grid->failed_line != 0 || bytes > grid->most_memory - grid->memory)
    return acies_sheet_grid_fail (grid, row, ACIES_ERROR_TOO_LARGE);
  grid->memory += bytes;
  return TRUE;
}

gboolean
acies_sheet_grid_add (AciesSheetGrid *grid, AciesCellPlace place, const char *runs, gboolean struck)
{
  if (grid->failed_line != 0 || acies_cell_text_is_blank (runs))
    return grid->failed_line == 0;
  if (place.row >= ACIES_SHEET_ROWS || place.column >= ACIES_SHEET_COLUMNS)
    return acies_sheet_grid_fail (grid, place.row, ACIES_ERROR_TOO_LARGE);

  gsize length = strlen (runs);
  acies_cell_text_finish (grid->scratch, runs, struck);
  length = MAX (length, grid->scratch->len);
  if (!reserve (grid, place.row, length + sizeof (AciesSheetCell)))
    return FALSE;

  AciesSheetCell cell = { place, g_string_chunk_insert (grid->texts, grid->scratch->str) };
  g_array_append_val (grid->cells, cell);
  grid->shown_bytes += acies_sheet_grid_hides (grid, place) ? 0 : grid->scratch->len + 1;
  return grid->shown_bytes <= grid->most_bytes
         || acies_sheet_grid_fail (grid, place.row, ACIES_ERROR_TOO_LARGE);
}

gboolean
acies_sheet_grid_merge (AciesSheetGrid *grid, AciesCellRange range)
{
  range.last.row = MIN (range.last.row, ACIES_SHEET_ROWS - 1);
  range.last.column = MIN (range.last.column, ACIES_SHEET_COLUMNS - 1);
  if (range.first.row <= range.last.row && range.first.column <= range.last.column
      && reserve (grid, range.first.row, sizeof range))
    g_array_append_val (grid->merges, range);
  return grid->failed_line == 0;
}

static AciesSheetCell *
get_cell (const AciesSheetGrid *grid, guint index)
{
  return &g_array_index (grid->cells, AciesSheetCell, index);
}

gboolean
acies_sheet_grid_repeat_row (AciesSheetGrid *grid, guint row, guint count)
{
  guint end = grid->cells->len;
  guint first = end;
  guint64 bytes = 0;

  while (count > 0 && first > 0 && get_cell (grid, first - 1)->place.row == row)
    bytes += strlen (get_cell (grid, --first)->text) + sizeof (AciesSheetCell);
  if (first == end)
    return grid->failed_line == 0;
  if (count >= ACIES_SHEET_ROWS - row || !reserve (grid, row, bytes * count))
    return acies_sheet_grid_fail (grid, row, ACIES_ERROR_TOO_LARGE);
  for (guint below = 1; below <= count; below++)
    for (guint i = first; i < end; i++)
      {
        AciesSheetCell cell = *get_cell (grid, i);

        cell.place.row += below;
        g_array_append_val (grid->cells, cell);
      }
  return TRUE;
}

/* Either may be a cell, which begins with its place. */
static int
compare_places (const void *a, const void *b)
{
  const AciesCellPlace *one = a;
  const AciesCellPlace *other = b;

  return one->row != other->row ? (int) one->row - (int) other->row
                                : (int) one->column - (int) other->column;
}

/* Finds the first place in @range that is not hidden. Each step is taken from @steps. */
static gboolean
find_shown (const AciesSheetGrid *grid, AciesCellRange range, AciesCellPlace *place, gint64 *steps)
{
  *place = range.first;
  for (; place->row <= range.last.row && acies_sheet_grid_hides_row (grid, place->row); --*steps)
    place->row++;
  for (; place->column <= range.last.column && grid->hidden_columns[place->column]; --*steps)
    place->column++;
  return place->row <= range.last.row && place->column <= range.last.column;
}

/* A merged cell shows its text while any of it is in sight, so the text moves there. */
void
acies_sheet_grid_close (AciesSheetGrid *grid)
{
  if (!grid->hides || grid->cells->len == 0)
    return;

  g_autoptr (GArray) moved = g_array_new (FALSE, FALSE, sizeof (AciesSheetCell));
  gint64 steps = (gint64) 16 * ACIES_SHEET_ROWS;

  g_array_sort (grid->cells, compare_places);
  for (guint i = 0; i < grid->merges->len; i++)
    {
      AciesCellRange *range = &g_array_index (grid->merges, AciesCellRange, i);
      AciesSheetCell *cell = bsearch (&range->first, grid->cells->data, grid->cells->len,
                                      sizeof *cell, compare_places);

      if (cell != NULL && cell->text != NULL && acies_sheet_grid_hides (grid, cell->place))
        {
          AciesSheetCell shown = *cell;

          if (find_shown (grid, *range, &shown.place, &steps))
            {
              g_array_append_val (moved, shown);
              range->first = shown.place;
              cell->text = NULL;
            }
        }
      if (steps < 0)
        {
          acies_sheet_grid_fail (grid, range->first.row, ACIES_ERROR_TOO_LARGE);
          return;
        }
    }
  g_array_append_vals (grid->cells, moved->data, moved->len);
}

static void
hidden_free (gpointer data)
{
  AciesHiddenCells *hidden = data;

  g_free (hidden->column);
  g_free (hidden->text);
  g_free (hidden);
}

static void
add_hidden (GPtrArray *list, AciesHiddenCells hidden)
{
  g_ptr_array_add (list, g_memdup2 (&hidden, sizeof hidden));
}

static char *
name_column (guint column)
{
  GString *name = g_string_new (NULL);

  for (guint rest = column + 1; rest > 0; rest = (rest - 1) / 26)
    g_string_prepend_c (name, (char) ('A' + (rest - 1) % 26));
  return g_string_free (name, FALSE);
}

static void
list_hidden_columns (const AciesSheetGrid *grid, GPtrArray *list)
{
  g_autofree const char **tops = g_new0 (const char *, ACIES_SHEET_COLUMNS);

  for (guint i = 0; i < grid->cells->len; i++)
    if (tops[get_cell (grid, i)->place.column] == NULL)
      tops[get_cell (grid, i)->place.column] = get_cell (grid, i)->text;
  for (guint column = 0; column < ACIES_SHEET_COLUMNS; column++)
    if (grid->hidden_columns[column] && tops[column] != NULL)
      add_hidden (list, (AciesHiddenCells){ 0, name_column (column), g_strdup (tops[column]) });
}

static void
list_hidden_rows (const AciesSheetGrid *grid, GPtrArray *list)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < grid->cells->len; i++)
    {
      const AciesSheetCell *cell = get_cell (grid, i);

      if (cell->text != NULL && acies_sheet_grid_hides_row (grid, cell->place.row))
        g_string_append (g_string_append (text, text->len > 0 ? "\t" : ""), cell->text);
      if (text->len > 0 && (i + 1 == grid->cells->len || cell[1].place.row != cell->place.row))
        {
          add_hidden (list, (AciesHiddenCells){ cell->place.row + 1, NULL, g_strdup (text->str) });
          g_string_truncate (text, 0);
        }
    }
}

GPtrArray *
acies_sheet_grid_list_hidden (const AciesSheetGrid *grid)
{
  GPtrArray *list = g_ptr_array_new_with_free_func (hidden_free);

  if (grid->hides)
    {
      list_hidden_columns (grid, list);
      list_hidden_rows (grid, list);
    }
  return list;
}
