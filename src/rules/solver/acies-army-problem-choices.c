#include "rules/army/acies-prices.h"
#include "rules/army/acies-ratings.h"
#include "rules/army/acies-troops.h"
#include "rules/checks/acies-evaluate.h"
#include "rules/lists/acies-offers.h"
#include "rules/lists/acies-profile-fit.h"
#include "rules/solver/acies-army-problem.h"

/* What an army can be made of. */

/* A profile with more upgrades than go into this many combinations is offered only in those. */
#define MOST_WAYS 64
/* For a line without a maximum, and troops without a line. */
#define USUAL_UNITS 4.0
#define MOST_FREE_LOTS 12

void
acies_supply_free (AciesSupply *supply)
{
  acies_unit_free (supply->unit);
  g_free (supply->fault);
  g_free (supply->had);
  g_free (supply->lots);
  g_free (supply->hosts);
  g_free (supply);
}

static int
get_home (const AciesPuzzle *puzzle, guint slot)
{
  const AciesCommand *command = acies_army_get_slot (puzzle->army, slot);

  return command == NULL || acies_command_is_allied (command) ? (int) slot : ACIES_ANY_OWN;
}

/* A row that cannot be cut into whole Large Units, or was not understood, is one lot. */
static guint
get_lot (const AciesUnit *unit)
{
  guint ranks = acies_unit_get_ranks (unit);

  return unit->count % ranks != 0 || unit->troop == NULL ? unit->count : ranks;
}

static gboolean
is_supply_of (const AciesPuzzle *puzzle, const AciesSupply *supply, const AciesUnit *row, int home)
{
  if (supply->slot != home || row->troop == NULL)
    return supply->slot == home && supply->unit->id == row->id;
  return supply->unit->count == get_lot (row)
         && g_strcmp0 (supply->unit->profile, row->profile) == 0
         && acies_set_equal (supply->unit->ratings, row->ratings)
         && acies_units_are_alike (puzzle->game, supply->unit, row);
}

AciesSupply *
acies_puzzle_find_supply (const AciesPuzzle *puzzle, const AciesUnit *row, guint slot)
{
  for (guint i = 0; i < puzzle->supplies->len; i++)
    if (is_supply_of (puzzle, puzzle->supplies->pdata[i], row, get_home (puzzle, slot)))
      return puzzle->supplies->pdata[i];
  return NULL;
}

static AciesSupply *
claim (AciesPuzzle *puzzle, const AciesUnit *row, guint slot)
{
  AciesSupply *supply = acies_puzzle_find_supply (puzzle, row, slot);
  if (supply != NULL)
    return supply;

  supply = g_new0 (AciesSupply, 1);
  supply->unit = acies_unit_copy (row);
  supply->unit->count = get_lot (row);
  supply->slot = get_home (puzzle, slot);
  supply->price = acies_row_get_price (puzzle->game, puzzle->army, supply->unit);
  supply->usual = USUAL_UNITS;
  supply->had = g_new0 (int, puzzle->n_slots);
  supply->lots = g_new0 (int, puzzle->n_slots);
  supply->hosts = g_new0 (int, puzzle->n_slots);
  g_ptr_array_add (puzzle->supplies, supply);
  return supply;
}

/* Lets the army take more of @unit. Generals may cost less than nothing, and leave more to spend.
 */
static AciesSupply *
offer (AciesPuzzle *puzzle, AciesUnit *unit, guint slot)
{
  unit->count = acies_unit_get_ranks (unit);

  AciesSupply *supply = claim (puzzle, unit, slot);
  int spendable = puzzle->army->budget;

  for (guint i = 0; i < puzzle->posts->len; i++)
    spendable -= MIN (g_array_index (puzzle->posts, AciesPost, i).price, 0);
  if (acies_unit_get_pricing (puzzle->game, puzzle->army, unit) != ACIES_PRICING_UNKNOWN)
    supply->most =
        MAX (supply->most,
             supply->price > 0 ? MIN (spendable / supply->price, ACIES_MAX_UNITS) : MOST_FREE_LOTS);
  return supply;
}

/* Whether the game or the list has a price for all that @unit is. */
static gboolean
is_priced (const AciesGame *game, const AciesFit *fit, const AciesUnit *unit)
{
  const AciesEntry *troop = acies_unit_get_troop (game, unit);
  gboolean priced = troop != NULL
                    && (unit->quality == NULL
                        || acies_troop_offers (game, troop, ACIES_KIND_QUALITY, unit->quality)
                        || acies_fit_prices (fit, ACIES_KIND_QUALITY, unit->quality));

  for (gsize i = 0; priced && unit->options != NULL && unit->options[i] != NULL; i++)
    priced = acies_troop_offers (game, troop, ACIES_KIND_OPTION, unit->options[i])
             || acies_fit_prices (fit, ACIES_KIND_OPTION, unit->options[i])
             || acies_set_has (acies_entry_words (troop, "innate"), unit->options[i]);
  return priced;
}

