#include "text/army/acies-table-columns.h"

#include "text/army/acies-builder.h"

/* How far down a column to look for what it holds. */
#define SAMPLE_ROWS 20

static gboolean
holds_numbers (GPtrArray *rows, guint header, guint column)
{
  int votes = 0;

  for (guint i = header + 1; i < rows->len && i <= header + SAMPLE_ROWS; i++)
    {
      const char *cell = acies_cell_row_get (rows->pdata[i], column);

      if (*cell != '\0' && acies_cell_row_count_filled (rows->pdata[i]) > 1
          && !g_str_equal (cell, acies_cell_row_get (rows->pdata[header], column)))
        votes += acies_cell_is_number (cell) ? 1 : -1;
    }
  return votes > 0;
}

static AciesTableColumns
no_columns (const AciesCellRow *header)
{
  AciesTableColumns columns = { header };

  for (guint i = 0; i < ACIES_N_COLUMNS; i++)
    columns.at[i] = ACIES_NO_COLUMN;
  return columns;
}

typedef struct
{
  AciesTableColumns columns;
  guint number; /* "No." is the count unless another column says so more plainly. */
  guint unit;   /* "Unit" is the troop, or else its name. */
  guint known;
} Header;

static void
read_heading (Header *header, AciesSpan span, guint column, gboolean numeric)
{
  static const char *const terms[ACIES_N_COLUMNS] = { "command",       "general",
                                                      "column-count",  "column-name",
                                                      "column-troop",  "column-quality",
                                                      "column-options" };
  guint *slot = NULL;

  for (guint role = 0; role < ACIES_N_COLUMNS && slot == NULL; role++)
    if (acies_heading_is (span, terms[role]))
      slot = &header->columns.at[role];
  if (acies_span_term (span, 0, "command") > 0 && span.n > 1
      && acies_heading_is (acies_span_slice (span, 1, span.n), "column-number"))
    slot = &header->columns.at[ACIES_COLUMN_COMMAND];
  if (acies_heading_is (span, "column-unit"))
    slot = &header->unit;
  if (acies_heading_is (span, "column-number"))
    slot = &header->number;
  if (numeric && (slot == &header->unit || slot == &header->columns.at[ACIES_COLUMN_TROOP]))
    slot = &header->columns.at[ACIES_COLUMN_COUNT];

  if (slot != NULL && (*slot == ACIES_NO_COLUMN || slot == &header->number))
    *slot = column;
  header->known += slot != NULL || (numeric && acies_span_term (span, 0, "column-price") > 0);
}

/* Finds the columns of which a sheet has one each. */
static gboolean
find_columns (AciesTableColumns *columns, const AciesGame *game, GPtrArray *rows, guint index)
{
  const AciesCellRow *row = rows->pdata[index];
  Header header = { no_columns (row), ACIES_NO_COLUMN, ACIES_NO_COLUMN };
  guint *at = header.columns.at;

  for (guint i = 0; i < row->cells->len; i++)
    if (acies_cell_is_number (acies_cell_row_get (row, i))
        || strchr (acies_cell_row_get (row, i), '"') != NULL)
      return FALSE;
  for (guint i = 0; i < row->cells->len && row->cells->len > 1; i++)
    {
      g_autoptr (AciesLine) line = acies_line_new (game, acies_cell_row_get (row, i));

      if (acies_span_names_troop (line->span) && !acies_span_is_traits (line->span)
          && acies_game_find_rating (game, "unit", acies_cell_row_get (row, i)) == NULL)
        return FALSE;
      if (acies_game_find_rating (game, "unit", acies_cell_row_get (row, i)) != NULL)
        header.known++;
      else
        read_heading (&header, line->span, i, holds_numbers (rows, index, i));
    }

  if (at[ACIES_COLUMN_COUNT] == ACIES_NO_COLUMN)
    at[ACIES_COLUMN_COUNT] = header.number;
  if (at[ACIES_COLUMN_TROOP] == ACIES_NO_COLUMN)
    at[ACIES_COLUMN_TROOP] = header.unit;
  else if (at[ACIES_COLUMN_NAME] == ACIES_NO_COLUMN)
    at[ACIES_COLUMN_NAME] = header.unit;
  if (at[ACIES_COLUMN_TROOP] == ACIES_NO_COLUMN)
    {
      at[ACIES_COLUMN_TROOP] = at[ACIES_COLUMN_NAME];
      at[ACIES_COLUMN_NAME] = ACIES_NO_COLUMN;
    }
  if (header.known < 2 || at[ACIES_COLUMN_TROOP] == ACIES_NO_COLUMN)
    return FALSE;
  *columns = header.columns;
  return TRUE;
}

