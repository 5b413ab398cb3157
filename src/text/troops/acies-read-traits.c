#include "rules/army/acies-troops.h"
#include "rules/game/acies-language.h"
#include "text/troops/acies-attempt-private.h"

/* Reads the qualities and options in a row, and the words that only say its troop type again. */

/* What an attempt pays for a word that it cannot explain, and for an option that its troop lacks.
 */
#define COST_BESIDE_TROOP 1100
#define COST_ELSEWHERE 1000
#define COST_NOT_OFFERED 10

#define LONGEST_CODE 4

static gboolean
is_free (const Attempt *attempt, guint at, const AciesPhrase *phrase)
{
  for (guint i = 0; phrase != NULL && i < phrase->n; i++)
    if (attempt->roles[at + i] != ROLE_LEFT)
      return FALSE;
  return phrase != NULL;
}

static void
take_quality (Attempt *attempt, const AciesEntry *quality)
{
  AciesUnit *unit = attempt->reading.unit;
  const char *id =
      quality == acies_game_get_usual (attempt->game, ACIES_KIND_QUALITY) ? NULL : quality->id;

  acies_attempt_doubt (attempt, attempt->has_quality && g_strcmp0 (unit->quality, id) != 0,
                       ACIES_DOUBT_PART);
  attempt->has_quality = TRUE;
  acies_set_text (&unit->quality, id);
}

static void
add_weapon_part (AciesTroopReading *reading, const AciesEntry *option)
{
  reading->parts[reading->n_parts++] = (AciesRowPart){ .traits = { option }, .n_traits = 1 };
  reading->halved = TRUE;
}

/* Takes a second weapon at word @at as an alternative, or as that of some of the units. */
static gboolean
take_second_weapon (Attempt *attempt, guint at, guint n, const AciesEntry *option)
{
  AciesTroopReading *reading = &attempt->reading;
  AciesSpan joint = acies_span_slice (attempt->span, attempt->last_option_end, at);
  const char *rival = acies_options_find_rival (attempt->game, reading->unit->options, option->id);

  if (attempt->last_option == NULL || joint.n > 3)
    return FALSE;
  if (acies_span_mentions (joint, "or"))
    {
      reading->passed = acies_span_slice (attempt->span, at, at + n);
      return TRUE;
    }
  if (rival == NULL || reading->n_parts + 2 > ACIES_MAX_PARTS
      || (reading->n_parts > 0 && !reading->halved)
      || !(acies_span_mentions (joint, "and") || acies_span_mentions (joint, "some")
           || acies_span_gap_has (attempt->span, at, "/&+")))
    return FALSE;

  /* In "bow, sling and javelin" the first two are both in the unit by now. */
  for (char **id = reading->halved ? NULL : reading->unit->options;
       id != NULL && *id != NULL && reading->n_parts + 1 < ACIES_MAX_PARTS; id++)
    if (acies_options_find_rival (attempt->game, (char *[]){ *id, NULL }, option->id) != NULL)
      add_weapon_part (reading, acies_game_find (attempt->game, ACIES_KIND_OPTION, *id));
  add_weapon_part (reading, option);
  return TRUE;
}

static void
take_option (Attempt *attempt, guint at, guint n, const AciesEntry *option)
{
  AciesUnit *unit = attempt->reading.unit;
  const char *rival = acies_options_find_rival (attempt->game, unit->options, option->id);

  if (acies_set_has (acies_entry_words (attempt->troop, "innate"), option->id))
    return;
  if (acies_entry_child (attempt->troop, ACIES_KIND_OPTION, option->id) == NULL
      && !acies_entry_flag (option, "universal"))
    attempt->cost += COST_NOT_OFFERED;
  if (!take_second_weapon (attempt, at, n, option))
    {
      /* What is typed displaces what a name only implied. */
      if (rival != NULL && attempt->reading.named.units != NULL && attempt->last_option == NULL)
        {
          acies_unit_set_option (attempt->game, unit, option->id, TRUE);
          attempt->cost++;
        }
      acies_set_add (&unit->options, option->id);
    }
  attempt->last_option = option;
  attempt->last_option_end = at + n;
}

