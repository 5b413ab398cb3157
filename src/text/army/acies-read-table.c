#include <glib/gi18n.h>

#include "text/army/acies-table-row.h"
#include "text/words/acies-tidy.h"

/* Reads an army from rows of cells: sorts out headings, commands, generals, totals and troops. */

typedef struct
{
  AciesBuilder *builder;
  AciesTableColumns columns;
  GPtrArray *rows;
  guint index;
  const AciesCellRow *row;
  const char *command; /* The cell that last named a command, */
  GString *general;    /* and the words that last described its general. */
  gboolean totalled;   /* The last row was a total. */
  gboolean summary;    /* The rows count the troops above them again. */
} Sheet;

static const char *
get_cell (const Sheet *sheet, AciesColumn column)
{
  return acies_cell_row_get (sheet->row, sheet->columns.at[column]);
}

static AciesLine *
read_cell (const Sheet *sheet, AciesColumn column)
{
  return acies_line_new (sheet->builder->game, get_cell (sheet, column));
}

static void
set_row_aside (const Sheet *sheet, const char *reason, gboolean warn)
{
  g_autofree char *text = acies_cell_row_join (sheet->row, " ");

  acies_builder_set_aside (sheet->builder, text, reason, warn);
}

static gboolean
mentions_sum (AciesSpan span)
{
  return acies_span_says_total (span) && !acies_span_names_troop (span)
         && acies_span_measure_count (span, 0) == 0;
}

/* Returns whether the row's cell for its command was one. A blank cell continues the last. */
static gboolean
enter_command (Sheet *sheet, gboolean has_troop)
{
  const char *cell = get_cell (sheet, ACIES_COLUMN_COMMAND);
  g_autoptr (AciesLine) line = read_cell (sheet, ACIES_COLUMN_COMMAND);
  AciesSpan span = line->span;
  gboolean numbered =
      acies_span_number (span, 0, "place-") > 0 && (span.n == 1 || span.words[1].quoted);
  gboolean alone =
      sheet->columns.header != NULL && span.n <= 3 && acies_cell_row_count_filled (sheet->row) == 1;

  if (span.n == 0 || !(numbered || has_troop || alone) || mentions_sum (span)
      || acies_span_match_terms (span, 0, "label-") != NULL
      || (acies_span_names_troop (span) && acies_span_term (span, 0, "command") == 0))
    return FALSE;
  if (g_strcmp0 (cell, sheet->command) != 0)
    {
      acies_builder_read_command (sheet->builder, span);
      sheet->command = cell;
      g_string_truncate (sheet->general, 0);
    }
  return TRUE;
}

static void
read_general_cells (Sheet *sheet)
{
  const AciesGame *game = sheet->builder->game;
  g_autoptr (GString) words = g_string_new (NULL);

  for (guint i = 0; i < sheet->row->cells->len; i++)
    {
      if (acies_table_columns_get (&sheet->columns, i)->use != ACIES_COLUMN_USE_GENERAL)
        continue;

      g_autoptr (AciesLine) line = acies_line_new (game, acies_cell_row_get (sheet->row, i));
      if (line->span.n > 0 && acies_span_figure (line->span, 0) < line->span.n
          && !acies_span_is_term (line->span, "yes") && !acies_span_is_term (line->span, "not"))
        g_string_append_printf (words, "%s%s", words->len > 0 ? ", " : "",
                                acies_cell_row_get (sheet->row, i));
    }
  if (words->len == 0 || g_string_equal (words, sheet->general))
    return;

  g_autofree char *text = g_strconcat (acies_term (game, "general"), ": ", words->str, NULL);
  g_string_assign (sheet->general, words->str);
  acies_builder_read_line (sheet->builder, text);
}

/* Whether the cell under "Troop" is one, and not a label's value or part of a heading. */
static gboolean
holds_item (const Sheet *sheet, AciesSpan troop, int count)
{
  g_autoptr (AciesLine) first =
      acies_line_new (sheet->builder->game, acies_cell_row_get (sheet->row, 0));

  if (troop.n == 0 || mentions_sum (troop))
    return FALSE;
  if (acies_span_names_troop (troop))
    return TRUE;
  return (sheet->columns.at[ACIES_COLUMN_NAME] == 0
          || acies_span_match_terms (first->span, 0, "label-") == NULL)
         && (count >= 0 || acies_span_term (first->span, 0, "command") == 0);
}

