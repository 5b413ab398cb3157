#include "io/acies-columns.h"

#include "rules/acies-reading.h"

/* How far down a column to look for what it holds. */
#define SAMPLE_ROWS 20

static gboolean
is_number (const char *cell)
{
  return g_ascii_isdigit (cell[0]) && cell[strspn (cell, "0123456789.,")] == '\0';
}

gboolean
acies_span_is_term (AciesSpan span, const char *id)
{
  guint n = acies_span_term (span, 0, id);

  return n > 0 && (n == span.n || span.words[n].depth > 0);
}

static gboolean
holds_numbers (GPtrArray *rows, guint header, guint column)
{
  int votes = 0;

  for (guint i = header + 1; i < rows->len && i <= header + SAMPLE_ROWS; i++)
    {
      const char *cell = acies_row_get (rows->pdata[i], column);

      if (*cell != '\0')
        votes += is_number (cell) ? 1 : -1;
    }
  return votes > 0;
}

static AciesColumns
no_columns (const AciesRow *header)
{
  AciesColumns columns = { header };

  for (guint i = 0; i < ACIES_N_COLUMNS; i++)
    columns.at[i] = ACIES_NO_COLUMN;
  return columns;
}

typedef struct
{
  AciesColumns columns;
  guint number; /* "No." is the count unless another column says so more plainly. */
  guint unit;   /* "Unit" is the troop, or else its name. */
  guint known;
} Header;

static void
read_heading (Header *header, AciesSpan span, guint column, gboolean numeric)
{
  static const char *const terms[ACIES_N_COLUMNS]
      = { "command",      "general",        "column-count",  "column-name",
          "column-troop", "column-quality", "column-options" };
  guint *slot = NULL;

  for (guint role = 0; role < ACIES_N_COLUMNS && slot == NULL; role++)
    if (acies_span_is_term (span, terms[role]))
      slot = &header->columns.at[role];
  if (acies_span_term (span, 0, "command") > 0 && span.n > 1
      && acies_span_is_term (acies_span_slice (span, 1, span.n), "column-number"))
    slot = &header->columns.at[ACIES_COLUMN_COMMAND];
  if (acies_span_is_term (span, "column-unit"))
    slot = &header->unit;
  if (acies_span_is_term (span, "column-number"))
    slot = &header->number;
  if (numeric && (slot == &header->unit || slot == &header->columns.at[ACIES_COLUMN_TROOP]))
    slot = &header->columns.at[ACIES_COLUMN_COUNT];

  if (slot != NULL && (*slot == ACIES_NO_COLUMN || slot == &header->number))
    *slot = column;
  header->known += slot != NULL || (numeric && acies_span_match_terms (span, 0, "label-") != NULL);
}

gboolean
acies_columns_read_header (AciesColumns *columns, const AciesGame *game, GPtrArray *rows,
                           guint index)
{
  const AciesRow *row = rows->pdata[index];
  Header header = { no_columns (row), ACIES_NO_COLUMN, ACIES_NO_COLUMN };
  guint *at = header.columns.at;

  for (guint i = 0; i < row->cells->len; i++)
    if (is_number (acies_row_get (row, i)) || strchr (acies_row_get (row, i), '"') != NULL)
      return FALSE;
  for (guint i = 0; i < row->cells->len && row->cells->len > 1; i++)
    {
      g_autoptr (AciesLine) line = acies_line_new (game, acies_row_get (row, i));

      if (acies_span_names_troop (line->span))
        return FALSE;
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

static guint
find_first_column (GPtrArray *rows)
{
  guint first = ACIES_NO_COLUMN;

  for (guint i = 0; i < rows->len; i++)
    {
      const AciesRow *row = rows->pdata[i];

      for (guint k = 0; k < row->cells->len && k < first; k++)
        if (*acies_row_get (row, k) != '\0')
          first = k;
    }
  return first;
}

static gboolean
has_general (const AciesGame *game, const AciesRow *row)
{
  for (guint i = 0; i < row->cells->len; i++)
    {
      g_autoptr (AciesLine) line = acies_line_new (game, acies_row_get (row, i));

      if (acies_span_find_general (line->span) < line->span.n)
        return TRUE;
    }
  return FALSE;
}

/* Commands are numbered 1, 2, 3 down the sheet. So might counts be, unless each step up comes with
 * a general, or the counts are plainly in the next column. */
AciesColumns
acies_columns_infer (const AciesGame *game, GPtrArray *rows)
{
  AciesColumns columns = no_columns (NULL);
  guint column = find_first_column (rows);
  gboolean led = TRUE;
  gboolean counted = FALSE;
  int last = 0;

  for (guint i = 0; i < rows->len; i++)
    {
      const AciesRow *row = rows->pdata[i];
      g_autoptr (AciesLine) line = acies_line_new (game, acies_row_get (row, column));
      int number = line->span.n == 1 ? acies_span_number (line->span, 0, "place-") : -1;

      if (number < 0)
        continue;
      if (number != last && number != last + 1)
        return columns;
      led = led && (number == last || has_general (game, row));
      counted |= line->span.words[0].number < 0
                 || g_ascii_isdigit (acies_row_get (row, column + 1)[0]);
      last = number;
    }
  if (counted || (led && last > 1))
    columns.at[ACIES_COLUMN_COMMAND] = column;
  return columns;
}

gboolean
acies_rows_are_table (GPtrArray *rows)
{
  guint tabular = 0;

  for (guint i = 0; i < rows->len; i++)
    {
      const AciesRow *row = rows->pdata[i];
      gboolean bare = FALSE;
      gboolean quoted = FALSE;

      for (guint k = 0; k < row->cells->len; k++)
        {
          bare |= *acies_row_get (row, k) == '\0' || is_number (acies_row_get (row, k));
          quoted |= strchr (acies_row_get (row, k), '"') != NULL;
        }
      tabular += bare && !quoted && row->cells->len > 1;
    }
  return tabular * 2 > rows->len;
}
