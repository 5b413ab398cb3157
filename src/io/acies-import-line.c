#include "io/acies-draft.h"
#include "rules/acies-prices.h"

/* One typed line: a header, a command's heading, or items, each of them troops or a general. */

/* A larger number that begins a title is a year, a list's number or a budget. */
#define LARGEST_LEADING_COUNT 40
#define LONGEST_HEADING 4

static AciesSpan
skip (AciesSpan span, guint n)
{
  return acies_span_slice (span, n, span.n);
}

static gboolean
speaks_of_general (AciesSpan span)
{
  for (guint i = 0; i < span.n; i++)
    if (acies_span_is_misspelt (span, i, ACIES_KIND_BIT (ACIES_KIND_GRADE)))
      return !acies_span_names_troop (span);
  return acies_span_find_general (span) < span.n;
}

static gboolean
is_graded_general (AciesSpan span)
{
  g_auto (AciesGeneralReading) reading = acies_read_general (span);

  return reading.clear && reading.general->grade != NULL;
}

/* The count among bare numbers such as "4 12 48", or -1 if they do not tell. */
static int
count_from_figures (const AciesTroopReading *reading, int price)
{
  const int *figures = reading->figures;
  gint64 last = figures[reading->n_figures - 1];

  if ((gint64) figures[0] * price == last)
    return figures[0];
  if (figures[0] == price && (reading->n_figures == 3 || last < price))
    return figures[1];
  if (figures[0] == price)
    return price > 0 && last % price == 0 ? (int) last / price : -1;
  return figures[0];
}

/* Settles the count of a row that does not begin with one. Returns FALSE if it is in doubt. */
static gboolean
settle_count (AciesDraft *draft, AciesTroopReading *reading)
{
  int price = acies_unit_get_price (draft->game, draft->army, reading->unit);
  int figure = reading->n_figures > 0 ? reading->figures[0] : 0;
  int count = 1;

  if (reading->counted)
    {
      draft->seen.counts_lead++;
      return TRUE;
    }
  if (reading->n_figures > 1)
    count = count_from_figures (reading, price);
  else if (reading->n_figures == 1 && reading->price == 0)
    {
      draft->seen.counts_lead += figure == price ? 1 : -1;
      if (draft->known.counts_lead <= 0 || price == 1 || figure <= price / 2)
        count = figure;
      else if (ABS (figure - price) > 1)
        count = -1;
    }
  else if (reading->n_figures == 1)
    count = reading->each || figure != price || (gint64) figure * price == reading->price
                ? figure
                : reading->price / MAX (price, 1);
  else if (price > 0 && reading->price >= 2 * price)
    count = -1;
  reading->unit->count = (guint) MAX (count, 0);
  return count >= 0;
}

/* Reads what follows a row's troops: "…, with the general". */
static gboolean
read_passenger (AciesDraft *draft, AciesSpan span, guint at, const AciesTroopReading *row)
{
  g_auto (AciesGeneralReading) reading = acies_read_general (skip (span, at));
  gboolean included = reading.general->grade == NULL || acies_span_term (span, at - 1, "in") > 0
                      || acies_set_has (reading.general->options, ACIES_OPTION_INCLUDED);

  for (guint i = at; i < span.n && !row->counted; i++)
    if (acies_span_figure (span, i) > 0 && span.words[i].before != '=')
      return FALSE;
  if (!reading.clear || reading.count != 1)
    return FALSE;
  if (included)
    acies_set_add (&reading.general->options, ACIES_OPTION_INCLUDED);
  acies_draft_add_general (draft, &reading, NULL, included ? row->unit : NULL);
  return TRUE;
}

static gboolean
read_item (AciesDraft *draft, AciesSpan span, const char *text)
{
  guint at = acies_span_find_general (span);
  g_auto (AciesTroopReading) row = acies_read_troop (acies_span_slice (span, 0, at));

  if (row.unit->troop == NULL)
    {
      g_auto (AciesGeneralReading) reading = acies_read_general (span);

      if (reading.clear)
        acies_draft_add_general (draft, &reading, text, NULL);
      return reading.clear;
    }
  if (!row.clear || !settle_count (draft, &row))
    return FALSE;
  if (row.unit->count == 0)
    return TRUE;
  if (at < span.n && !read_passenger (draft, span, at, &row))
    return FALSE;
  acies_draft_add_unit (draft, g_steal_pointer (&row.unit));
  return TRUE;
}

static gboolean
is_item (AciesSpan span)
{
  return acies_span_find_general (span) < span.n || acies_span_names_troop (span);
}

static gboolean
begins_item (AciesSpan span, guint at)
{
  const AciesWord *word = &span.words[at];

  if (word->depth > span.words[0].depth || acies_span_number (span, at, "count-") < 0
      || acies_span_breaks (span, at + 1) || acies_span_term (span, at + 1, "points") > 0
      || acies_span_match (span, at, ACIES_KIND_OPTION, NULL) != NULL)
    return FALSE;
  if (acies_span_breaks (span, at))
    return word->before != '=' && word->before != '@';
  return acies_span_term (span, at - 1, "and") > 0;
}