/* For a row with nothing under "Troop". */
static void
read_other_row (Sheet *sheet, AciesSpan troop, int count, guint skipped)
{
  guint own = acies_cell_row_count_filled (sheet->row) - (skipped != ACIES_NO_COLUMN);

  if (sheet->columns.header != NULL
      && acies_cell_row_find_filled (sheet->row, 0) >= sheet->columns.width
      && !acies_cell_row_has_label (sheet->builder->game, sheet->row))
    set_row_aside (sheet, _ ("It stands beside the table"), FALSE);
  else if (count != ACIES_NO_COUNT && count > 0 && own == 1 && !sheet->totalled)
    acies_builder_add_unread (sheet->builder, get_cell (sheet, ACIES_COLUMN_COUNT),
                              _ ("It names no one troop type."), FALSE);
  else if (mentions_sum (troop) && *get_cell (sheet, ACIES_COLUMN_COMMAND) != '\0')
    set_row_aside (sheet, _ ("A total"), FALSE);
  else
    acies_builder_read_loose_row (sheet->builder, sheet->row, skipped);
}

static void
read_row (Sheet *sheet)
{
  g_autoptr (AciesLine) troop = read_cell (sheet, ACIES_COLUMN_TROOP);
  int count = acies_cell_read_count (sheet->builder->game, get_cell (sheet, ACIES_COLUMN_COUNT));
  gboolean has_item = holds_item (sheet, troop->span, count);
  guint skipped = sheet->columns.at[ACIES_COLUMN_COMMAND];
  g_autofree char *all = has_item ? NULL : acies_cell_row_join (sheet->row, " ");
  g_autoptr (AciesLine) whole = acies_line_new (sheet->builder->game, has_item ? "" : all);

  if (troop->span.n == 0 && troop->struck != NULL)
    set_row_aside (sheet, _ ("It is struck out."), TRUE);
  else if (sheet->summary && has_item)
    set_row_aside (sheet, _ ("It is in a summary under the army’s total."), TRUE);
  else if (count == 0 && acies_span_find_general (troop->span) == troop->span.n)
    set_row_aside (sheet, _ ("Its count is 0"), FALSE);
  else
    {
      if (mentions_sum (troop->span) || !enter_command (sheet, has_item))
        skipped = ACIES_NO_COLUMN;
      if (has_item)
        {
          read_general_cells (sheet);
          acies_builder_read_table_row (sheet->builder, &sheet->columns, sheet->rows, sheet->index,
                                        count == 0 ? ACIES_NO_COUNT : count);
        }
      else
        read_other_row (sheet, troop->span, count, skipped);
    }
  sheet->totalled = !has_item && acies_span_mentions (whole->span, "label-total");
}

/* Whether every troop under the headings at the sheet's row is in the army already. */
static gboolean
repeats_army (const Sheet *sheet, const AciesTableColumns *columns)
{
  g_autoptr (GPtrArray) units = acies_army_list_units (sheet->builder->army);
  guint found = 0;

  for (guint i = sheet->index + 1; i < sheet->rows->len && found < ACIES_MAX_COMMANDS; i++)
    {
      g_autoptr (AciesLine) line = acies_line_new (
          sheet->builder->game,
          acies_cell_row_get (sheet->rows->pdata[i], columns->at[ACIES_COLUMN_TROOP]));
      g_auto (AciesTroopReading) row = acies_read_troop (line->span);
      gboolean had = row.unit->troop == NULL;

      for (guint k = 0; k < units->len && !had; k++)
        had = g_strcmp0 (((AciesUnit *) units->pdata[k])->troop, row.unit->troop) == 0;
      if (!had || acies_span_find_general (line->span) < line->span.n)
        return FALSE;
      found += row.unit->troop != NULL;
    }
  return found > 0;
}

/* A block for each command may have its heading among those of its columns. Other headings under a
 * total may begin a summary. */