static void
take_trait (Attempt *attempt, guint at, guint n, const AciesEntry *trait)
{
  if (trait->kind == ACIES_KIND_QUALITY)
    take_quality (attempt, trait);
  else
    take_option (attempt, at, n, acies_game_find (attempt->game, trait->kind, trait->id));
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
  const AciesEntry *troop = attempt->troop;
  const AciesPhrase *offer = acies_span_match (attempt->span, at, ACIES_PHRASE_OFFER, troop);
  const AciesPhrase *category = acies_span_match (attempt->span, at, ACIES_KIND_CATEGORY, NULL);

  if (is_free (attempt, at, offer))
    {
      take_trait (attempt, at, offer->n, offer->entry);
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
  if (attempt->troop == NULL || (at < attempt->last && !(ends && acies_span_breaks (span, at)))
      || (!ends && acies_attempt_find_trait (attempt, at + 1) == NULL))
    return NULL;
  return acies_span_expand (span, at, ACIES_KIND_QUALITY);
}

static void
refuse_trait (Attempt *attempt, const AciesEntry *trait)
{
  AciesUnit *unit = attempt->reading.unit;

  acies_set_add (&attempt->refused, trait->id);
  acies_set_remove (&unit->options, trait->id);
  if (g_strcmp0 (unit->quality, trait->id) == 0)
    acies_set_text (&unit->quality, NULL);
}

static guint
measure_spare (const Attempt *attempt, guint at)
{
  AciesSpan span = attempt->span;
  /* "Elite ✓" says no more than "Elite". */
  guint tick =
      at > 0 && attempt->roles[at - 1] == ROLE_TRAIT ? acies_span_term (span, at, "yes") : 0;

  return MAX (tick,
              MAX (acies_span_term (span, at, "filler"), acies_span_term (span, at, "units")));
}

/* A "no" is only about the word straight after it. */
static gboolean
is_cut_off (AciesSpan span, guint at)
{
  return acies_span_breaks (span, at) || acies_span_gap_has (span, at, ".");
}

static void
mark_word (Attempt *attempt, guint at)
{
  AciesSpan span = attempt->span;
  guint negation = acies_span_term (span, at, "not");
  const AciesPhrase *trait = negation > 0 && is_cut_off (span, at + negation)
                                 ? NULL
                                 : acies_attempt_find_trait (attempt, at + negation);
  const AciesEntry *quality = find_short_quality (attempt, at);
  guint spare = measure_spare (attempt, at);

  if (trait != NULL)
    {
      if (negation > 0)
        refuse_trait (attempt, trait->entry);
      else
        take_trait (attempt, at, trait->n, trait->entry);
      acies_attempt_mark (attempt, at, negation + trait->n, ROLE_TRAIT);
    }
  else if (negation > 0)
    acies_attempt_doubt (attempt, TRUE, ACIES_DOUBT_WORD);
  else if (quality != NULL)
    {
      /* In "Elephants, El" and "MC Med" it may only say the troop again. */
      acies_attempt_doubt (attempt,
                           attempt->n_troop_words == 1
                               && is_own_word (span.vocabulary, attempt->troop, span.words[at].key),
                           ACIES_DOUBT_WORD);
      take_quality (attempt, quality);
      acies_attempt_mark (attempt, at, 1, ROLE_TRAIT);
    }
  else if (spare > 0)
    acies_attempt_mark (attempt, at, spare, ROLE_SPARE);
  else if (attempt->troop != NULL)
    mark_echo (attempt, at);
}

static gboolean
is_name_word (const Attempt *attempt, guint at)
{
  return at < attempt->span.n
         && (attempt->roles[at] == ROLE_NAME
             || (attempt->roles[at] == ROLE_LEFT
                 && !acies_word_is (&attempt->span.words[at], ACIES_TROOP_BITS)));
}

/* "Or" may join two names, and "some" two weapons. "Some elite" needs a number. */
static void
mark_alternative (Attempt *attempt, guint at)
{
  guint either = acies_span_term (attempt->span, at, "or");
  guint some = acies_span_term (attempt->span, at, "some");

  if (either > 0 && at > 0 && is_name_word (attempt, at - 1) && is_name_word (attempt, at + either))
    acies_attempt_mark (attempt, at, either, ROLE_NAME);
  else if (either + some > 0)
    {
      acies_attempt_doubt (attempt, !attempt->reading.halved && attempt->reading.passed.n == 0,
                           some > 0 ? ACIES_DOUBT_PART : ACIES_DOUBT_WORD);
      acies_attempt_mark (attempt, at, MAX (either, some), ROLE_SPARE);
    }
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

gboolean
acies_attempt_shares_clause (const Attempt *attempt, guint at)
{
  for (guint i = attempt->first; attempt->troop != NULL && i <= attempt->last; i++)
    if ((attempt->roles[i] == ROLE_TROOP || attempt->reading.named.units != NULL)
        && attempt->span.words[i].clause == attempt->span.words[at].clause)
      return TRUE;
  return FALSE;
}

gboolean
acies_attempt_is_coded (const Attempt *attempt)
{
  for (guint i = attempt->first; i <= attempt->last; i++)
    {
      const AciesWord *word = &attempt->span.words[i];

      if (attempt->roles[i] == ROLE_TROOP && word->end - word->start <= LONGEST_CODE
          && g_ascii_isupper (word->start[0]) && g_ascii_isupper (word->end[-1]))
        return TRUE;
    }
  return FALSE;
}

gboolean
acies_attempt_is_weak (const Attempt *attempt)
{
  return attempt->n_troop_words == 1 && attempt->reading.named.units == NULL
         && acies_span_match (acies_span_slice (attempt->span, 0, attempt->last + 1), attempt->last,
                              ACIES_KIND_OPTION, NULL)
                != NULL;
}

void
acies_attempt_mark_traits (Attempt *attempt)
{
  for (guint i = 0; i < attempt->span.n; i++)
    if (attempt->roles[i] == ROLE_LEFT)
      mark_word (attempt, i);
  for (guint i = 0; attempt->troop != NULL && i < attempt->span.n; i++)
    {
      if (attempt->roles[i] == ROLE_LEFT)
        mark_alternative (attempt, i);
      if (attempt->roles[i] == ROLE_LEFT)
        attempt->cost +=
            acies_attempt_shares_clause (attempt, i) ? COST_BESIDE_TROOP : COST_ELSEWHERE;
    }
}

const char *
acies_options_find_rival (const AciesGame *game, char *const *options, const char *id)
{
  const char *group = acies_entry_text (acies_game_find (game, ACIES_KIND_OPTION, id), "group");

  for (; group != NULL && options != NULL && *options != NULL; options++)
    {
      const AciesEntry *other = acies_game_find (game, ACIES_KIND_OPTION, *options);

      if (!g_str_equal (*options, id) && g_strcmp0 (acies_entry_text (other, "group"), group) == 0)
        return *options;
    }
  return NULL;
}
