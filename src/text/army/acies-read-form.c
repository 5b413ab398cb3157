#include <glib/gi18n.h>

#include "rules/army/acies-troops.h"
#include "text/army/acies-builder.h"
#include "text/army/acies-row-roles.h"
#include "text/army/acies-table-columns.h"

/* Reads what a form has that a table lacks: labels beside boxes, and boxes left empty. */

/* That one general's boxes take. */
#define MOST_ROWS 8

static AciesLine *
read_cell (const AciesGame *game, const AciesCellRow *row, guint column)
{
  return acies_line_new (game, acies_cell_row_get (row, column));
}

static gboolean
is_yes (AciesSpan span)
{
  return acies_span_is_term (span, "yes");
}

static gboolean
is_no (AciesSpan span)
{
  return acies_span_is_term (span, "not") || acies_span_is_term (span, "cell-no");
}

static gboolean
is_status (AciesSpan span)
{
  const AciesPhrase *status = acies_span_match (span, 0, ACIES_KIND_STATUS, NULL);

  return status != NULL && status->n + acies_span_term (span, status->n, "in") == span.n;
}

static gboolean
is_idle (const AciesCellRow *row)
{
  for (guint i = 0; i < row->cells->len; i++)
    if (!acies_cell_is_idle (acies_cell_row_get (row, i)))
      return FALSE;
  return TRUE;
}

/* "Fortified camp | Yes". Returns FALSE if the row is to go. */
static gboolean
settle_tick (const AciesGame *game, AciesCellRow *row)
{
  guint lead = acies_cell_row_find_filled (row, 0);
  guint box = acies_cell_row_find_filled (row, lead + 1);
  g_autoptr (AciesLine) answer = read_cell (game, row, box);

  if (!is_yes (answer->span) && !is_no (answer->span))
    return TRUE;

  g_autoptr (AciesLine) label = read_cell (game, row, lead);
  g_auto (AciesTroopReading) reading = acies_read_troop (label->span);
  if (!reading.clear || !acies_troop_is_train (game, acies_unit_get_troop (game, reading.unit)))
    return TRUE;
  acies_cell_row_set (row, box, "");
  return is_yes (answer->span);
}

/* Above the troops, "Ally" names a people and no general. Returns FALSE if the row is to go. */
static gboolean
settle_ally (const AciesGame *game, AciesCellRow *row)
{
  guint lead = acies_cell_row_find_filled (row, 0);
  guint box = acies_cell_row_find_filled (row, lead + 1);
  g_autoptr (AciesLine) label = read_cell (game, row, lead);
  g_autoptr (AciesLine) value = read_cell (game, row, box);

  if (!is_status (label->span) || acies_span_find_general (value->span) < value->span.n)
    return TRUE;

  g_autofree char *words = acies_span_dup_text (label->span);
  g_autofree char *note = g_strjoin (": ", words, value->text, NULL);
  if (value->span.n == 0 || is_no (value->span))
    return FALSE;
  acies_cell_row_set (row, lead, acies_term (game, "label-notes"));
  acies_cell_row_set (row, box, note);
  return TRUE;
}

/* Where the army has a box of its own, "Name" is the player's. */
static void
settle_name (const AciesGame *game, GPtrArray *rows, guint end)
{
  AciesCellRow *named = NULL;
  guint column = 0;
  gboolean has_army = FALSE;

  for (guint i = 0; i < end; i++)
    for (guint k = 0; k < ((AciesCellRow *) rows->pdata[i])->cells->len; k++)
      {
        g_autoptr (AciesLine) line = read_cell (game, rows->pdata[i], k);
        g_autoptr (AciesLine) before = read_cell (game, rows->pdata[i], k - 1);

        /* Whatever follows a label is its value. */
        if (acies_span_match_terms (before->span, 0, "label-") != NULL)
          continue;
        if (acies_span_is_term (line->span, "label-player"))
          return;
        has_army |= acies_span_is_term (line->span, "column-army");
        if (named == NULL && acies_span_is_term (line->span, "column-name"))
          {
            named = rows->pdata[i];
            column = k;
          }
      }
  if (named != NULL && has_army)
    acies_cell_row_set (named, column, acies_term (game, "label-player"));
}

void
acies_builder_tidy_form (AciesBuilder *builder, GPtrArray *rows)
{
  const AciesGame *game = builder->game;
  guint top = 0;
  AciesRowRole role = ACIES_ROW_ROLE_OTHER;

  while (top < rows->len
         && (role = acies_cell_row_get_role (game, rows, top)) != ACIES_ROW_ROLE_HEADINGS
         && role < ACIES_ROW_ROLE_FIRST_COMMAND)
    top++;
  if (role == ACIES_ROW_ROLE_TROOPS || top == rows->len)
    top = 0;
  settle_name (game, rows, top);
  for (guint i = rows->len; i-- > 0;)
    {
      AciesCellRow *row = rows->pdata[i];
      g_autofree char *text = acies_cell_row_join (row, " ");

      if (!is_idle (row) && settle_tick (game, row) && (i >= top || settle_ally (game, row)))
        continue;
      acies_review_add (builder->review, row->line, text, ACIES_FATE_SET_ASIDE,
                        _ ("Not filled in"));
      g_ptr_array_remove_index (rows, i);
    }
}