static double
find_usual (const AciesMuster *muster, const AciesItem *profile)
{
  const AciesItem *pool = acies_muster_get_pool (muster, profile->parent);
  int least = acies_muster_scale (muster, pool, TRUE).value;
  int most = pool->bounds.set ? acies_muster_scale (muster, pool, FALSE).value : ACIES_NO_MOST;

  return least + MIN ((most - least) / 3.0, USUAL_UNITS);
}

static void
offer_profile (AciesPuzzle *puzzle, const AciesMuster *muster, const AciesItem *profile, guint slot)
{
  const AciesGame *game = puzzle->game;
  g_autoptr (GPtrArray) upgrades = acies_profile_list_upgrades (muster, profile);
  g_autoptr (GPtrArray) ways = g_ptr_array_new_with_free_func ((GDestroyNotify) acies_unit_free);

  g_ptr_array_add (ways, acies_muster_new_unit (muster, profile));
  for (guint i = 0; i < upgrades->len; i++)
    for (guint j = 0, before = ways->len; j < before && ways->len < MOST_WAYS; j++)
      {
        g_autoptr (AciesUnit) way = acies_unit_copy (ways->pdata[j]);
        gboolean fresh = TRUE;

        acies_upgrade_apply (game, upgrades->pdata[i], way);
        for (guint k = 0; k < ways->len; k++)
          fresh &= !acies_units_are_alike (game, way, ways->pdata[k]);
        if (fresh)
          g_ptr_array_add (ways, g_steal_pointer (&way));
      }
  for (guint i = 0; i < ways->len; i++)
    {
      g_autoptr (AciesFit) fit = acies_fit_new (muster, profile, ways->pdata[i]);

      if (fit->fitness == ACIES_FIT_EXACT && is_priced (game, fit, ways->pdata[i]))
        offer (puzzle, ways->pdata[i], slot)->usual = find_usual (muster, profile);
    }
}

static void
offer_list (AciesPuzzle *puzzle, guint slot)
{
  const AciesCommand *command = acies_army_get_slot (puzzle->army, slot);
  g_autoptr (AciesMuster) muster =
      acies_muster_new_for_command (puzzle->game, puzzle->army, command);
  g_autoptr (GPtrArray) profiles =
      muster != NULL ? acies_muster_list (muster, ACIES_ITEM_PROFILE) : g_ptr_array_new ();

  for (guint i = 0; i < profiles->len; i++)
    {
      const AciesItem *profile = profiles->pdata[i];

      if (profile->troop != NULL
          && acies_item_is_train (puzzle->game, profile) == (command == NULL))
        offer_profile (puzzle, muster, profile, slot);
    }
}

static void
offer_troop (AciesPuzzle *puzzle, const AciesEntry *troop, char *const *options, guint slot)
{
  if (troop == NULL
      || acies_troop_is_train (puzzle->game, troop)
             != (acies_army_get_slot (puzzle->army, slot) == NULL))
    return;

  g_autoptr (AciesUnit) unit = acies_troop_new_unit (troop);
  for (gsize i = 0; options != NULL && options[i] != NULL; i++)
    if (!acies_unit_has_option (puzzle->game, unit, options[i]))
      acies_unit_set_option (puzzle->game, unit, options[i], TRUE);
  if (is_priced (puzzle->game, NULL, unit))
    offer (puzzle, unit, slot);
}

/* An open army takes more of what it has, and what is in the collection. With neither, it may take
 * any of the game's troops. */
static void
offer_open (AciesPuzzle *puzzle, const AciesCollection *collection, guint slot)
{
  const GPtrArray *troops = puzzle->game->entries[ACIES_KIND_TROOP];
  gboolean any = FALSE;

  for (guint i = 0; collection != NULL && i < collection->holdings->len; i++)
    {
      const GPtrArray *roles = ((const AciesBaseHolding *) collection->holdings->pdata[i])->roles;

      for (guint j = 0; j < roles->len; j++)
        offer_troop (puzzle, acies_unit_get_troop (puzzle->game, roles->pdata[j]),
                     ((const AciesUnit *) roles->pdata[j])->options, slot);
    }
  for (guint i = 0; i < puzzle->supplies->len; i++)
    {
      AciesSupply *supply = puzzle->supplies->pdata[i];
      g_autoptr (AciesUnit) unit = acies_unit_copy (supply->unit);

      if (supply->slot != get_home (puzzle, slot) || supply->fault != NULL
          || unit->count != acies_unit_get_ranks (unit))
        continue;
      offer (puzzle, unit, slot);
      any = TRUE;
    }
  for (guint i = 0; i < troops->len && !any; i++)
    offer_troop (puzzle, troops->pdata[i], NULL, slot);
}

