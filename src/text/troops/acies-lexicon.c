#include "text/troops/acies-lexicon.h"

#include "rules/army/acies-troops.h"
#include "text/troops/acies-read-general.h"
#include "text/words/acies-guess-language.h"

/* No troop takes more words than this to describe. */
#define MOST_QUERY_WORDS 10

typedef struct
{
  AciesUnit *unit;
  double cost;
} Hit;

typedef struct
{
  const AciesGame *game;
  AciesSpan query;
  const AciesPhrase *phrase;
  GArray *hits;
} Search;

/* Takes @unit. Of two like units, the cheaper stays. */
static void
add_hit (GArray *hits, AciesUnit *unit, double cost)
{
  for (guint i = 0; i < hits->len; i++)
    {
      Hit *hit = &g_array_index (hits, Hit, i);

      if (g_str_equal (hit->unit->troop, unit->troop)
          && g_strcmp0 (hit->unit->quality, unit->quality) == 0
          && acies_set_equal (hit->unit->options, unit->options))
        {
          hit->cost = MIN (hit->cost, cost);
          acies_unit_free (unit);
          return;
        }
    }

  Hit hit = { unit, cost };
  g_array_append_val (hits, hit);
}

static int
compare_hits (gconstpointer a, gconstpointer b)
{
  double difference = ((const Hit *) a)->cost - ((const Hit *) b)->cost;

  return (difference > 0) - (difference < 0);
}

static GPtrArray *
take_best (GArray *hits, guint most, guint count)
{
  GPtrArray *units = g_ptr_array_new_with_free_func ((GDestroyNotify) acies_unit_free);

  g_array_sort (hits, compare_hits);
  for (guint i = 0; i < hits->len; i++)
    {
      AciesUnit *unit = g_array_index (hits, Hit, i).unit;

      unit->count = CLAMP (count, 1, ACIES_MAX_UNITS);
      g_ptr_array_add (units, unit);
    }
  g_ptr_array_set_size (units, (int) MIN (most, units->len));
  return units;
}

/* Zero for the word itself, 1 for its beginning, and -1 otherwise. */
static int
prefix_cost (const AciesWord *word, const AciesPhrase *phrase, guint k)
{
  if (word->key == phrase->keys[k])
    return 0;
  return g_str_has_prefix (phrase->texts[k], word->text) ? 1 : -1;
}

/* How many of the query's words from @at begin the words of @phrase, in order. */
static guint
count_prefixes (const Search *search, guint at, const AciesPhrase *phrase)
{
  guint n = 0;

  while (n < phrase->n && at + n < search->query.n
         && prefix_cost (&search->query.words[at + n], phrase, n) >= 0)
    n++;
  return n;
}

/* Returns: (transfer full): @unit with the trait, or NULL if it cannot or need not take it. */
static AciesUnit *
refine (const Search *search, const AciesUnit *unit, const AciesEntry *trait)
{
  const AciesEntry *troop = search->phrase->troop;
  gboolean offered = acies_entry_child (troop, trait->kind, trait->id) != NULL;
  g_autoptr (AciesUnit) refined = acies_unit_copy (unit);

  if (trait->kind == ACIES_KIND_QUALITY)
    {
      if (unit->quality != NULL || (!offered && !acies_entry_flag (trait, "usual")))
        return NULL;
      acies_set_text (&refined->quality, offered ? trait->id : NULL);
      return g_steal_pointer (&refined);
    }
  if (!offered || acies_set_has (unit->options, trait->id))
    return NULL;
  acies_unit_set_option (search->game, refined, trait->id, TRUE);
  for (char **option = unit->options; option != NULL && *option != NULL; option++)
    if (!acies_set_has (refined->options, *option))
      return NULL;
  return g_steal_pointer (&refined);
}

static void extend (const Search *search, guint at, guint used, const AciesUnit *unit, double cost);

