#include <glib/gi18n.h>

#include "rules/army/acies-troops.h"
#include "text/army/acies-builder.h"

/* Cuts a sentence into its items: "2 knights, 4 spearmen and an elephant" has three. */

#define LONGEST_COMMAND_NUMBER 3

static gboolean
is_item (AciesBuilder *builder, AciesSpan span)
{
  return acies_span_find_general (span) < span.n || acies_builder_finds_troops (builder, span);
}

/* The number of words before @at that only join two items, such as "and" or "screened by". */
static guint
measure_joint (AciesSpan span, guint at)
{
  guint from = at;

  for (guint n = 1; n > 0 && from > 1; from -= MIN (n, from - 1))
    n = MAX (acies_span_term_before (span, from, "and"),
             acies_span_term_before (span, from, "joint"));
  return at - from;
}

/* Whether a count, or the "an" of "and an elephant", may begin another item at @at. */
static gboolean
may_begin (AciesSpan span, guint at)
{
  guint n = acies_span_measure_count (span, at);

  if (n == 0 && (span.words[at].before == ',' || measure_joint (span, at) > 0))
    n = acies_span_term (span, at, "article");
  return n > 0 && span.words[at].depth <= span.words[0].depth && !acies_span_breaks (span, at + n)
         && !acies_span_gap_has (span, at, "=@") && span.words[at - 1].end != span.words[at].start
         && acies_span_term (span, at + n, "points") + acies_span_term (span, at + n, "ordinal")
                == 0
         && acies_span_term_before (span, at, "of-which")
                    + acies_span_term_before (span, at, "times")
                == 0
         && acies_span_match (span, at, ACIES_KIND_OPTION, NULL) == NULL;
}

/* The words from @at up to the next place where an item may begin. */
static AciesSpan
slice_next (AciesSpan span, guint at)
{
  guint end = at + MAX (acies_span_measure_count (span, at), 1);

  while (end < span.n && end < at + ACIES_MAX_ROW_WORDS && !may_begin (span, end))
    end++;
  return acies_span_slice (span, at, end);
}

static guint
find_clause_end (AciesSpan span, guint at)
{
  while (!acies_span_breaks (span, ++at))
    ;
  return at;
}

/* In "4 light infantry, 2 bow, 2 sling" the bows are theirs, and no bowmen. */
static gboolean
lacks_weapon (AciesBuilder *builder, AciesSpan left, const AciesEntry *weapon)
{
  g_auto (AciesTroopReading) row = acies_read_troop_as_typed (left);
  const AciesEntry *troop = acies_unit_get_troop (builder->game, row.unit);

  return row.clear && row.unit->options == NULL && acies_entry_words (troop, "options") != NULL
         && acies_entry_child (troop, ACIES_KIND_OPTION, weapon->id) != NULL;
}

/* Whether @next, which begins with a count, only says more about some of the troops in @left. */
static gboolean
is_part (AciesBuilder *builder, AciesSpan left, AciesSpan next)
{
  guint n = MAX (acies_span_measure_count (next, 0), 1);
  AciesSpan clause = acies_span_slice (next, 0, find_clause_end (next, n));
  guint linked = n + acies_span_term (next, n, "in");
  const AciesPhrase *weapon = acies_span_match (next, linked, ACIES_KIND_OPTION, NULL);

  if (acies_span_find_general (next) < next.n && acies_span_match_grade (next, n) != NULL)
    return FALSE;
  if (acies_span_is_graded_general (left) && acies_span_is_graded_general (next))
    return FALSE;
  if (weapon != NULL && linked + weapon->n == clause.n
      && (linked > n || acies_span_measure_count (next, 0) == 0
          || lacks_weapon (builder, left, weapon->entry)))
    return TRUE;
  for (guint i = n; i < next.n; i++)
    if (next.words[i].number < 0 && next.words[i].key == NULL && i < clause.n)
      return FALSE;
  return !acies_builder_finds_troops (builder, next)
         && (!acies_word_is (&next.words[n], ACIES_KIND_BIT (ACIES_KIND_TROOP))
             || (acies_span_match (next, n, ACIES_KIND_QUALITY, NULL) != NULL
                 && acies_builder_finds_troops (builder, left)));
}

/* Whether the words in @left can stand alone before an item that begins at @at. A name before a
 * colon cannot. */