/* Whether the words before @at can stand alone: a name before a colon cannot. */
static gboolean
ends_item (AciesSpan span, guint at)
{
  AciesSpan left = acies_span_slice (span, 0, at);

  if (is_graded_general (left))
    return TRUE;
  return strchr (",;+&", span.words[at].before) != NULL && is_item (left);
}

/* "2 knights, 4 spearmen and 2 bowmen" is three items. Returns the length of the first. */
static guint
measure_item (AciesSpan span)
{
  for (guint at = 1; at < span.n; at++)
    {
      guint end = at + 1;

      if (!begins_item (span, at))
        continue;
      while (end < span.n && !begins_item (span, end))
        end++;

      AciesSpan next = acies_span_slice (span, at, end);
      g_auto (AciesTroopReading) row = acies_read_troop (next);
      gboolean only_traits =
          row.unit->troop == NULL && !acies_span_match (next, 1, ACIES_KIND_GRADE, NULL);

      for (guint i = 1; only_traits && i < next.n; i++)
        only_traits = next.words[i].number >= 0
                      || (next.words[i].key != NULL
                          && !acies_word_is (&next.words[i], ACIES_KIND_BIT (ACIES_KIND_TROOP)));
      if (!only_traits && ends_item (span, at))
        return at;
    }
  return span.n;
}

/* @text is the whole line where @span is, and otherwise NULL. */
static void
read_items (AciesDraft *draft, AciesSpan span, const char *text)
{
  while (span.n > 0)
    {
      AciesSpan item = acies_span_slice (span, 0, measure_item (span));
      g_autofree char *words = acies_span_dup_text (item);

      text = item.n == span.n ? text : NULL;
      if (!read_item (draft, item, text != NULL ? text : words))
        acies_draft_add_unread (draft, text != NULL ? text : words, speaks_of_general (item));
      span = skip (span, item.n);
    }
}

/* The words that a command's number takes at @at: "2", "II", "2nd", "second", "two", "#2". */
static guint
match_place (AciesSpan span, guint at, int *number)
{
  guint sign = acies_span_term (span, at, "label-number");

  *number = MAX (acies_span_number (span, at + sign, "place-"),
                 acies_span_number (span, at + sign, "count-"));
  if (*number < 0 || acies_span_figure (span, at + sign) > 1)
    return 0;
  return sign + 1 + acies_span_term (span, at + sign + 1, "ordinal");
}

typedef struct
{
  guint n; /* Zero where there is no heading. */
  int number;
  AciesSpan name;
} Heading;

static Heading
match_heading (AciesSpan span)
{
  Heading heading = { 0 };
  guint word = acies_span_term (span, 0, "command");
  guint place = match_place (span, word, &heading.number);
  guint clause = 1;

  while (!acies_span_breaks (span, clause))
    clause++;
  if (word == 0 && place > 0 && clause > place)
    word = acies_span_term (span, place, "command");
  if (word > 0 && place > 0)
    return (Heading){ word + place, heading.number };
  if (place == clause && span.words[0].number < 0 && acies_span_number (span, 0, "place-") > 0
      && (clause == span.n || span.words[clause].before == ':' || speaks_of_general (span)
          || is_graded_general (skip (span, place))))
    return (Heading){ place, heading.number };
  if (word == clause)
    return (Heading){ word };
  /* A "struttura di comando" is bought, and heads nothing. */
  if (clause <= LONGEST_HEADING && span.words[0].number < 0
      && ((acies_span_term (span, clause - 1, "command") > 0
           && !acies_span_is_in_troop (span, clause - 1))
          || acies_span_term (span, 0, "position") == clause))
    return (Heading){ clause, 0, acies_span_slice (span, 0, clause) };
  return (Heading){ 0 };
}

/* Whether words after a heading, which are neither troops nor a general, can only be its name. */
static gboolean
is_command_name (AciesSpan span)
{
  g_auto (AciesGeneralReading) reading = acies_read_general (span);

  for (guint i = 0; i < span.n; i++)
    if (acies_span_is_misspelt (span, i, ACIES_GENERAL_BITS))
      return FALSE;
  return !reading.clear && !is_item (span) && acies_span_number (span, 0, "count-") < 0;
}

static void
read_heading (AciesDraft *draft, AciesSpan span, Heading heading)
{
  AciesSpan rest = skip (span, heading.n);
  g_autofree char *name = NULL;

  if (rest.n > 0 && rest.words[0].quoted && !acies_span_breaks (span, heading.n))
    {
      heading.name = acies_span_slice (rest, 0, 1);
      rest = skip (rest, 1);
    }
  if (heading.name.n > 0)
    name = acies_span_dup_text (heading.name);
  acies_draft_enter (draft, heading.number, name);

  /* "Allied corps", "CinC's command". */
  g_auto (AciesGeneralReading) hint = acies_read_general (heading.name);
  g_clear_pointer (&hint.general->name, g_free);
  if (hint.clear && draft->current->command->general == NULL)
    acies_draft_add_general (draft, &hint, name, NULL);

  while (acies_span_figure (rest, 0) > 1 && acies_span_breaks (rest, acies_span_figure (rest, 0)))
    rest = skip (rest, acies_span_figure (rest, 0));
  while (rest.n > 1 && acies_span_figure (rest, rest.n - 2) == 2 && !is_item (rest))
    rest = acies_span_slice (rest, 0, rest.n - 2);
  if (rest.n == 0 || acies_span_figure (rest, 0) == rest.n)
    return;
  if (is_command_name (rest))
    acies_name_append (&draft->current->command->name, rest);
  else
    read_items (draft, rest, NULL);
}