/* "General", "General's name", "Quality of commander". */
static gboolean
describes_general (AciesSpan heading)
{
  guint quality = acies_span_term (heading, 0, "column-quality");

  return acies_span_term (heading, 0, "general") > 0
         || (quality > 0 && acies_span_term (heading, quality + 1, "general") > 0);
}

static AciesColumnUse
find_use (AciesSpan heading)
{
  if (describes_general (heading))
    return ACIES_COLUMN_USE_GENERAL;
  if (acies_heading_is (heading, "column-quality") || acies_heading_is (heading, "column-options"))
    return ACIES_COLUMN_USE_TRAITS;
  if (acies_heading_is (heading, "label-notes"))
    return ACIES_COLUMN_USE_NOTES;
  if (acies_span_is_traits (heading))
    return ACIES_COLUMN_USE_TICK;
  if (acies_span_mentions (heading, "column-price"))
    return ACIES_COLUMN_USE_PRICE;
  return acies_span_mentions (heading, "column-other") ? ACIES_COLUMN_USE_IGNORED
                                                       : ACIES_COLUMN_USE_UNKNOWN;
}

gboolean
acies_rows_are_headings (const AciesGame *game, GPtrArray *rows, guint index)
{
  return find_columns (&(AciesTableColumns){ 0 }, game, rows, index);
}

gboolean
acies_table_columns_read (AciesTableColumns *columns, const AciesGame *game, GPtrArray *rows,
                          guint index)
{
  if (!find_columns (columns, game, rows, index))
    return FALSE;
  columns->info = g_new0 (AciesColumnInfo, columns->header->cells->len);
  for (guint i = 0; i < columns->header->cells->len; i++)
    {
      AciesColumnInfo *info = &columns->info[i];

      info->heading = acies_line_new (game, acies_cell_row_get (columns->header, i));
      info->field = acies_game_find_rating (game, "unit", acies_cell_row_get (columns->header, i));
      info->use = find_use (info->heading->span);
      info->each = acies_span_mentions (info->heading->span, "each");
      columns->has_cost |= acies_entry_flag (info->field, "priced");
      columns->width =
          info->field != NULL || info->use != ACIES_COLUMN_USE_UNKNOWN ? i + 1 : columns->width;
    }
  for (guint i = 0; i < ACIES_N_COLUMNS; i++)
    if (columns->at[i] != ACIES_NO_COLUMN)
      columns->width = MAX (columns->width, columns->at[i] + 1);
  return TRUE;
}

void
acies_table_columns_clear (AciesTableColumns *columns)
{
  for (guint i = 0; columns->info != NULL && i < columns->header->cells->len; i++)
    acies_line_free (columns->info[i].heading);
  g_clear_pointer (&columns->info, g_free);
}

const AciesColumnInfo *
acies_table_columns_get (const AciesTableColumns *columns, guint column)
{
  static const AciesColumnInfo unknown = { 0 };

  return columns->info != NULL && column < columns->header->cells->len ? &columns->info[column]
                                                                       : &unknown;
}

gboolean
acies_span_is_traits (AciesSpan span)
{
  static const AciesKind kinds[] = { ACIES_KIND_QUALITY, ACIES_KIND_OPTION, ACIES_KIND_GRADE,
                                     ACIES_KIND_STATUS };
  static const char *const terms[] = { "general", "chief", "sub", "filler", "not", "or" };
  gboolean tells = FALSE;

  for (guint at = 0, n = 0; at < span.n; at += n, n = 0)
    {
      for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++)
        {
          const AciesPhrase *phrase = acies_span_match (span, at, kinds[i], NULL);

          n = MAX (n, phrase != NULL ? phrase->n : 0);
        }
      tells |= n > 0 || acies_span_term (span, at, "chief") > 0;
      for (gsize i = 0; i < G_N_ELEMENTS (terms); i++)
        n = MAX (n, acies_span_term (span, at, terms[i]));
      /* "Elite (+2)" */
      if (n == 0 && tells && span.words[at].number >= 0 && acies_span_gap_has (span, at, "+-"))
        n = acies_span_figure (span, at);
      if (n == 0)
        return FALSE;
    }
  return tells;
}

gboolean
acies_cell_row_has_label (const AciesGame *game, const AciesCellRow *row)
{
  g_autoptr (AciesLine) line =
      acies_line_new (game, acies_cell_row_get (row, acies_cell_row_find_filled (row, 0)));

  return acies_span_match_terms (line->span, 0, "label-") != NULL;
}

