#include "rules/acies-attempt-private.h"
#include "rules/acies-language.h"
#include "rules/acies-ratings.h"
#include "rules/acies-troops.h"

/* Each troop whose words are all in the line, in any order, is tried against the rest of it. The
 * one that explains most wins; what it leaves must then be plainly a name. */

static void
attempt_clear (Attempt *attempt)
{
  g_clear_pointer (&attempt->unit, acies_unit_free);
  g_clear_pointer (&attempt->refused, g_strfreev);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Attempt, attempt_clear)

static gboolean
is_free (const Attempt *attempt, guint at, const AciesPhrase *phrase)
{
  for (guint i = 0; phrase != NULL && i < phrase->n; i++)
    if (attempt->roles[at + i] != ROLE_LEFT)
      return FALSE;
  return phrase != NULL;
}

/* Takes the phrase's first word at @anchor, and each of the others as near to it as it comes. */
static gboolean
place_troop (Attempt *attempt, guint anchor)
{
  attempt->first = attempt->last = anchor;
  attempt->roles[anchor] = ROLE_TROOP;
  for (guint k = 1; k < attempt->phrase->n; k++)
    {
      int best = -1;
      int wanted = (int) (anchor + k);

      for (int i = 0; i < (int) attempt->span.n; i++)
        if (attempt->roles[i] == ROLE_LEFT && attempt->span.words[i].key == attempt->phrase->keys[k]
            && (best < 0 || ABS (i - wanted) < ABS (best - wanted)))
          best = i;
      if (best < 0)
        return FALSE;
      attempt->roles[best] = ROLE_TROOP;
      attempt->first = MIN (attempt->first, (guint) best);
      attempt->last = MAX (attempt->last, (guint) best);
    }
  return TRUE;
}

static gboolean
has_rival (const AciesGame *game, char *const *options, const char *id)
{
  const char *group = acies_entry_text (acies_game_find (game, ACIES_KIND_OPTION, id), "group");

  for (; group != NULL && options != NULL && *options != NULL; options++)
    {
      const AciesEntry *other = acies_game_find (game, ACIES_KIND_OPTION, *options);

      if (!g_str_equal (*options, id) && g_strcmp0 (acies_entry_text (other, "group"), group) == 0)
        return TRUE;
    }
  return FALSE;
}

static void
take_trait (Attempt *attempt, const AciesEntry *trait)
{
  const AciesEntry *troop = attempt->phrase != NULL ? attempt->phrase->troop : NULL;
  AciesUnit *unit = attempt->unit;

  if (trait->kind == ACIES_KIND_QUALITY)
    {
      const char *id =
          trait == acies_game_get_usual (attempt->game, trait->kind) ? NULL : trait->id;

      attempt->doubt |= attempt->has_quality && g_strcmp0 (unit->quality, id) != 0;
      attempt->has_quality = TRUE;
      acies_set_text (&unit->quality, id);
      return;
    }
  if (acies_set_has (acies_entry_words (troop, "innate"), trait->id))
    return;
  if (acies_entry_child (troop, ACIES_KIND_OPTION, trait->id) == NULL
      && !acies_entry_flag (trait, "universal"))
    attempt->cost += 10;
  attempt->has_rivals |= has_rival (attempt->game, unit->options, trait->id);
  acies_set_add (&unit->options, trait->id);
}

const AciesPhrase *
acies_attempt_find_trait (const Attempt *attempt, guint at)
{
  static const AciesKind kinds[] = { ACIES_KIND_OPTION, ACIES_KIND_QUALITY };

  for (gsize k = 0; k < G_N_ELEMENTS (kinds); k++)
    {
      const AciesPhrase *phrase = acies_span_match (attempt->span, at, kinds[k], NULL);

      if (is_free (attempt, at, phrase))
        return phrase;
    }
  return NULL;
}

static gboolean
is_own_word (const AciesVocabulary *vocabulary, const AciesEntry *troop, const AciesKey *key)
{
  const AciesEntry *negation = acies_game_find (vocabulary->game, ACIES_KIND_TERM, "not");

  for (guint i = 0; key != NULL && i < vocabulary->troops->len; i++)
    {
      const AciesPhrase *phrase = vocabulary->troops->pdata[i];

      for (guint k = 0; phrase->entry == troop && k < phrase->n; k++)
        /* A camp that may be "non fortifié" is not said again by "fortifié". */
        if (phrase->keys[k] == key
            && (k == 0 || !acies_game_calls (vocabulary->game, negation, phrase->texts[k - 1])))
          return TRUE;
    }
  return FALSE;
}