static void
extend_by_traits (const Search *search, guint at, guint used, const AciesUnit *unit, double cost)
{
  GPtrArray *phrases = search->query.vocabulary->phrases;

  for (guint i = 0; i < phrases->len; i++)
    {
      const AciesPhrase *trait = phrases->pdata[i];
      gboolean is_trait = (ACIES_KIND_BIT (trait->kind) & ACIES_TRAIT_BITS) != 0;
      guint n = is_trait ? count_prefixes (search, at, trait) : 0;
      g_autoptr (AciesUnit) refined = n > 0 ? refine (search, unit, trait->entry) : NULL;

      if (refined != NULL)
        extend (search, at + n, used, refined,
                cost + 4 + 2 * (trait->n - n) + prefix_cost (&search->query.words[at], trait, 0));
    }
}

/* Explains the query from word @at on, in every way. @used has a bit for each word of the troop's
 * phrase that is spoken for. */
static void
extend (const Search *search, guint at, guint used, const AciesUnit *unit, double cost)
{
  const AciesPhrase *phrase = search->phrase;

  if (at == search->query.n)
    {
      AciesUnit *found = acies_unit_copy (unit);

      for (guint k = 0; k < phrase->n && at > 0; k++)
        cost += (used & 1U << k) == 0 ? 1 : 0;
      acies_unit_add_usual_options (search->game, found, NULL);
      add_hit (search->hits, found, used == 0 ? 100 * (double) at : cost);
      return;
    }

  const AciesWord *word = &search->query.words[at];
  for (guint k = 0; k < phrase->n; k++)
    if ((used & 1U << k) == 0 && prefix_cost (word, phrase, k) >= 0)
      extend (search, at + 1, used | 1U << k, unit, cost + 2 * prefix_cost (word, phrase, k));
  extend_by_traits (search, at, used, unit, cost);
  if (at > 0 && strlen (word->text) > 1 && acies_span_term (search->query, at, "filler") > 0)
    extend (search, at + 1, used, unit, cost + 8);
}

GPtrArray *
acies_lexicon_search (const AciesGame *game, const char *text)
{
  g_autoptr (AciesLine) line = acies_line_new (acies_game_for_user (game), text);
  g_autoptr (GArray) hits = g_array_new (FALSE, FALSE, sizeof (Hit));
  Search search = { game, line->span, NULL, hits };
  GPtrArray *troops = line->span.vocabulary->troops;
  guint count = 1;

  if (acies_span_figure (line->span, 0) > 0
      && acies_span_match (line->span, 0, ACIES_KIND_OPTION, NULL) == NULL)
    {
      count = (guint) line->span.words[0].number;
      search.query =
          acies_span_slice (line->span, 1 + acies_span_term (line->span, 1, "times"), line->span.n);
    }
  for (guint i = 0; i < troops->len && search.query.n <= MOST_QUERY_WORDS; i++)
    {
      search.phrase = troops->pdata[i];
      if (search.query.n == 0 && search.phrase->entry != search.phrase->troop)
        continue;

      g_autoptr (AciesUnit) unit = acies_phrase_new_unit (search.phrase);
      extend (&search, 0, 0, unit, 0);
    }
  return take_best (hits, G_MAXUINT, count);
}

/* From 0 to 1: how like @text the likest word is. Chance likenesses count for very little. */
static double
likeness (AciesSpan span, const char *text, const AciesKey *key)
{
  double best = 0;

  for (guint i = 0; i < span.n; i++)
    {
      const AciesWord *word = &span.words[i];
      double length = (double) MAX (strlen (word->text), strlen (text));
      double like = 1 - acies_edit_distance (word->text, text) / length;

      if (word->quoted || word->number >= 0)
        continue;
      if (key != NULL && word->key == key)
        return 1;
      if (strlen (word->text) >= 3 && g_str_has_prefix (text, word->text))
        like = MAX (like, 0.75);
      best = MAX (best, like >= 0.6 && word->key == NULL ? like : like / 10);
      if (key == NULL && like >= 0.75)
        best = MAX (best, like);
    }
  return best;
}

