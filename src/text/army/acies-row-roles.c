#include "text/army/acies-row-roles.h"

#include "text/army/acies-order.h"
#include "text/army/acies-table-columns.h"
#include "text/troops/acies-read-general.h"

/* Returns: the id of the label that @cell is, or that it has before a colon; else "". */
static const char *
find_label (const AciesGame *game, const char *cell)
{
  g_autoptr (AciesLine) line = acies_line_new (game, cell);
  const AciesPhrase *label = acies_span_match_terms (line->span, 0, "label-");

  return label != NULL && (label->n == line->span.n || line->span.words[label->n].before == ':')
             ? label->entry->id
             : "";
}

static gboolean
holds_troops (const AciesGame *game, const AciesCellRow *row)
{
  /* Counters may be of types that the game lacks. */
  if (acies_game_has_hexes (game))
    return acies_cell_row_count_filled (row) > 1;
  for (guint i = 0; i < row->cells->len; i++)
    {
      g_autoptr (AciesLine) line = acies_line_new (game, acies_cell_row_get (row, i));

      if (acies_span_names_troop (line->span))
        return TRUE;
    }
  return FALSE;
}

static AciesRowRole
read_label (const AciesGame *game, const char *cell)
{
  static const char *const rules[] = { "label-game", "label-edition", "label-volume",
                                       "label-budget", NULL };
  static const char *const closing[] = { "label-total", "label-notes", "label-points", NULL };
  const char *label = find_label (game, cell);

  if (acies_cell_labels_army (game, cell))
    return ACIES_ROW_ROLE_ARMY;
  if (g_str_equal (label, "label-player"))
    return ACIES_ROW_ROLE_PLAYER;
  if (g_strv_contains (rules, label))
    return ACIES_ROW_ROLE_RULES;
  if (g_strv_contains (closing, label) || g_str_has_prefix (label, "label-derived"))
    return ACIES_ROW_ROLE_OTHER;
  return *label != '\0' || acies_game_find_rating (game, "army", cell) != NULL
             ? ACIES_ROW_ROLE_FIELD
             : ACIES_ROW_ROLE_TITLE;
}

AciesRowRole
acies_cell_row_get_role (const AciesGame *game, GPtrArray *rows, guint index)
{
  const AciesCellRow *row = rows->pdata[index];
  const char *lead = acies_cell_row_get (row, acies_cell_row_find_filled (row, 0));

  if (acies_cell_row_is_headings (game, rows, index, NULL, NULL))
    return ACIES_ROW_ROLE_HEADINGS;

  AciesRowRole labelled = read_label (game, lead);
  if (labelled != ACIES_ROW_ROLE_TITLE)
    return labelled;
  if (holds_troops (game, row))
    return ACIES_ROW_ROLE_TROOPS;
  if (acies_cell_opens_army (game, lead))
    return ACIES_ROW_ROLE_FIRST_COMMAND;

  g_autoptr (AciesLine) line = acies_line_new (game, lead);
  AciesSpan span = line->span;
  if (acies_span_mentions (span, "command") || acies_span_mentions (span, "order-command")
      || acies_span_mentions (span, "position"))
    return ACIES_ROW_ROLE_COMMAND;
  return acies_cell_row_count_filled (row) == 1 && span.n > 0 && span.words[0].number < 0
                 && acies_span_find_general (span) == span.n
                 && !acies_span_mentions (span, "label-total")
             ? ACIES_ROW_ROLE_TITLE
             : ACIES_ROW_ROLE_OTHER;
}

gboolean
acies_cell_row_is_headings (const AciesGame *game, GPtrArray *rows, guint index, guint *command,
                            gboolean *count)
{
  AciesTableColumns columns = { .at[ACIES_COLUMN_COMMAND] = ACIES_NO_COLUMN };

  if (acies_game_has_hexes (game) ? !acies_order_is_headings (game, rows, index)
                                  : !acies_table_columns_read (&columns, game, rows, index))
    return FALSE;
  if (command != NULL)
    *command = columns.at[ACIES_COLUMN_COMMAND];
  if (count != NULL)
    *count = acies_game_has_hexes (game) || columns.at[ACIES_COLUMN_COUNT] != ACIES_NO_COLUMN;
  acies_table_columns_clear (&columns);
  return TRUE;
}

gboolean
acies_cell_labels_army (const AciesGame *game, const char *cell)
{
  g_autoptr (AciesLine) line = acies_line_new (game, cell);
  guint n = acies_span_term (line->span, 0, "column-army");

  return n > 0 && (n == line->span.n || line->span.words[n].before == ':');
}

gboolean
acies_cell_opens_army (const AciesGame *game, const char *cell)
{
  g_autoptr (AciesLine) line = acies_line_new (game, cell);

  return acies_span_read_command_number (line->span) == 1;
}
