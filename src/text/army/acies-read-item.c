#include <glib/gi18n.h>

#include "rules/army/acies-prices.h"
#include "rules/army/acies-ratings.h"
#include "rules/army/acies-troops.h"
#include "text/army/acies-builder.h"
#include "text/army/acies-row-numbers.h"
#include "text/troops/acies-offer-search.h"

/* Reads one item of a list: a row of troops, perhaps with their general, or some generals. */

static const char *
describe_doubt (AciesDoubt doubt)
{
  switch (doubt)
    {
    case ACIES_DOUBT_WORD:
      return _ ("A word is misspelt, or does not go with the troop type.");
    case ACIES_DOUBT_NUMBER:
      return _ ("It is not clear how many units these are.");
    case ACIES_DOUBT_PART:
      return _ ("Some of these units differ from the rest, and it is not clear how many.");
    default:
      return _ ("It names no one troop type.");
    }
}

static void
add_doubt (AciesBuilder *builder, AciesSpan span, const char *cause, gboolean is_general)
{
  g_autofree char *text = acies_span_dup_source (span);

  acies_builder_add_unread (builder, text, cause, is_general);
}

static char *
describe_generals (const AciesBuilder *builder, const AciesGeneralReading *reading)
{
  AciesGeneral shown = *reading->general;

  if (shown.grade == NULL)
    shown.grade = (char *) acies_game_get_usual_id (builder->game, ACIES_KIND_GRADE);

  g_autofree char *kind = acies_general_describe (builder->game, &shown);
  g_autofree char *named = g_strjoin (" · ", kind, shown.name, NULL);
  if (reading->all)
    return g_strdup_printf (_ ("Each general: %s"), named);
  return reading->count > 1 ? g_strdup_printf ("%u × %s", reading->count, named)
                            : g_steal_pointer (&named);
}

static void
add_generals (AciesBuilder *builder, AciesSpan span, const AciesGeneralReading *reading,
              AciesUnit *host)
{
  g_autofree char *meaning = host != NULL && reading->general->grade == NULL
                                 ? g_strdup (_ ("Included in these troops"))
                                 : describe_generals (builder, reading);
  AciesReviewItem *item = acies_builder_record (builder, span, ACIES_FATE_USED, meaning);

  builder->reading->evidence += reading->general->grade != NULL;
  acies_builder_check_general_price (builder, reading, item);
  acies_builder_add_general (builder, reading, item, host);
}

static void
read_generals (AciesBuilder *builder, AciesSpan span)
{
  while (span.n > 0 && builder->error == NULL)
    {
      AciesSpan one = acies_span_slice (span, 0, acies_span_measure_general (span));
      g_auto (AciesGeneralReading) reading = acies_read_general (one);
      g_autofree char *text = acies_span_dup_source (one);

      reading.all &= one.n == span.n;
      if (!reading.clear)
        acies_builder_add_unread (builder, text,
                                  _ ("It is not clear what kind of general this is."), TRUE);
      else if (!acies_builder_take_answer (builder, text))
        add_generals (builder, one, &reading, NULL);
      span = acies_span_skip (span, one.n);
    }
}

static char *
describe_rows (const AciesBuilder *builder, const GPtrArray *rows)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < rows->len; i++)
    {
      g_autofree char *row = acies_builder_describe_row (builder, rows->pdata[i]);

      g_string_append_printf (text, "%s%s", i > 0 ? "; " : "", row);
    }
  return g_string_free (text, FALSE);
}

static gboolean
is_assumed (const AciesBuilder *builder, const AciesTroopReading *row)
{
  if (row->named.units == NULL)
    return FALSE;
  if (row->named.source == ACIES_NAME_LISTED)
    return row->ambiguous;
  return row->named.source == ACIES_NAME_PERIOD || !builder->request->own;
}

static void
remark_on_row (AciesBuilder *builder, const AciesTroopReading *row, AciesReviewItem *item)
{
  g_autofree char *passed = row->passed.n > 0 ? acies_span_dup_text (row->passed) : NULL;
  g_autofree char *other = row->other_troop.n > 0 ? acies_span_dup_text (row->other_troop) : NULL;
  g_autofree char *aside = row->aside.n > 0 ? acies_span_dup_text (row->aside) : NULL;

  if (row->halved)
    acies_review_item_remark (item, ACIES_RULE_GUESSED, "%s",
                              _ ("The weapons are shared out evenly among the units."));
  if (other != NULL)
    acies_review_item_remark (item,
                              acies_span_gap_has (row->other_troop, row->other_troop.n, "([:")
                                  ? NULL
                                  : ACIES_RULE_GUESSED,
                              _ ("“%s” is taken as their name, and not as their type."), other);
  if (passed != NULL)
    acies_review_item_remark (item, ACIES_RULE_GUESSED,
                              _ ("The first weapon is taken, and not “%s”."), passed);
  if (aside != NULL && acies_span_has_count_or_quality (row->aside))
    acies_review_item_remark (item, ACIES_RULE_SET_ASIDE, _ ("“%s” is taken for an aside."), aside);
  else if (aside != NULL)
    acies_review_add (builder->review, builder->line, aside, ACIES_FATE_SET_ASIDE, _ ("An aside"));
}

