#include "rules/army/acies-ratings.h"
#include "rules/army/acies-troops.h"
#include "text/troops/acies-attempt-private.h"

/* Each troop whose words are all in the line, in any order, is tried against the rest of it. The
 * one that explains most wins; what it leaves must then be plainly a name. */

static void
attempt_clear (Attempt *attempt)
{
  acies_troop_reading_clear (&attempt->reading);
  g_clear_pointer (&attempt->refused, g_strfreev);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Attempt, attempt_clear)

static Attempt
begin (AciesSpan span, AciesNames *names)
{
  Attempt blank = { acies_span_slice (span, 0, ACIES_MAX_ROW_WORDS), span.vocabulary->game, names };

  acies_attempt_doubt (&blank, span.n > blank.span.n, ACIES_DOUBT_WORD);
  acies_attempt_mark_names (&blank);
  acies_attempt_mark_numbers (&blank);
  return blank;
}

/* Takes the phrase's first word at @anchor, and each of the others as near to it as it comes. */
static gboolean
place_phrase (Attempt *attempt, const AciesPhrase *phrase, guint anchor)
{
  attempt->first = attempt->last = anchor;
  attempt->n_troop_words = phrase->n;
  attempt->roles[anchor] = ROLE_TROOP;
  for (guint k = 1; k < phrase->n; k++)
    {
      int best = -1;
      int wanted = (int) (anchor + k);

      for (int i = 0; i < (int) attempt->span.n; i++)
        if (attempt->roles[i] == ROLE_LEFT && attempt->span.words[i].key == phrase->keys[k]
            && (best < 0 || ABS (i - wanted) < ABS (best - wanted)))
          best = i;
      if (best < 0)
        return FALSE;
      attempt->roles[best] = ROLE_TROOP;
      attempt->first = MIN (attempt->first, (guint) best);
      attempt->last = MAX (attempt->last, (guint) best);
    }
  attempt->cost += (int) (attempt->last - attempt->first + 1 - phrase->n) * 2;
  return TRUE;
}

/* Finishes @attempt, and swaps it with @best if it is cheaper. Returns: whether they tie. */
static gboolean
compete (Attempt *best, Attempt *attempt)
{
  acies_attempt_mark_parts (attempt);
  acies_attempt_mark_traits (attempt);
  if (best->troop != NULL && attempt->cost >= best->cost)
    return attempt->cost == best->cost;

  Attempt loser = *best;
  *best = *attempt;
  *attempt = loser;
  return FALSE;
}

static void
try_phrase (Attempt *best, const Attempt *blank, const AciesPhrase *phrase, guint anchor)
{
  g_auto (Attempt) attempt = *blank;

  attempt.troop = phrase->troop;
  if (!place_phrase (&attempt, phrase, anchor))
    return;
  attempt.reading.unit = acies_phrase_new_unit (phrase);
  /* Where lists print a code and then a name, "FP Warband" are FP. */
  attempt.cost -= blank->span.vocabulary->profiles != NULL && acies_attempt_is_coded (&attempt);
  if (compete (best, &attempt))
    acies_attempt_doubt (best, phrase->troop != best->troop, ACIES_DOUBT_TROOP);
}

static gboolean
mentions_option (AciesSpan span, char *const *ids)
{
  for (guint i = 0; ids != NULL && i < span.n; i++)
    {
      const AciesPhrase *option = acies_span_match (span, i, ACIES_KIND_OPTION, NULL);

      if (option != NULL && acies_set_has (ids, option->entry->id))
        return TRUE;
    }
  return FALSE;
}

/* A category and an option can name a troop between them, as "HI impetuous" does. */
static void
try_category (Attempt *best, const Attempt *blank, const AciesPhrase *phrase, guint anchor)
{
  const GPtrArray *troops = blank->game->entries[ACIES_KIND_TROOP];

  for (guint i = 0; i < troops->len; i++)
    {
      AciesPhrase implied = *phrase;

      implied.entry = implied.troop = troops->pdata[i];
      if (g_strcmp0 (acies_entry_text (implied.troop, "category"), phrase->entry->id) == 0
          && mentions_option (blank->span, acies_entry_words (implied.troop, "implied-by")))
        try_phrase (best, blank, &implied, anchor);
    }
}