void
acies_draft_read_command (AciesDraft *draft, AciesSpan span)
{
  Heading heading = match_heading (span);

  if (heading.n == 0)
    heading.n = match_place (span, 0, &heading.number);
  if (heading.n == 0 && speaks_of_general (span) && span.words[0].key != NULL)
    {
      g_auto (AciesGeneralReading) reading = acies_read_general (span);

      if (reading.general->grade != NULL)
        {
          read_heading (draft, span, (Heading){ 0 });
          return;
        }
    }
  read_heading (draft, span, heading.n > 0 ? heading : (Heading){ span.n, 0, span });
}

/* Whether a line ahead of the first command is about the army, and not an attempt at an item. */
static gboolean
is_title (const AciesDraft *draft, AciesSpan span)
{
  g_auto (AciesTroopReading) row = acies_read_troop (span);
  g_auto (AciesGeneralReading) general = acies_read_general (span);
  gboolean is_year = acies_span_term (span, 1, "bc") > 0 || acies_span_term (span, 1, "ad") > 0;
  guint near = 0;
  guint far = 0;

  if ((general.clear && general.titled) || (row.counted && row.unit->troop != NULL)
      || (row.counted && row.unit->count <= LARGEST_LEADING_COUNT && !is_year))
    return FALSE;
  for (guint i = 0; i < span.n; i++)
    {
      guint kinds = ACIES_TROOP_BITS | ACIES_TRAIT_BITS | ACIES_GENERAL_BITS;

      if (span.words[i].number >= 0 || (i > 0 && acies_span_figure (span, i - 1) > 1))
        continue;
      if (acies_word_is (&span.words[i], kinds) || acies_span_is_misspelt (span, i, kinds))
        near++;
      else if (acies_span_term (span, i, "filler") == 0)
        far++;
    }
  if (far == 0)
    return near == 0;
  return draft->known.headed || !is_item (span);
}

/* The "1." or "a)" of a numbered list. */
static gboolean
has_bullet (AciesSpan span)
{
  const AciesWord *word = &span.words[0];

  return span.n > 1 && word->end - word->start <= 2 && word->depth == 0 && !word->quoted
         && (word->end[0] == '.' || word->end[0] == ')') && g_ascii_isspace (word->end[1])
         && (word->number >= 0 || word->end - word->start == 1);
}

/* "3. Bowmen" is one unit in a numbered list, and may be three anywhere else. */
static gboolean
follows_bullets (AciesDraft *draft, int bullet, AciesSpan rest)
{
  gboolean follows = bullet <= 1 || bullet == draft->bullet + 1;
  g_auto (AciesTroopReading) row = acies_read_troop (rest);

  draft->bullet = bullet;
  return follows || row.counted || row.n_figures > 0 || row.unit->troop == NULL;
}

static gboolean
says_total (AciesSpan span)
{
  for (guint i = 0; i < span.n; i++)
    if (acies_span_term (span, i, "label-total") > 0
        || acies_span_term (span, i, "label-derived") > 1
        || (acies_span_term (span, i, "label-derived") > 0
            && acies_span_term (span, i, "units") == 0))
      return TRUE;
  return FALSE;
}

void
acies_draft_read_line (AciesDraft *draft, const char *text)
{
  g_autoptr (AciesLine) line = acies_line_new (draft->game, text);
  AciesSpan span = line->span;

  if (span.n == 0 || acies_span_term (span, 0, "train") == span.n
      || acies_draft_read_fields (draft, span))
    return;
  if (line->too_long)
    {
      acies_draft_add_unread (draft, text, FALSE);
      return;
    }

  Heading heading = match_heading (span);
  if (heading.n == 0 && has_bullet (span))
    {
      span = skip (span, 1);
      heading = match_heading (span);
      if (!follows_bullets (draft, line->span.words[0].number, span))
        {
          acies_draft_add_unread (draft, text, FALSE);
          return;
        }
    }
  if ((says_total (span) || (draft->started && heading.n == 0))
      && acies_draft_read_sums (draft, span) && heading.number == 0)
    return;
  if (heading.n > 0)
    read_heading (
        draft, says_total (span) && !is_item (span) ? acies_span_slice (span, 0, heading.n) : span,
        heading);
  else if (!draft->started && is_title (draft, span))
    {
      /* "56. Numidian" */
      if (span.n < line->span.n && line->span.words[0].number > 1)
        acies_set_text (&draft->army->list_number, line->span.words[0].text);
      acies_draft_read_title (draft, span, text);
    }
  else
    read_items (draft, span, text);
}