/* Marks words that say again what the troop is: "Cretan archers (light infantry)", "Pikemen HI". */
static void
mark_echo (Attempt *attempt, guint at)
{
  const AciesEntry *troop = attempt->phrase->troop;
  const AciesPhrase *offer = acies_span_match (attempt->span, at, ACIES_PHRASE_OFFER, troop);
  const AciesPhrase *category = acies_span_match (attempt->span, at, ACIES_KIND_CATEGORY, NULL);

  if (is_free (attempt, at, offer))
    {
      take_trait (attempt, offer->entry);
      acies_attempt_mark (attempt, at, offer->n, ROLE_ECHO);
    }
  else if (is_free (attempt, at, category)
           && g_strcmp0 (category->entry->id, acies_entry_text (troop, "category")) == 0)
    acies_attempt_mark (attempt, at, category->n, ROLE_ECHO);
  else if (is_own_word (attempt->span.vocabulary, troop, attempt->span.words[at].key))
    acies_attempt_mark (attempt, at, 1, ROLE_ECHO);
}

/* "(E)", or "Med" after the troop. The El of "El Cid" is none. */
static const AciesEntry *
find_short_quality (const Attempt *attempt, guint at)
{
  AciesSpan span = attempt->span;
  gboolean ends = acies_span_breaks (span, at + 1);

  /* The Italian for "and" is no E. */
  if (!ends && acies_span_term (span, at, "and") > 0)
    return NULL;
  if (attempt->phrase == NULL || (at < attempt->last && !(ends && acies_span_breaks (span, at)))
      || (!ends && acies_attempt_find_trait (attempt, at + 1) == NULL))
    return NULL;
  return acies_span_expand_quality (span, at);
}

static void
mark_word (Attempt *attempt, guint at)
{
  AciesSpan span = attempt->span;
  guint negation = acies_span_term (span, at, "not");
  const AciesPhrase *trait = acies_attempt_find_trait (attempt, at + negation);
  const AciesEntry *quality = find_short_quality (attempt, at);
  guint spare = MAX (acies_span_term (span, at, "filler"), acies_span_term (span, at, "units"));

  if (trait != NULL)
    {
      if (negation > 0)
        acies_set_add (&attempt->refused, trait->entry->id);
      else
        take_trait (attempt, trait->entry);
      acies_attempt_mark (attempt, at, negation + trait->n, ROLE_TRAIT);
    }
  else if (negation > 0)
    attempt->doubt = TRUE;
  else if (quality != NULL)
    {
      /* In "Elephants, El" and "MC Med" it may only say the troop again. */
      attempt->doubt |=
          attempt->phrase->n == 1
          && is_own_word (span.vocabulary, attempt->phrase->troop, span.words[at].key);
      take_trait (attempt, quality);
      acies_attempt_mark (attempt, at, 1, ROLE_TRAIT);
    }
  else if (spare > 0)
    acies_attempt_mark (attempt, at, spare, ROLE_SPARE);
  else if (attempt->phrase != NULL)
    mark_echo (attempt, at);
}

gboolean
acies_attempt_shares_clause (const Attempt *attempt, guint at)
{
  for (guint i = attempt->first; i <= attempt->last; i++)
    if (attempt->roles[i] == ROLE_TROOP
        && attempt->span.words[i].clause == attempt->span.words[at].clause)
      return TRUE;
  return FALSE;
}

static void
mark_rest (Attempt *attempt)
{
  const AciesPhrase *phrase = attempt->phrase;
  AciesSpan span = attempt->span;

  attempt->unit = phrase != NULL ? acies_phrase_new_unit (phrase) : acies_unit_new (NULL, 1);
  for (guint i = 0; i < span.n; i++)
    if (attempt->roles[i] == ROLE_LEFT)
      mark_word (attempt, i);

  for (guint i = 0; phrase != NULL && i < span.n; i++)
    {
      /* "Some javelin and some sling" is plain, but "some elite" needs a number. */
      if (attempt->roles[i] == ROLE_LEFT && acies_span_term (span, i, "or") > 0)
        {
          attempt->doubt |= !attempt->has_rivals;
          attempt->roles[i] = ROLE_SPARE;
        }
      if (attempt->roles[i] == ROLE_LEFT)
        attempt->cost += acies_attempt_shares_clause (attempt, i) ? 1100 : 1000;
    }
  if (phrase != NULL)
    attempt->cost += (int) (attempt->last - attempt->first + 1 - phrase->n) * 2;
}

/* Leaves in @best the cheapest attempt, in doubt if another troop does as well. */
static void
try_troop (Attempt *best, const Attempt *blank, const AciesPhrase *phrase, guint anchor)
{
  g_auto (Attempt) attempt = *blank;

  attempt.phrase = phrase;
  if (!place_troop (&attempt, anchor))
    return;
  mark_rest (&attempt);
  if (best->unit == NULL || attempt.cost < best->cost)
    {
      Attempt loser = *best;

      *best = attempt;
      attempt = loser;
    }
  else if (attempt.cost == best->cost && phrase->troop != best->phrase->troop)
    best->doubt = TRUE;
}