static gboolean
ends_item (AciesBuilder *builder, AciesSpan span, guint at, AciesSpan left, AciesSpan next)
{
  gboolean counted = acies_span_measure_count (left, 0) > 0 && !acies_span_breaks (left, 1);
  gboolean joined = left.n < at || acies_span_gap_has (span, at, ",;+&");

  if (acies_span_measure_count (next, 0) == 0 && !is_item (builder, next)
      && !acies_span_is_graded_general (next))
    return FALSE;
  if (acies_span_is_graded_general (left))
    return joined || acies_span_breaks (span, at) || acies_builder_finds_troops (builder, next);
  if (joined)
    return counted || is_item (builder, left);
  return counted && !acies_span_mentions (left, "chatter") && span.words[at - 1].ratings == NULL
         && is_item (builder, left) && acies_builder_finds_troops (builder, next);
}

static gboolean
has_trailing_count (AciesBuilder *builder, AciesSpan span)
{
  g_auto (AciesTroopReading) row = acies_read_named_troop (span, builder->names);

  return row.clear && acies_span_measure_count (span, 0) == 0 && (row.counted || row.n_figures > 0);
}

/* Where counts follow their troops: "Brilliant general, heavy cavalry x4, light infantry x2". */
static gboolean
begins_uncounted (AciesBuilder *builder, AciesSpan span, guint at)
{
  AciesSpan left = acies_span_slice (span, 0, at - measure_joint (span, at));
  guint end = find_clause_end (span, at);
  AciesSpan clause = acies_span_slice (span, at, end);

  if (span.words[at].depth > span.words[0].depth
      || !(left.n < at || acies_span_gap_has (span, at, ",;+&"))
      || acies_span_measure_count (span, at) > 0 || acies_span_term (span, at, "and") > 0
      || acies_span_term (span, at, "joint") > 0 || acies_span_term (span, at, "independent") > 0
      || acies_span_match (span, at, ACIES_KIND_OPTION, NULL) != NULL
      || !acies_span_names_troop (clause))
    return FALSE;

  g_auto (AciesGeneralReading) general = acies_read_general (left);
  g_auto (AciesTroopReading) row = acies_read_troop (clause);
  if (acies_troop_is_train (builder->game, acies_unit_get_troop (builder->game, row.unit)))
    return is_item (builder, left);
  if (general.clear && general.general->grade != NULL)
    return !acies_set_has (general.general->options, ACIES_OPTION_INCLUDED)
           && (row.counted || row.n_figures > 0 || acies_span_measure_count (span, end) > 0);
  return has_trailing_count (builder, left);
}

/* A named general after troops: "4 MC bow / Ardaric (competent) 4 HC". After only a comma he may
 * be with those troops, unless more follow him. */
static gboolean
begins_general (AciesBuilder *builder, AciesSpan span, guint at)
{
  gboolean parted = span.words[at].before == ';' || span.words[at].before == '|';

  if (span.words[at].depth > span.words[0].depth || span.words[at].key != NULL
      || span.words[at].number >= 0 || !(parted || span.words[at].before == ','))
    return FALSE;

  AciesSpan words = slice_next (span, at);
  g_auto (AciesGeneralReading) reading = acies_read_general (words);
  if (!reading.clear || reading.general->grade == NULL
      || !acies_builder_finds_troops (builder, acies_span_slice (span, 0, at)))
    return FALSE;

  /* "Ordinary" may be the quality of troops that have this name. */
  gboolean followed = at + words.n < span.n
                      && acies_builder_finds_troops (builder, acies_span_skip (span, at + words.n));
  gboolean sure = acies_span_find_general (words) < words.n;
  return parted
             ? followed || sure
             : followed && sure && !acies_set_has (reading.general->options, ACIES_OPTION_INCLUDED);
}

/* Returns: where the next item begins. */
static guint
find_next_item (AciesBuilder *builder, AciesSpan span)
{
  for (guint at = MAX (acies_span_measure_count (span, 0), 1);
       at < MIN (span.n, ACIES_MAX_ROW_WORDS); at++)
    {
      if (begins_uncounted (builder, span, at) || begins_general (builder, span, at))
        return at;
      if (!may_begin (span, at))
        continue;

      AciesSpan left = acies_span_slice (span, 0, at - measure_joint (span, at));
      AciesSpan next = slice_next (span, at);
      /* "With a brilliant general" is included in them. */
      if (acies_span_term_before (span, at, "in") > 0 && acies_span_find_general (next) <= 1)
        continue;
      if (!is_part (builder, left, next) && ends_item (builder, span, at, left, next))
        return at;
      at += MAX (acies_span_measure_count (span, at), 1) - 1;
    }
  return span.n;
}