static void
weigh_row (AciesBuilder *builder, const AciesTroopReading *row)
{
  const AciesUnit *unit = row->unit;

  builder->reading->evidence += unit->ratings != NULL ? (int) g_strv_length (unit->ratings) : 0;
  if (row->named.units == NULL)
    builder->reading->evidence += (unit->quality != NULL) + row->coded;
  for (const char *p = unit->name; p != NULL; p = strchr (p + 1, ' '))
    builder->reading->loose_words++;
}

/* Returns: (transfer full) (element-type AciesUnit) */
static GPtrArray *
record_rows (AciesBuilder *builder, AciesSpan span, AciesTroopReading *row)
{
  gboolean added = (builder->known.reversed & ACIES_GUESS_PARTS_WITHIN) != 0;
  gboolean assumed = is_assumed (builder, row);

  if (assumed)
    row->unit->assumed =
        acies_span_dup_text (acies_span_slice (span, row->named.from, row->named.to));
  if (row->n_parts > 0 && !row->halved)
    builder->seen.guesses |= ACIES_GUESS_PARTS_WITHIN;

  GPtrArray *rows = acies_troop_reading_list_rows (builder->game, row, added);
  for (guint i = 0; row->named.units != NULL && i < rows->len; i++)
    acies_unit_ensure_profile (builder->game, rows->pdata[i]);
  acies_rows_take_stated_cost (builder->game, rows, row);

  g_autofree char *meaning = describe_rows (builder, rows);
  AciesReviewItem *item =
      acies_builder_record (builder, span, assumed ? ACIES_FATE_ASSUMED : ACIES_FATE_USED, meaning);
  acies_builder_check_row_numbers (builder, rows, row, item);
  remark_on_row (builder, row, item);
  weigh_row (builder, row);
  return rows;
}

/* In "2 knights (general)", where a game stars the troops that may hold him. */
static gboolean
is_star (const AciesBuilder *builder, AciesSpan span, guint at)
{
  guint n = acies_span_term (span, at, "general");

  return n > 0 && span.words[at].depth > 0 && acies_span_breaks (span, at)
         && acies_span_breaks (span, at + n) && acies_game_find_star (builder->game) != NULL;
}

/* Returns: where the words about the troops end, before "with the" or "one with a". */
static guint
find_troops_end (AciesSpan span, guint general)
{
  guint end = general;

  for (; end > 1 && end < span.n && !acies_span_breaks (span, end); end--)
    {
      const AciesWord *word = &span.words[end - 1];
      int count = acies_span_number (span, end - 1, "count-");
      gboolean counts_generals = (count == 1 || (count > 1 && end == general))
                                 && (acies_span_breaks (span, end - 1)
                                     || acies_span_term_before (span, end - 1, "in") > 0);

      if (word->tail != word->end || acies_span_names_troop (acies_span_slice (span, end - 1, end))
          || !(counts_generals || acies_span_term (span, end - 1, "filler") > 0))
        break;
    }
  return end;
}

/* Returns: where the words about the general begin, with his name in "…, Alexander (strategist)".
 */
static guint
find_general (AciesBuilder *builder, AciesSpan span)
{
  guint at = acies_span_find_general (span);
  guint from = at;

  if (at == span.n || span.words[at].depth == 0 || acies_span_match_grade (span, at) == NULL)
    return at;
  while (from > 0 && span.words[from - 1].key == NULL && span.words[from - 1].number < 0
         && !span.words[from - 1].quoted && (from == at || !acies_span_breaks (span, from)))
    from--;
  return from > 0 && span.words[from].before == ','
                 && !acies_builder_finds_troops (builder, acies_span_slice (span, from, at))
             ? from
             : at;
}

/* A typed profile may follow the words about the general. */
static void
take_later_profile (AciesSpan span, AciesUnit *unit)
{
  for (guint i = 0; i < span.n; i++)
    {
      acies_ratings_merge (&unit->ratings, span.words[i].ratings);
      if (span.words[i].notes != NULL)
        acies_set_text (&unit->notes, span.words[i].notes);
    }
}