/* A line's sum stands in for a cost where the game has no price. */
static void
read_profile (const Attempt *attempt, AciesTroopReading *reading)
{
  AciesUnit *unit = attempt->unit;
  const AciesEntry *star = acies_game_find_star (attempt->game);
  int shares = reading->each ? 1 : (int) MAX (unit->count, 1);

  for (guint i = 0; i < attempt->span.n; i++)
    {
      const AciesWord *word = &attempt->span.words[i];

      acies_ratings_merge (&unit->ratings, word->ratings);
      if (word->notes != NULL)
        acies_set_text (&unit->notes, word->notes);
      if (word->starred && star != NULL)
        acies_set_add (&unit->options, star->id);
    }
  /* Lists print a unit's cost after its profile. */
  if (reading->price == 0 && reading->n_figures == 1 && unit->ratings != NULL)
    reading->price = reading->figures[0] * shares;
  if (reading->price > 0 && reading->price % shares == 0
      && acies_ratings_get (unit->ratings, ACIES_RATING_COST) == NULL
      && acies_entry_figure (attempt->phrase->troop, "price") == NULL
      && acies_game_find (attempt->game, ACIES_KIND_FIELD, ACIES_RATING_COST) != NULL)
    {
      g_autofree char *cost = g_strdup_printf ("%d", reading->price / shares);

      acies_ratings_set (&unit->ratings, ACIES_RATING_COST, cost);
    }
}

static AciesTroopReading
read_troop (AciesSpan span, gboolean with_usual)
{
  Attempt blank = { span, span.vocabulary->game };
  AciesTroopReading reading = { 0 };

  acies_attempt_mark_names (&blank);
  acies_attempt_mark_numbers (&blank);

  g_auto (Attempt) best = blank;
  for (guint i = 0; i < span.n; i++)
    {
      const AciesKey *key = blank.roles[i] == ROLE_LEFT ? span.words[i].key : NULL;

      for (guint k = 0; key != NULL && k < key->phrases->len; k++)
        if (((AciesPhrase *) key->phrases->pdata[k])->kind == ACIES_KIND_TROOP)
          try_troop (&best, &blank, key->phrases->pdata[k], i);
    }
  if (best.phrase == NULL)
    mark_rest (&best);
  acies_attempt_read_numbers (&best, &reading);
  if (best.phrase != NULL)
    {
      acies_attempt_read_name (&best);
      read_profile (&best, &reading);
      if (with_usual)
        acies_unit_add_usual_options (best.game, best.unit, best.refused);
    }
  reading.clear = best.phrase != NULL && !best.doubt;
  reading.unit = g_steal_pointer (&best.unit);
  return reading;
}

AciesTroopReading
acies_read_troop (AciesSpan span)
{
  return read_troop (span, TRUE);
}

AciesTroopReading
acies_read_troop_as_typed (AciesSpan span)
{
  return read_troop (span, FALSE);
}

void
acies_troop_reading_clear (AciesTroopReading *reading)
{
  g_clear_pointer (&reading->unit, acies_unit_free);
}

gboolean
acies_span_names_troop (AciesSpan span)
{
  g_auto (AciesTroopReading) reading = acies_read_troop (span);

  return reading.unit->troop != NULL;
}

gboolean
acies_span_describes (AciesSpan span, const AciesUnit *unit)
{
  const AciesEntry *troop = acies_unit_get_troop (span.vocabulary->game, unit);
  AciesPhrase phrase = { ACIES_KIND_TROOP, troop, troop };
  g_auto (Attempt) attempt = { span, span.vocabulary->game, &phrase };
  g_autofree char *name = acies_word_fold (unit->name != NULL ? unit->name : "", -1);

  if (troop == NULL)
    return FALSE;
  acies_attempt_mark_names (&attempt);
  acies_attempt_mark_numbers (&attempt);
  mark_rest (&attempt);
  for (guint i = 0; i < span.n; i++)
    {
      g_autofree char *word = acies_word_fold (span.words[i].text, -1);
      const AciesPhrase *variant = acies_span_match (span, i, ACIES_KIND_TROOP, troop);

      if (attempt.roles[i] != ROLE_LEFT || acies_span_number (span, i, "count-") > 0)
        continue;
      if (variant == NULL && strstr (name, word) == NULL)
        return FALSE;
    }
  for (char **option = attempt.unit->options; option != NULL && *option != NULL; option++)
    if (!acies_set_has (unit->options, *option))
      return FALSE;
  return !attempt.has_quality || g_strcmp0 (attempt.unit->quality, unit->quality) == 0;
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
    if (!acies_set_has (refused, *id) && !has_rival (game, unit->options, *id))
      acies_set_add (&unit->options, *id);
}