/* The total in "…, 2 levy, 23 units in all". Returns: the words before it. */
static AciesSpan
read_closing_total (AciesBuilder *builder, AciesSpan span)
{
  for (guint at = 1; at < span.n; at++)
    {
      AciesSpan rest = acies_span_skip (span, at);

      if (span.words[at].depth == 0 && acies_span_gap_has (span, at, ",;")
          && rest.n <= ACIES_MAX_ROW_WORDS
          && (acies_span_match_terms (rest, 0, "label-derived") != NULL
              || acies_span_term (rest, 0, "in-all")
                         + acies_span_term_before (rest, rest.n, "in-all")
                     > 0)
          && acies_builder_read_totals (builder, rest, FALSE))
        return acies_span_slice (span, 0, at);
    }
  return span;
}

/* "The Ghaznavids are commanded by" names the army before its generals. */
static AciesSpan
read_opening (AciesBuilder *builder, AciesSpan span)
{
  guint at = acies_span_find_term (span, "led-by");
  AciesSpan before = acies_span_slice (span, 0, at);

  if (at == 0 || at == span.n || acies_span_measure_count (span, 0) > 0
      || acies_span_names_troop (before) || acies_span_find_general (before) < at)
    return span;
  while (before.n > 1 && acies_span_measure_lead_in (acies_span_skip (before, before.n - 1)) > 0)
    before.n--;
  if (builder->started || acies_span_measure_lead_in (before) == before.n)
    acies_builder_record (builder, before, ACIES_FATE_SET_ASIDE, _ ("Leads up to the generals"));
  else
    acies_builder_read_title (builder, before, TRUE);
  return acies_span_skip (span, at);
}

/* Goes to the command in "1 light infantry in the second corps", which must have had its heading.
 * Returns: the words before that. */
static AciesSpan
read_closing_command (AciesBuilder *builder, AciesSpan span)
{
  for (guint at = span.n - MIN (span.n, LONGEST_COMMAND_NUMBER); at < span.n; at++)
    {
      AciesCommandHeading heading = acies_span_match_numbered_command (acies_span_skip (span, at));
      guint end = at;

      while (end > 0 && acies_span_term_before (span, end, "filler") > 0)
        end -= acies_span_term_before (span, end, "filler");
      for (guint i = 0; at + heading.n == span.n && end < at && i < builder->commands->len; i++)
        {
          AciesBuilderCommand *command = builder->commands->pdata[i];

          if ((command->number > 0 ? command->number : (int) i + 1) != heading.number
              || !acies_builder_finds_troops (builder, acies_span_slice (span, 0, end)))
            continue;

          g_autofree char *label =
              acies_command_dup_label (builder->game, builder->army, command->command);
          acies_builder_record (builder, acies_span_skip (span, end), ACIES_FATE_USED, label);
          builder->current = command;
          return acies_span_slice (span, 0, end);
        }
    }
  return span;
}

static void
read_each_item (AciesBuilder *builder, AciesSpan span)
{
  guint lead_in = acies_span_measure_lead_in (span);
  if (lead_in > 0 && lead_in < span.n)
    {
      acies_builder_record (builder, acies_span_slice (span, 0, lead_in), ACIES_FATE_SET_ASIDE,
                            _ ("Leads up to the troops"));
      span = acies_span_skip (span, lead_in);
    }
  while (span.n > 0 && builder->error == NULL)
    {
      guint next = find_next_item (builder, span);

      acies_builder_read_item (
          builder,
          acies_span_slice (span, 0, next < span.n ? next - measure_joint (span, next) : next));
      span = acies_span_skip (span, next);
    }
}

void
acies_builder_read_items (AciesBuilder *builder, AciesSpan span)
{
  AciesBuilderCommand *current = builder->current;
  AciesSpan items = read_opening (builder, read_closing_total (builder, span));
  AciesSpan placed = read_closing_command (builder, items);

  read_each_item (builder, placed);
  if (placed.n < items.n)
    builder->current = current;
}