static void
take_headings (Sheet *sheet, AciesTableColumns columns)
{
  AciesBuilder *builder = sheet->builder;
  g_autoptr (AciesLine) line = acies_line_new (builder->game, acies_cell_row_get (sheet->row, 0));
  g_autofree char *text = acies_cell_row_join (sheet->row, " | ");
  gboolean blocks = columns.at[ACIES_COLUMN_COMMAND] == ACIES_NO_COLUMN;

  sheet->summary = sheet->totalled && sheet->columns.header != NULL
                   && !acies_rows_equal (sheet->columns.header, sheet->row)
                   && acies_span_read_command_number (line->span) < 0
                   && repeats_army (sheet, &columns);
  acies_table_columns_clear (&sheet->columns);
  sheet->columns = columns;
  acies_review_add (builder->review, builder->line, text, ACIES_FATE_USED, _ ("Column headings"));
  if (blocks && acies_span_term (line->span, 0, "command") > 0)
    acies_builder_read_command (builder, line->span);
  if (blocks && builder->current != NULL)
    builder->current->boxed = TRUE;
  builder->started = TRUE;
}

/* The first headings are the army's, even if one of them is "Count of units". */
static gboolean
has_own_headings (const Sheet *sheet)
{
  return sheet->columns.header != NULL
             ? acies_rows_equal (sheet->columns.header, sheet->row)
             : acies_rows_are_headings (sheet->builder->game, sheet->rows, sheet->index);
}

static void
read_rows (AciesBuilder *builder, GPtrArray *rows, gboolean headed)
{
  acies_builder_tidy_form (builder, rows);

  g_autoptr (GString) general = g_string_new (NULL);
  Sheet sheet = { builder, acies_table_columns_infer (builder->game, rows), rows,
                  .general = general };

  if (headed)
    sheet.columns.at[ACIES_COLUMN_COMMAND] = ACIES_NO_COLUMN;
  for (; sheet.index < rows->len && builder->error == NULL; sheet.index++)
    {
      AciesTableColumns columns;
      guint taken = 0;

      sheet.row = rows->pdata[sheet.index];
      builder->line = sheet.row->line;
      if (!has_own_headings (&sheet) && acies_builder_skip_pivot (builder, sheet.row))
        continue;
      if (acies_table_columns_read (&columns, builder->game, rows, sheet.index))
        take_headings (&sheet, columns);
      else if (sheet.columns.at[ACIES_COLUMN_COMMAND] == ACIES_NO_COLUMN
               && (taken = acies_builder_read_boxes (builder, rows, sheet.index)) > 0)
        sheet.index += taken - 1;
      else
        read_row (&sheet);
    }
  acies_table_columns_clear (&sheet.columns);
}

static gboolean
has_headings (const AciesGame *game, GPtrArray *rows)
{
  for (guint i = 0; i < rows->len; i++)
    if (acies_rows_are_headings (game, rows, i))
      return TRUE;
  return FALSE;
}

/* Returns FALSE, having read nothing, unless commands stand side by side. */
static gboolean
read_blocks (AciesBuilder *builder, GPtrArray *rows)
{
  guint first = 0;
  g_autoptr (GArray) starts = acies_table_columns_find_blocks (builder->game, rows, &first);

  if (starts == NULL)
    return FALSE;

  g_autoptr (GPtrArray) above = acies_cells_cut (rows, 0, first, 0, ACIES_NO_COLUMN);
  read_rows (builder, above, FALSE);
  for (guint i = 0; i < starts->len; i++)
    {
      g_autoptr (GPtrArray) block = acies_cells_cut (
          rows, first, rows->len, i > 0 ? g_array_index (starts, guint, i) : 0,
          i + 1 < starts->len ? g_array_index (starts, guint, i + 1) : ACIES_NO_COLUMN);

      read_rows (builder, block, has_headings (builder->game, block));
    }
  return TRUE;
}

/* A row that heads commands side by side shows that the text is cells, as column headings do. */
static gboolean
begins_table (const AciesGame *game, GPtrArray *rows, guint index)
{
  g_autoptr (GArray) starts =
      index == 0 ? acies_table_columns_find_blocks (game, rows, &(guint){ 0 }) : NULL;

  return starts != NULL || acies_rows_are_headings (game, rows, index);
}

gboolean
acies_builder_read_table (AciesBuilder *builder, const char *text)
{
  g_auto (AciesCellTable) table = acies_cell_table_find (builder->game, text, begins_table);

  if (table.rows == NULL)
    return FALSE;
  builder->line = table.bad_line;
  if (table.bad_line > 0)
    acies_builder_fail (builder, ACIES_ERROR_INVALID, _ ("A quotation mark is not closed."));
  else if (!table.headed || !read_blocks (builder, table.rows))
    read_rows (builder, table.rows, table.headed);
  return TRUE;
}