/* Whether the words only say what a box is for: "General", "Commander’s name", "Quality". */
static gboolean
is_box_label (AciesSpan span, gboolean *of_general)
{
  static const char *const terms[] = { "column-name", "column-troop", "column-quality", "filler" };

  *of_general = FALSE;
  for (guint at = 0, n = 0; at < span.n; at += n)
    {
      n = acies_span_term (span, at, "general");
      *of_general |= n > 0;
      for (gsize i = 0; n == 0 && i < G_N_ELEMENTS (terms); i++)
        n = acies_span_term (span, at, terms[i]);
      if (n == 0)
        return FALSE;
    }
  return span.n > 0;
}

/* Whether @row, from @column, begins a general's boxes or, with @more, goes on with them. */
static gboolean
holds_boxes (const AciesGame *game, const AciesCellRow *row, guint column, gboolean more)
{
  g_autoptr (AciesLine) lead = read_cell (game, row, column);
  gboolean of_general = FALSE;
  gboolean label = is_box_label (lead->span, &of_general);
  gboolean hosted = FALSE;

  if (more ? !(label && lead->span.n > (of_general ? 1 : 0)) && !is_status (lead->span)
           : !(label && of_general))
    return FALSE;
  for (guint i = column; i < row->cells->len; i++)
    {
      g_autoptr (AciesLine) line = read_cell (game, row, i);

      hosted |= acies_span_match (line->span, 0, ACIES_KIND_STATUS, NULL) != NULL;
      if (acies_span_names_troop (line->span) && !hosted)
        return FALSE;
    }
  return TRUE;
}

static void
append_boxes (const AciesGame *game, const AciesCellRow *row, guint column, GString *words)
{
  for (guint i = column; i < row->cells->len; i = acies_cell_row_find_filled (row, i + 1))
    {
      g_autoptr (AciesLine) line = read_cell (game, row, i);
      g_autoptr (AciesLine) next = read_cell (game, row, acies_cell_row_find_filled (row, i + 1));
      AciesSpan span = line->span;
      gboolean of_general = FALSE;
      gboolean asks = g_str_has_suffix (line->text, "?") || g_str_has_suffix (line->text, ":");

      if (is_box_label (span, &of_general) || is_yes (span) || is_no (span) || is_no (next->span)
          || (asks && !is_yes (next->span) && !acies_span_names_troop (next->span))
          || acies_span_figure (span, 0) == span.n || acies_span_is_term (span, "column-price")
          || acies_cell_is_idle (line->text))
        continue;

      g_autofree char *text = asks ? acies_span_dup_text (span) : g_strdup (line->text);
      g_string_append_printf (words, "%s%s", acies_span_names_troop (span) ? " " : ", ", text);
    }
}

guint
acies_builder_read_boxes (AciesBuilder *builder, GPtrArray *rows, guint index)
{
  const AciesGame *game = builder->game;
  const AciesCellRow *row = rows->pdata[index];
  guint column = acies_cell_row_find_filled (row, 0);
  g_autoptr (AciesLine) lead = read_cell (game, row, column);
  gboolean headed = acies_span_read_command_number (lead->span) > 0;
  g_autoptr (GString) words = g_string_new (NULL);
  guint end = index + 1;

  column = headed ? acies_cell_row_find_filled (row, column + 1) : column;
  if (!holds_boxes (game, row, column, FALSE))
    return 0;
  append_boxes (game, row, column, words);
  for (; end < MIN (rows->len, index + MOST_ROWS)
         && !acies_cell_row_is_headings (game, rows, end, NULL, NULL);
       end++)
    {
      column = acies_cell_row_find_filled (rows->pdata[end], 0);
      if (!holds_boxes (game, rows->pdata[end], column, TRUE))
        break;
      append_boxes (game, rows->pdata[end], column, words);
    }
  /* Among the troops, a bare "General" is one. Above their headings it is an empty box. */
  if (words->len == 0
      && !(end < rows->len && acies_cell_row_is_headings (game, rows, end, NULL, NULL)))
    return 0;

  if (headed)
    acies_builder_read_command (builder, lead->span);
  if (words->len > 0)
    {
      g_autofree char *text = g_strconcat (acies_term (game, "general"), ":",
                                           words->str + (words->str[0] == ','), NULL);

      acies_builder_read_line (builder, text);
    }
  return end - index;
}
