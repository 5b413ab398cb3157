#include "text/troops/acies-offer-search.h"

#include "rules/army/acies-prices.h"
#include "text/troops/acies-lexicon.h"

#include "rules/army/acies-ratings.h"
#include "rules/army/acies-troops.h"
#include "rules/game/acies-language.h"

typedef struct
{
  const AciesGame *game;
  AciesArmy *army; /* A copy, in which an offer is tried out. */
  AciesCommand *command;
  guint count;
  const char *words; /* What follows the count. */

} Search;

/* Gives @unit the quality or option that @word starts, if its line allows one. */
static gboolean
take_word (const Search *search, AciesUnit *unit, const char *word)
{
  static const AciesKind kinds[] = { ACIES_KIND_QUALITY, ACIES_KIND_OPTION };

  for (gsize k = 0; k < G_N_ELEMENTS (kinds); k++)
    {
      g_auto (GStrv) ids = acies_row_dup_choices (search->game, search->army, unit, kinds[k]);

      for (gsize i = 0; ids != NULL && ids[i] != NULL; i++)
        if (g_str_match_string (word, acies_game_name_of (search->game, kinds[k], ids[i]), TRUE))
          {
            acies_row_choose (search->game, search->army, unit, kinds[k], ids[i], TRUE);
            return TRUE;
          }
    }
  return FALSE;
}

static gboolean
is_abbreviation (const Search *search, const AciesUnit *unit, const char *word)
{
  const AciesEntry *troop = acies_unit_get_troop (search->game, unit);

  return troop != NULL && acies_game_calls (acies_game_for_user (search->game), troop, word);
}

/* Whether each word is in the unit's name or description, or is something that it may take. */
static gboolean
fit_words (const Search *search, AciesUnit *unit)
{
  g_auto (GStrv) words = g_str_tokenize_and_fold (search->words, NULL, NULL);
  g_autofree char *description = acies_unit_describe (search->game, unit);
  g_autofree char *known = g_strjoin (" ", description, unit->name, NULL);

  for (gsize i = 0; words[i] != NULL; i++)
    if (!g_str_match_string (words[i], known, TRUE) && !is_abbreviation (search, unit, words[i])
        && !take_word (search, unit, words[i]))
      return FALSE;
  return TRUE;
}

/* A row's choices depend on its command, so the unit joins that for the trial. */
static gboolean
fit_offer (const Search *search, AciesOffer *offer)
{
  AciesUnit *unit = offer->unit;
  gboolean is_train =
      acies_troop_is_train (search->game, acies_unit_get_troop (search->game, unit));
  GPtrArray *rows = is_train ? search->army->train : search->command->units;

  unit->id = G_MAXUINT;
  g_ptr_array_add (rows, unit);

  gboolean fits = fit_words (search, unit);
  acies_unit_ensure_profile (search->game, unit);
  offer->price = acies_unit_get_price (search->game, search->army, unit);
  g_ptr_array_steal_index (rows, rows->len - 1);
  unit->id = 0;
  unit->count = search->count;
  return fits;
}

/* Whether the words have turned @offer into another profile of its line, which has its own offer.
 */
static gboolean
is_other_profile (const GPtrArray *offers, const AciesOffer *offer)
{
  const AciesUnit *unit = offer->unit;
  gboolean found = FALSE;

  for (guint i = 0; i < offers->len; i++)
    {
      const AciesUnit *other = ((AciesOffer *) offers->pdata[i])->unit;

      if (!g_str_equal (other->line, unit->line) || !g_str_equal (other->troop, unit->troop)
          || g_strcmp0 (other->quality, unit->quality) != 0
          || !acies_set_equal (other->options, unit->options))
        continue;
      if (g_str_equal (other->profile, unit->profile))
        return FALSE;
      found = TRUE;
    }
  return found;
}

static void
add_listed (const Search *search, const AciesCommand *command, GPtrArray *found)
{
  g_autoptr (GPtrArray) offers = acies_army_list_offers (search->game, search->army, command);
  g_autoptr (GPtrArray) plain = acies_army_list_offers (search->game, search->army, command);

  for (guint i = 0; i < offers->len;)
    if (fit_offer (search, offers->pdata[i]) && !is_other_profile (plain, offers->pdata[i]))
      g_ptr_array_add (found, g_ptr_array_steal_index (offers, i));
    else
      i++;
}

static void
add_unlisted (const Search *search, const char *text, GPtrArray *found)
{
  const AciesGame *game = search->game;
  g_autoptr (GPtrArray) units = acies_lexicon_search (game, text);
  gboolean open = acies_command_is_open (game, search->army, search->command);
  gboolean open_train = acies_command_is_open (game, search->army, NULL);

  for (guint i = 0; i < units->len; i++)
    {
      const AciesUnit *unit = units->pdata[i];
      const AciesEntry *troop = acies_unit_get_troop (game, unit);

      if (acies_entry_flag (troop, "absent"))
        continue;
      /* The usual camp needs no line. */
      if (acies_troop_is_train (game, troop) ? !open_train && !acies_entry_flag (troop, "usual")
                                             : !open)
        continue;

      AciesOffer *offer = g_new0 (AciesOffer, 1);
      offer->name = acies_unit_describe (game, unit);
      offer->unit = acies_unit_copy (unit);
      acies_unit_ensure_profile (game, offer->unit);
      offer->price = acies_unit_get_price (game, search->army, offer->unit);
      g_ptr_array_add (found, offer);
    }
}

void
acies_unit_ensure_profile (const AciesGame *game, AciesUnit *unit)
{
  const AciesEntry *troop = acies_unit_get_troop (game, unit);

  if (troop == NULL)
    return;

  gboolean has_own = FALSE;
  for (guint i = 0; i < troop->figures->len; i++)
    {
      const AciesFigure *figure = troop->figures->pdata[i];
      gboolean given = acies_ratings_get (unit->ratings, figure->field->id) != NULL;

      if (!acies_entry_flag (figure->field, "optional"))
        has_own |= given;
      else if (!given && acies_entry_text (figure->field, "typed") != NULL)
        acies_ratings_set (&unit->ratings, figure->field->id, figure->text);
    }
  if (!has_own)
    acies_unit_take_typical (troop, unit);
}

GPtrArray *
acies_army_search_offers (const AciesGame *game, const AciesArmy *army, const AciesCommand *command,
                          const char *text)
{
  GPtrArray *found = g_ptr_array_new_with_free_func ((GDestroyNotify) acies_offer_free);
  g_autoptr (AciesArmy) trial = acies_army_copy (army);
  Search search = { game, trial,
                    command != NULL ? acies_army_find_command (trial, command->id)
                                    : acies_army_add_command (trial),
                    1, text };
  char *rest;
  guint64 count = g_ascii_strtoull (text, &rest, 10);

  rest += *rest == 'x' || *rest == 'X';
  if (count > 0 && count <= ACIES_MAX_UNITS && (*rest == '\0' || g_ascii_isspace (*rest)))
    {
      search.count = (guint) count;
      search.words = rest;
    }
  add_listed (&search, search.command, found);
  add_listed (&search, NULL, found);
  add_unlisted (&search, text, found);
  return found;
}