/* Reads what follows a row's troops: "…, with the general". */
static AciesGeneralReading
read_passenger (AciesSpan span, guint end, guint at, const AciesTroopReading *row)
{
  AciesSpan words = acies_span_skip (span, at);
  AciesGeneralReading reading = acies_read_general (words);
  int count = acies_span_number (span, at - 1, "count-");

  if (reading.general->grade == NULL ? acies_span_term (words, 0, "led-by") == 0
                                     : acies_span_mentions (acies_span_slice (span, end, at), "in"))
    acies_set_add (&reading.general->options, ACIES_OPTION_INCLUDED);
  reading.clear &= reading.host.n == 0 || acies_span_describes (reading.host, row->unit);
  if (at > end && count > 1)
    {
      reading.clear &= reading.count == 1;
      reading.count = (guint) count;
      reading.all = FALSE;
    }
  reading.clear &= reading.count <= row->unit->count;
  for (guint i = 0; i < words.n && !row->counted; i++)
    reading.clear &= acies_span_figure (words, i) == 0 || words.words[i].before == '=';
  return reading;
}

static void
add_rows (AciesBuilder *builder, GPtrArray *rows)
{
  while (rows->len > 0)
    acies_builder_add_unit (builder, g_ptr_array_steal_index (rows, 0));
}

static void
read_led_row (AciesBuilder *builder, AciesSpan span, guint end, guint at, AciesTroopReading *row)
{
  g_auto (AciesGeneralReading) general = read_passenger (span, end, at, row);
  gboolean included = acies_set_has (general.general->options, ACIES_OPTION_INCLUDED);
  gboolean is_train =
      acies_troop_is_train (builder->game, acies_unit_get_troop (builder->game, row->unit));

  if (included && !is_train && !general.clear)
    {
      add_doubt (builder, span, _ ("It is not clear what kind of general this is."), FALSE);
      return;
    }

  g_autoptr (GPtrArray) rows = record_rows (builder, acies_span_slice (span, 0, end), row);
  acies_builder_drop_shared_price (builder, &general, rows);
  if (included && !is_train)
    add_generals (builder, acies_span_skip (span, end), &general, rows->pdata[rows->len - 1]);
  else
    read_generals (builder, acies_span_skip (span, end));
  add_rows (builder, rows);
}

static void
read_troops (AciesBuilder *builder, AciesSpan span, guint end, guint general,
             AciesTroopReading *row)
{
  take_later_profile (acies_span_skip (span, end), row->unit);
  if (!row->clear)
    add_doubt (builder, span, describe_doubt (row->doubt), FALSE);
  else if (!acies_builder_settle_count (builder, row))
    add_doubt (builder, span, describe_doubt (ACIES_DOUBT_NUMBER), FALSE);
  else if (row->unit->count == 0)
    acies_builder_record (builder, span, ACIES_FATE_SET_ASIDE, _ ("Its count is 0"));
  else if (general < span.n)
    read_led_row (builder, span, end, general, row);
  else
    {
      g_autoptr (GPtrArray) rows = record_rows (builder, span, row);

      add_rows (builder, rows);
    }
}

/* Reads the row with the words for the general as its star, which is all that they mean. */
static void
read_starred (AciesBuilder *builder, AciesSpan span, guint at)
{
  g_autofree AciesWord *words = g_memdup2 (span.words, span.n * sizeof (AciesWord));
  AciesSpan starred = { span.vocabulary, words, span.n };
  g_autoptr (AciesLine) filler =
      acies_line_new (builder->game, acies_term (builder->game, "units"));

  for (guint i = at; i < at + acies_span_term (span, at, "general"); i++)
    {
      words[i].key = filler->span.words[0].key;
      words[i].starred = TRUE;
    }

  g_auto (AciesTroopReading) row = acies_read_named_troop (starred, builder->names);
  read_troops (builder, starred, span.n, span.n, &row);
}

void
acies_builder_read_item (AciesBuilder *builder, AciesSpan span)
{
  g_autofree char *text = builder->request->answers != NULL ? acies_span_dup_source (span) : NULL;
  guint general = find_general (builder, span);
  guint end = find_troops_end (span, general);
  AciesSpan troops = acies_span_slice (span, 0, end);
  /* A general may bear the name of a people: "Thracians, competent". */
  gboolean named = acies_span_measure_count (span, 0) > 0
                   || (general == span.n && !acies_span_is_graded_general (span));
  g_auto (AciesTroopReading) row = acies_read_named_troop (troops, named ? builder->names : NULL);

  if (text != NULL && acies_builder_take_answer (builder, text))
    return;
  if (row.unit->troop != NULL && general < span.n && is_star (builder, span, general))
    read_starred (builder, span, general);
  else if (row.unit->troop != NULL)
    read_troops (builder, span, end, general, &row);
  else if (row.counted && general > 1 + acies_span_measure_count (span, 0) && row.unit->name != NULL
           && !acies_span_is_graded_general (span))
    add_doubt (builder, span, describe_doubt (ACIES_DOUBT_TROOP), FALSE);
  else
    {
      g_auto (AciesGeneralReading) reading = acies_read_general (span);

      if (reading.clear || acies_span_is_graded_general (span)
          || acies_span_speaks_of_general (span))
        read_generals (builder, span);
      else
        add_doubt (builder, span, describe_doubt (ACIES_DOUBT_TROOP), FALSE);
    }
}