/* The quality or option that word @at names, or else is a slip for. */
static const AciesEntry *
find_slip (AciesSpan span, guint at)
{
  GPtrArray *phrases = span.vocabulary->phrases;
  const AciesEntry *best = NULL;
  double most = 0.5;

  if (!acies_span_is_misspelt (span, at, ACIES_TRAIT_BITS))
    return NULL;
  for (guint i = 0; i < phrases->len; i++)
    {
      const AciesPhrase *phrase = phrases->pdata[i];

      if ((ACIES_KIND_BIT (phrase->kind) & ACIES_TRAIT_BITS) == 0 || phrase->n > 1)
        continue;

      double like = likeness (acies_span_slice (span, at, at + 1), phrase->texts[0], NULL);
      if (like > most)
        {
          most = like;
          best = phrase->entry;
        }
    }
  return best;
}

/* Returns: (transfer container): the qualities and options that the words name, or nearly. */
static GPtrArray *
list_traits (AciesSpan span, const AciesUnit *read)
{
  const AciesGame *game = span.vocabulary->game;
  GPtrArray *traits = g_ptr_array_new ();

  for (guint i = 0; i < span.n; i++)
    {
      const AciesPhrase *option = acies_span_match (span, i, ACIES_KIND_OPTION, NULL);
      const AciesEntry *trait = option != NULL ? option->entry : find_slip (span, i);

      if (trait != NULL)
        g_ptr_array_add (traits, (gpointer) trait);
      i += option != NULL ? option->n - 1 : 0;
    }
  if (read->quality != NULL)
    g_ptr_array_add (traits, (gpointer) acies_game_find (game, ACIES_KIND_QUALITY, read->quality));
  return traits;
}

static double
score_phrase (AciesSpan span, const AciesPhrase *phrase)
{
  double score = 0;

  for (guint k = 0; k < phrase->n; k++)
    score += likeness (span, phrase->texts[k], phrase->keys[k]) * 1.3 - 0.3;
  for (char *const *hint = acies_entry_words (phrase->troop, "hints"); hint && *hint; hint++)
    score += likeness (span, *hint, NULL) >= 0.75 ? 1.2 : 0;
  return score;
}

GPtrArray *
acies_lexicon_nearest (const AciesGame *game, const char *text, guint most)
{
  g_autoptr (AciesLine) line = acies_line_new (acies_game_for_text (game, text), text);
  g_auto (AciesTroopReading) reading = acies_read_troop (line->span);
  g_autoptr (GPtrArray) traits = list_traits (line->span, reading.unit);
  g_autoptr (GArray) hits = g_array_new (FALSE, FALSE, sizeof (Hit));
  GPtrArray *troops = line->span.vocabulary->troops;

  for (guint i = 0; i < troops->len; i++)
    {
      Search search = { game, line->span, troops->pdata[i], hits };
      AciesUnit *unit = acies_phrase_new_unit (search.phrase);
      double score = score_phrase (line->span, search.phrase);
      g_autoptr (GPtrArray) wanted = g_ptr_array_copy (traits, NULL, NULL);

      for (guint k = 0; k < line->span.n; k++)
        {
          const AciesPhrase *offer =
              acies_span_match (line->span, k, ACIES_PHRASE_OFFER, search.phrase->troop);

          if (offer != NULL)
            g_ptr_array_add (wanted, (gpointer) offer->entry);
        }
      for (guint k = 0; k < wanted->len; k++)
        {
          AciesUnit *refined = refine (&search, unit, wanted->pdata[k]);

          if (refined == NULL)
            continue;
          acies_unit_free (unit);
          unit = refined;
          score += 0.2;
        }
      acies_unit_add_usual_options (game, unit, NULL);
      add_hit (hits, unit, -score);
    }
  return take_best (hits, most, reading.unit->count);
}