static void
try_kind (Attempt *best, const Attempt *blank, AciesKind kind)
{
  for (guint i = 0; i < blank->span.n; i++)
    {
      const AciesKey *key = blank->roles[i] == ROLE_LEFT ? blank->span.words[i].key : NULL;

      for (guint k = 0; key != NULL && k < key->phrases->len; k++)
        if (((AciesPhrase *) key->phrases->pdata[k])->kind == kind)
          (kind == ACIES_KIND_TROOP ? try_phrase : try_category) (best, blank,
                                                                  key->phrases->pdata[k], i);
    }
}

/* Whether @match outranks the troop type of @typed, as "Cretan archers" outranks "archers". */
static gboolean
outranks (AciesNameMatch match, const Attempt *typed)
{
  if (typed->troop == NULL)
    return TRUE;
  if (match.from <= typed->first && typed->last < match.to)
    return match.to - match.from > typed->n_troop_words;
  return acies_attempt_is_weak (typed);
}

/* Most rows have a plain troop type, and need no names to be indexed. */
static gboolean
may_be_named (const Attempt *typed)
{
  if (typed->troop == NULL)
    return TRUE;
  for (guint i = 0; i < typed->span.n; i++)
    if (typed->roles[i] == ROLE_LEFT && typed->span.words[i].number < 0
        && (acies_attempt_is_weak (typed) || acies_attempt_shares_clause (typed, i)))
      return TRUE;
  return FALSE;
}

static void
try_meanings (Attempt *best, const Attempt *blank, AciesNameMatch match)
{
  for (guint i = 0; i < match.units->len; i++)
    {
      g_auto (Attempt) attempt = *blank;

      attempt.reading.unit = acies_unit_copy (match.units->pdata[i]);
      attempt.reading.named = match;
      attempt.troop = acies_unit_get_troop (blank->game, attempt.reading.unit);
      attempt.first = match.from;
      attempt.last = match.to - 1;
      attempt.n_troop_words = match.to - match.from;
      acies_attempt_mark (&attempt, match.from, attempt.n_troop_words, ROLE_NAME);
      if (compete (best, &attempt))
        best->reading.ambiguous = TRUE;
    }
}

static gboolean
has_known_leftover (const Attempt *attempt)
{
  for (guint i = 0; i < attempt->span.n; i++)
    if (attempt->roles[i] == ROLE_LEFT
        && (acies_word_is (&attempt->span.words[i], ACIES_TROOP_BITS | ACIES_TRAIT_BITS)
            || acies_span_is_misspelt (attempt->span, i, ACIES_TROOP_BITS | ACIES_TRAIT_BITS)))
      return TRUE;
  return FALSE;
}

static void
try_names (Attempt *best, const Attempt *blank)
{
  const guint8 *aside = memchr (blank->roles, ROLE_ASIDE, blank->span.n);
  AciesSpan span =
      acies_span_slice (blank->span, 0, aside != NULL ? (guint) (aside - blank->roles) : G_MAXUINT);
  AciesNameMatch match = acies_names_find (blank->names, span);
  g_auto (Attempt) named = *blank;

  if (match.units == NULL || !outranks (match, best))
    return;
  try_meanings (&named, blank, match);

  /* "Balearic slingers" are what their type says, so nothing is assumed. */
  const AciesUnit *typed = best->reading.unit;
  const AciesUnit *meant = named.reading.unit;
  if (best->troop == named.troop && g_strcmp0 (typed->quality, meant->quality) == 0
      && acies_set_equal (typed->options, meant->options) && !acies_attempt_is_weak (best)
      && !has_known_leftover (best))
    return;

  Attempt loser = *best;
  *best = named;
  named = loser;
}

static void
read_profile (Attempt *attempt)
{
  AciesUnit *unit = attempt->reading.unit;
  const AciesEntry *star = acies_game_find_star (attempt->game);

  for (guint i = 0; i < attempt->span.n; i++)
    {
      const AciesWord *word = &attempt->span.words[i];

      acies_ratings_merge (&unit->ratings, word->ratings);
      if (word->notes != NULL)
        acies_set_text (&unit->notes, word->notes);
      if (word->starred && star != NULL)
        acies_set_add (&unit->options, star->id);
    }
}