static guint
find_first_column (GPtrArray *rows)
{
  guint first = ACIES_NO_COLUMN;

  for (guint i = 0; i < rows->len; i++)
    {
      const AciesCellRow *row = rows->pdata[i];

      for (guint k = 0; k < row->cells->len && k < first; k++)
        if (*acies_cell_row_get (row, k) != '\0')
          first = k;
    }
  return first;
}

static gboolean
has_general (const AciesGame *game, const AciesCellRow *row)
{
  for (guint i = 0; i < row->cells->len; i++)
    {
      g_autoptr (AciesLine) line = acies_line_new (game, acies_cell_row_get (row, i));

      if (acies_span_find_general (line->span) < line->span.n)
        return TRUE;
    }
  return FALSE;
}

/* Commands are numbered 1, 2, 3 down the sheet. So might counts be, unless each step up comes with
 * a general, or the counts are plainly in the next column. */
AciesTableColumns
acies_table_columns_infer (const AciesGame *game, GPtrArray *rows)
{
  AciesTableColumns columns = no_columns (NULL);
  guint column = find_first_column (rows);
  gboolean led = TRUE;
  gboolean counted = FALSE;
  int last = 0;

  for (guint i = 0; i < rows->len; i++)
    {
      const AciesCellRow *row = rows->pdata[i];
      g_autoptr (AciesLine) line = acies_line_new (game, acies_cell_row_get (row, column));
      int number = line->span.n == 1 ? acies_span_number (line->span, 0, "place-") : -1;

      if (number < 0)
        continue;
      if (number != last && number != last + 1)
        return columns;
      led = led && (number == last || has_general (game, row));
      counted |= line->span.words[0].number < 0
                 || g_ascii_isdigit (acies_cell_row_get (row, column + 1)[0]);
      last = number;
    }
  if (counted || (led && last > 1))
    columns.at[ACIES_COLUMN_COMMAND] = column;
  return columns;
}

static GArray *
find_blocks_in_row (const AciesGame *game, const AciesCellRow *row)
{
  g_autoptr (GArray) commands = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autoptr (GArray) repeats = g_array_new (FALSE, FALSE, sizeof (guint));
  const char *lead = NULL;
  guint troop_headings = 0;
  int last = 0;

  for (guint i = 0; i < row->cells->len; i++)
    {
      const char *cell = acies_cell_row_get (row, i);
      g_autoptr (AciesLine) line = acies_line_new (game, cell);
      int number = acies_span_read_command_number (line->span);

      lead = lead == NULL && *cell != '\0' ? cell : lead;
      if (g_strcmp0 (cell, lead) == 0)
        g_array_append_val (repeats, i);
      if (number > last && (last > 0 || cell == lead))
        {
          g_array_append_val (commands, i);
          last = number;
        }
      troop_headings += acies_heading_is (line->span, "column-troop")
                        || acies_heading_is (line->span, "column-unit");
    }
  if (commands->len > 1)
    return g_steal_pointer (&commands);
  return repeats->len > 1 && troop_headings >= repeats->len ? g_steal_pointer (&repeats) : NULL;
}

/* A typed line may name several commands too, but has no troops in columns below them. */
static gboolean
has_troops_from (const AciesGame *game, GPtrArray *rows, guint first, guint column)
{
  guint end = MIN (rows->len, first + SAMPLE_ROWS);
  guint reaching = 0;
  gboolean troops = FALSE;

  for (guint i = first + 1; i < end; i++)
    {
      const AciesCellRow *row = rows->pdata[i];

      reaching += row->cells->len > column;
      for (guint k = column; k < row->cells->len && !troops; k++)
        {
          g_autoptr (AciesLine) line = acies_line_new (game, acies_cell_row_get (row, k));
          g_auto (AciesTroopReading) reading = acies_read_troop (line->span);

          troops =
              reading.clear && acies_span_match (line->span, 0, ACIES_KIND_OPTION, NULL) == NULL;
        }
    }
  return troops && reaching * 2 >= end - first - 1;
}

GArray *
acies_table_columns_find_blocks (const AciesGame *game, GPtrArray *rows, guint *first)
{
  for (*first = 0; *first < MIN (rows->len, SAMPLE_ROWS); ++*first)
    {
      g_autoptr (GArray) starts = find_blocks_in_row (game, rows->pdata[*first]);

      if (starts != NULL && has_troops_from (game, rows, *first, g_array_index (starts, guint, 1)))
        return g_steal_pointer (&starts);
      if (acies_rows_are_headings (game, rows, *first))
        break;
    }
  return NULL;
}