/* An error in the row itself, which no number of such units would mend. */
static char *
dup_fault (const AciesReport *report, const AciesUnit *row)
{
  for (guint i = 0; i < report->findings->len; i++)
    {
      const AciesFinding *finding = report->findings->pdata[i];

      if (finding->culprit == row->id && finding->severity == ACIES_SEVERITY_ERROR
          && (g_str_has_prefix (finding->rule, "unit.")
              || g_str_equal (finding->rule, "list.troops")
              || g_str_equal (finding->rule, "list.unavailable")))
        return g_strdup (finding->message);
    }
  return NULL;
}

static void
count_rows (AciesPuzzle *puzzle)
{
  g_autoptr (AciesReport) report =
      acies_evaluate (&(AciesDocument){ .army = puzzle->army }, puzzle->game);

  for (guint slot = 0; slot < puzzle->n_slots; slot++)
    {
      const GPtrArray *rows = acies_army_get_slot_units (puzzle->army, slot);

      for (guint i = 0; i < rows->len; i++)
        {
          const AciesUnit *row = rows->pdata[i];
          AciesSupply *supply = claim (puzzle, row, slot);
          int lots = supply->unit->count > 0 ? (int) (row->count / supply->unit->count) : 1;

          supply->had[slot] += lots;
          supply->most += lots;
          if (supply->fault == NULL)
            supply->fault = dup_fault (report, row);
        }
    }
}

static void
add_post (AciesPuzzle *puzzle, guint slot, const char *grade, gboolean freed)
{
  const AciesGeneral *general = acies_army_get_slot (puzzle->army, slot)->general;
  AciesPost post = { slot, *general, !freed && g_str_equal (grade, general->grade) };

  post.general.grade = (char *) grade;
  post.general.options = g_strdupv (general->options);
  if (freed)
    acies_set_remove (&post.general.options, ACIES_OPTION_INCLUDED);
  post.free = !freed
              && acies_entry_flag (acies_game_find (puzzle->game, ACIES_KIND_GRADE, general->grade),
                                   "usual");
  post.price = acies_general_get_price (puzzle->game, puzzle->army, &post.general);
  g_array_append_val (puzzle->posts, post);
}

/* A grade for named generals needs a list that names him, or anyone if he has no name. */
static gboolean
may_be_named (const AciesPuzzle *puzzle, const AciesGeneral *general, gboolean is)
{
  g_autoptr (GPtrArray) strategists =
      acies_army_list_items (puzzle->game, puzzle->army, ACIES_ITEM_STRATEGIST);

  for (guint i = 0; i < strategists->len; i++)
    if (general->name == NULL
        || acies_names_agree (general->name, ((const AciesItem *) strategists->pdata[i])->name))
      return TRUE;
  return is && strategists->len == 0;
}

static void
add_posts (AciesPuzzle *puzzle, guint slot)
{
  const AciesGeneral *general = acies_army_get_slot (puzzle->army, slot)->general;
  const GPtrArray *grades = puzzle->game->entries[ACIES_KIND_GRADE];
  gboolean included =
      general != NULL && acies_set_has (general->options, ACIES_OPTION_INCLUDED)
      && !acies_entry_flag (
          acies_game_find (puzzle->game, ACIES_KIND_STATUS, ACIES_OPTION_INCLUDED), "always");

  for (guint i = 0; i < grades->len && general != NULL; i++)
    {
      const AciesEntry *grade = grades->pdata[i];
      gboolean is = g_str_equal (grade->id, general->grade);

      /* Nobody wants a bad general made for him, to pay for more troops. */
      if (acies_entry_flag (grade, "named") ? !may_be_named (puzzle, general, is)
                                            : !is && acies_entry_int (grade, "price") < 0)
        continue;
      add_post (puzzle, slot, grade->id, FALSE);
      if (included)
        add_post (puzzle, slot, grade->id, TRUE);
    }
}

void
acies_puzzle_list_supplies (AciesPuzzle *puzzle, const AciesCollection *collection)
{
  gboolean own_done = FALSE;

  for (guint slot = 0; slot + 1 < puzzle->n_slots; slot++)
    add_posts (puzzle, slot);
  count_rows (puzzle);
  for (guint slot = 0; slot < puzzle->n_slots; slot++)
    {
      const AciesCommand *command = acies_army_get_slot (puzzle->army, slot);
      gboolean own = get_home (puzzle, slot) == ACIES_ANY_OWN;

      if (own && own_done)
        continue;
      own_done |= own;
      offer_list (puzzle, slot);
      if (command == NULL)
        offer_troop (puzzle, acies_game_get_usual (puzzle->game, ACIES_KIND_TROOP), NULL, slot);
      else if (acies_command_is_open (puzzle->game, puzzle->army, command))
        offer_open (puzzle, collection, slot);
    }
}