static AciesTroopReading
read_troop (AciesSpan span, AciesNames *names, gboolean with_usual)
{
  Attempt blank = begin (span, names);
  g_auto (Attempt) best = blank;

  try_kind (&best, &blank, ACIES_KIND_TROOP);
  if (best.troop == NULL || acies_attempt_is_weak (&best))
    try_kind (&best, &blank, ACIES_KIND_CATEGORY);
  if (names != NULL && may_be_named (&best))
    try_names (&best, &blank);
  if (best.troop == NULL)
    {
      best.reading.unit = acies_unit_new (NULL, 1);
      acies_attempt_doubt (&best, TRUE, ACIES_DOUBT_TROOP);
      acies_attempt_mark_traits (&best);
    }
  acies_attempt_read_numbers (&best);
  acies_attempt_settle_parts (&best);
  acies_attempt_read_name (&best);
  read_profile (&best);
  if (best.troop != NULL && with_usual)
    acies_unit_add_usual_options (best.game, best.reading.unit, best.refused);

  AciesTroopReading reading = best.reading;
  reading.coded = best.troop != NULL && acies_attempt_is_coded (&best);
  reading.clear = reading.doubt == ACIES_DOUBT_NONE;
  best.reading.unit = NULL;
  return reading;
}

AciesTroopReading
acies_read_troop (AciesSpan span)
{
  return read_troop (span, NULL, TRUE);
}

AciesTroopReading
acies_read_troop_as_typed (AciesSpan span)
{
  return read_troop (span, NULL, FALSE);
}

/* The troop's usual options are left for the row that uses the name. */
static AciesUnit *
read_meaning (AciesSpan span)
{
  g_auto (AciesTroopReading) reading = acies_read_troop_as_typed (span);

  return reading.clear ? g_steal_pointer (&reading.unit) : NULL;
}

AciesNames *
acies_names_new (const AciesGame *game, const AciesList *list, GKeyFile *answers)
{
  return acies_names_new_full (game, list, answers, read_meaning);
}

AciesTroopReading
acies_read_named_troop (AciesSpan span, AciesNames *names)
{
  return read_troop (span, names, TRUE);
}

void
acies_troop_reading_clear (AciesTroopReading *reading)
{
  g_clear_pointer (&reading->unit, acies_unit_free);
}

gboolean
acies_span_describes (AciesSpan span, const AciesUnit *unit)
{
  g_auto (Attempt) attempt = begin (span, NULL);
  g_autofree char *name = acies_text_fold (unit->name != NULL ? unit->name : "", -1);

  attempt.troop = acies_unit_get_troop (attempt.game, unit);
  if (attempt.troop == NULL || attempt.reading.aside.n > 0)
    return FALSE;
  attempt.reading.unit = acies_unit_new (unit->troop, 1);
  acies_attempt_mark_traits (&attempt);
  for (guint i = 0; i < attempt.span.n; i++)
    {
      g_autofree char *folded = acies_text_fold (span.words[i].text, -1);
      g_autofree char *word = acies_vocabulary_stem (span.vocabulary, folded);
      const AciesPhrase *variant = acies_span_match (span, i, ACIES_KIND_TROOP, attempt.troop);

      if (attempt.roles[i] != ROLE_LEFT || acies_span_number (span, i, "count-") > 0)
        continue;
      if (variant == NULL && strstr (name, word) == NULL && strstr (name, folded) == NULL)
        return FALSE;
    }
  for (char **option = attempt.reading.unit->options; option != NULL && *option != NULL; option++)
    if (!acies_set_has (unit->options, *option))
      return FALSE;
  return !attempt.has_quality || g_strcmp0 (attempt.reading.unit->quality, unit->quality) == 0;
}

AciesUnit *
acies_phrase_new_unit (const AciesPhrase *phrase)
{
  AciesUnit *unit = acies_unit_new (phrase->troop->id, 1);

  if (phrase->entry != phrase->troop)
    for (char *const *id = acies_entry_words (phrase->entry, "options"); id && *id; id++)
      acies_set_add (&unit->options, *id);
  return unit;
}

void
acies_unit_add_usual_options (const AciesGame *game, AciesUnit *unit, char *const *refused)
{
  const AciesEntry *troop = acies_unit_get_troop (game, unit);

  for (char *const *id = acies_entry_words (troop, "options"); id != NULL && *id != NULL; id++)
    if (!acies_set_has (refused, *id)
        && acies_options_find_rival (game, unit->options, *id) == NULL)
      acies_set_add (&unit->options, *id);
}
