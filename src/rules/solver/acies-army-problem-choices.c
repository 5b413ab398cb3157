#include "rules/army/acies-prices.h"
#include "rules/army/acies-ratings.h"
#include "rules/army/acies-troops.h"
#include "rules/checks/acies-evaluate.h"
#include "rules/limits/acies-measure.h"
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
acies_unit_choice_free (AciesUnitChoice *unit_choice)
{
  acies_unit_free (unit_choice->unit);
  g_free (unit_choice->fault);
  g_free (unit_choice->had);
  g_free (unit_choice->lots);
  g_free (unit_choice->hosts);
  g_free (unit_choice);
}

gboolean
acies_unit_choice_is_chosen (const AciesArmyProblem *problem, const AciesUnitChoice *unit_choice)
{
  return !acies_entry_flag (acies_unit_get_troop (problem->game, unit_choice->unit), "usual")
         || unit_choice->slot + 1 != (int) problem->n_slots;
}

static int
get_home (const AciesArmyProblem *problem, guint slot)
{
  const AciesCommand *command = acies_army_get_slot (problem->army, slot);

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
is_unit_choice_of (const AciesArmyProblem *problem, const AciesUnitChoice *unit_choice,
                   const AciesUnit *row, int home)
{
  if (unit_choice->slot != home || row->troop == NULL)
    return unit_choice->slot == home && unit_choice->unit->id == row->id;
  return unit_choice->unit->count == get_lot (row)
         && g_strcmp0 (unit_choice->unit->profile, row->profile) == 0
         && acies_set_equal (unit_choice->unit->ratings, row->ratings)
         && acies_units_are_alike (problem->game, unit_choice->unit, row);
}

AciesUnitChoice *
acies_army_problem_find_unit_choice (const AciesArmyProblem *problem, const AciesUnit *row,
                                     guint slot)
{
  for (guint i = 0; i < problem->unit_choices->len; i++)
    if (is_unit_choice_of (problem, problem->unit_choices->pdata[i], row, get_home (problem, slot)))
      return problem->unit_choices->pdata[i];
  return NULL;
}

static AciesUnitChoice *
claim (AciesArmyProblem *problem, const AciesUnit *row, guint slot)
{
  AciesUnitChoice *unit_choice = acies_army_problem_find_unit_choice (problem, row, slot);
  if (unit_choice != NULL)
    return unit_choice;

  unit_choice = g_new0 (AciesUnitChoice, 1);
  unit_choice->unit = acies_unit_copy (row);
  unit_choice->unit->count = get_lot (row);
  unit_choice->slot = get_home (problem, slot);
  unit_choice->price = acies_row_get_price (problem->game, problem->army, unit_choice->unit);
  unit_choice->usual = USUAL_UNITS;
  unit_choice->had = g_new0 (int, problem->n_slots);
  unit_choice->lots = g_new0 (int, problem->n_slots);
  unit_choice->hosts = g_new0 (int, problem->n_slots);
  g_ptr_array_add (problem->unit_choices, unit_choice);
  return unit_choice;
}

/* Lets the army take more of @unit. Generals may cost less than nothing, and leave more to spend.
 */
static AciesUnitChoice *
offer (AciesArmyProblem *problem, AciesUnit *unit, guint slot)
{
  unit->count = acies_unit_get_ranks (unit);

  AciesUnitChoice *unit_choice = claim (problem, unit, slot);
  int spendable = problem->army->budget;

  for (guint i = 0; i < problem->general_choices->len; i++)
    spendable -= MIN (g_array_index (problem->general_choices, AciesGeneralChoice, i).price, 0);
  if (acies_unit_get_pricing (problem->game, problem->army, unit) != ACIES_PRICING_UNKNOWN)
    unit_choice->most =
        MAX (unit_choice->most, unit_choice->price > 0
                                    ? MIN (spendable / unit_choice->price, ACIES_MAX_UNITS)
                                    : MOST_FREE_LOTS);
  return unit_choice;
}

/* Whether the game or the list has a price for all that @unit is. */
static gboolean
is_priced (const AciesGame *game, const AciesProfileFit *fit, const AciesUnit *unit)
{
  const AciesEntry *troop = acies_unit_get_troop (game, unit);
  gboolean priced = troop != NULL
                    && (unit->quality == NULL
                        || acies_troop_offers (game, troop, ACIES_KIND_QUALITY, unit->quality)
                        || acies_profile_fit_prices (fit, ACIES_KIND_QUALITY, unit->quality));

  for (gsize i = 0; priced && unit->options != NULL && unit->options[i] != NULL; i++)
    priced = acies_troop_offers (game, troop, ACIES_KIND_OPTION, unit->options[i])
             || acies_profile_fit_prices (fit, ACIES_KIND_OPTION, unit->options[i])
             || acies_set_has (acies_entry_words (troop, "innate"), unit->options[i]);
  return priced;
}

static double
find_usual (const AciesResolvedList *resolved, const AciesItem *profile)
{
  const AciesItem *pool = acies_resolved_list_get_pool (resolved, profile->parent);
  int least = acies_resolved_list_scale (resolved, pool, TRUE).value;
  int most =
      pool->bounds.set ? acies_resolved_list_scale (resolved, pool, FALSE).value : ACIES_NO_MOST;

  return least + MIN ((most - least) / 3.0, USUAL_UNITS);
}

static void
offer_profile (AciesArmyProblem *problem, const AciesResolvedList *resolved,
               const AciesItem *profile, guint slot)
{
  const AciesGame *game = problem->game;
  g_autoptr (GPtrArray) upgrades = acies_profile_list_upgrades (resolved, profile);
  g_autoptr (GPtrArray) ways = g_ptr_array_new_with_free_func ((GDestroyNotify) acies_unit_free);

  g_ptr_array_add (ways, acies_resolved_list_new_unit (resolved, profile));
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
      g_autoptr (AciesProfileFit) fit = acies_profile_fit_new (resolved, profile, ways->pdata[i]);

      if (fit->fitness == ACIES_FITNESS_EXACT && is_priced (game, fit, ways->pdata[i]))
        offer (problem, ways->pdata[i], slot)->usual = find_usual (resolved, profile);
    }
}

static void
offer_list (AciesArmyProblem *problem, guint slot)
{
  const AciesCommand *command = acies_army_get_slot (problem->army, slot);
  g_autoptr (AciesResolvedList) resolved =
      acies_resolved_list_new_for_command (problem->game, problem->army, command);
  g_autoptr (GPtrArray) profiles = resolved != NULL
                                       ? acies_resolved_list_list (resolved, ACIES_ITEM_PROFILE)
                                       : g_ptr_array_new ();

  for (guint i = 0; i < profiles->len; i++)
    {
      const AciesItem *profile = profiles->pdata[i];

      if (profile->troop != NULL
          && acies_item_is_train (problem->game, profile) == (command == NULL))
        offer_profile (problem, resolved, profile, slot);
    }
}

static void
offer_troop (AciesArmyProblem *problem, const AciesEntry *troop, char *const *options, guint slot)
{
  if (troop == NULL
      || acies_troop_is_train (problem->game, troop)
             != (acies_army_get_slot (problem->army, slot) == NULL))
    return;

  g_autoptr (AciesUnit) unit = acies_troop_new_unit (troop);
  for (gsize i = 0; options != NULL && options[i] != NULL; i++)
    if (!acies_unit_has_option (problem->game, unit, options[i]))
      acies_unit_set_option (problem->game, unit, options[i], TRUE);
  if (is_priced (problem->game, NULL, unit))
    offer (problem, unit, slot);
}

/* An open army takes more of what it has, and what is in the collection. With neither, it may take
 * any of the game's troops. */
static void
offer_open (AciesArmyProblem *problem, const AciesCollection *collection, guint slot)
{
  const GPtrArray *troops = problem->game->entries[ACIES_KIND_TROOP];
  gboolean any = FALSE;

  for (guint i = 0; collection != NULL && i < collection->holdings->len; i++)
    {
      const GPtrArray *roles = ((const AciesBaseHolding *) collection->holdings->pdata[i])->roles;

      for (guint j = 0; j < roles->len; j++)
        offer_troop (problem, acies_unit_get_troop (problem->game, roles->pdata[j]),
                     ((const AciesUnit *) roles->pdata[j])->options, slot);
    }
  for (guint i = 0; i < problem->unit_choices->len; i++)
    {
      AciesUnitChoice *unit_choice = problem->unit_choices->pdata[i];
      g_autoptr (AciesUnit) unit = acies_unit_copy (unit_choice->unit);

      if (unit_choice->slot != get_home (problem, slot) || unit_choice->fault != NULL
          || unit->count != acies_unit_get_ranks (unit))
        continue;
      offer (problem, unit, slot);
      any = TRUE;
    }
  for (guint i = 0; i < troops->len && !any; i++)
    offer_troop (problem, troops->pdata[i], NULL, slot);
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
count_rows (AciesArmyProblem *problem)
{
  g_autoptr (AciesReport) report =
      acies_evaluate (&(AciesDocument){ .army = problem->army }, problem->game);

  for (guint slot = 0; slot < problem->n_slots; slot++)
    {
      const GPtrArray *rows = acies_army_get_slot_units (problem->army, slot);

      for (guint i = 0; i < rows->len; i++)
        {
          const AciesUnit *row = rows->pdata[i];
          AciesUnitChoice *unit_choice = claim (problem, row, slot);
          int lots =
              unit_choice->unit->count > 0 ? (int) (row->count / unit_choice->unit->count) : 1;

          unit_choice->had[slot] += lots;
          unit_choice->most += lots;
          if (unit_choice->fault == NULL)
            unit_choice->fault = dup_fault (report, row);
        }
    }
}

/* With @toggled, he is included if he was not, and is no longer if he was. */
static void
add_general_choice (AciesArmyProblem *problem, guint slot, const char *grade, gboolean toggled)
{
  const AciesGeneral *general = acies_army_get_slot (problem->army, slot)->general;
  gboolean freed = toggled && acies_set_has (general->options, ACIES_OPTION_INCLUDED);
  AciesGeneralChoice general_choice = { slot, *general,
                                        !toggled && g_str_equal (grade, general->grade) };

  general_choice.general.grade = (char *) grade;
  general_choice.general.options = g_strdupv (general->options);
  if (freed)
    acies_set_remove (&general_choice.general.options, ACIES_OPTION_INCLUDED);
  else if (toggled)
    acies_set_add (&general_choice.general.options, ACIES_OPTION_INCLUDED);
  general_choice.free =
      !freed
      && acies_entry_flag (acies_game_find (problem->game, ACIES_KIND_GRADE, general->grade),
                           "usual");
  general_choice.price =
      acies_general_get_price (problem->game, problem->army, &general_choice.general);
  g_array_append_val (problem->general_choices, general_choice);
}

/* A grade for named generals needs a list that names him, or anyone if he has no name. */
static gboolean
may_be_named (const AciesArmyProblem *problem, const AciesGeneral *general, gboolean is)
{
  g_autoptr (GPtrArray) strategists =
      acies_army_list_items (problem->game, problem->army, ACIES_ITEM_STRATEGIST);

  for (guint i = 0; i < strategists->len; i++)
    if (general->name == NULL
        || acies_names_agree (general->name, ((const AciesItem *) strategists->pdata[i])->name))
      return TRUE;
  return is && strategists->len == 0;
}

/* Players include a plain sub-commander to buy more troops. That is offered only while there are
 * points to spend, so it never hides an army's being over its budget. */
static gboolean
may_be_included (const AciesArmyProblem *problem, const AciesGeneral *general)
{
  const AciesGame *game = problem->game;
  const AciesEntry *status = acies_game_find (game, ACIES_KIND_STATUS, ACIES_OPTION_INCLUDED);

  return acies_entry_int (status, "price") < 0 && !general->chief
         && acies_entry_flag (acies_game_find (game, ACIES_KIND_GRADE, general->grade), "usual")
         && acies_measure (game, problem->army, NULL, &(AciesAmount){ ACIES_MEASURE_POINTS }).value
                < problem->army->budget;
}

static void
add_general_choices (AciesArmyProblem *problem, guint slot)
{
  const AciesGeneral *general = acies_army_get_slot (problem->army, slot)->general;
  const GPtrArray *grades = problem->game->entries[ACIES_KIND_GRADE];
  gboolean included =
      general != NULL && acies_set_has (general->options, ACIES_OPTION_INCLUDED)
      && !acies_entry_flag (
          acies_game_find (problem->game, ACIES_KIND_STATUS, ACIES_OPTION_INCLUDED), "always");

  for (guint i = 0; i < grades->len && general != NULL; i++)
    {
      const AciesEntry *grade = grades->pdata[i];
      gboolean is = g_str_equal (grade->id, general->grade);

      /* Nobody wants a bad general made for him, to pay for more troops. */
      if (acies_entry_flag (grade, "named") ? !may_be_named (problem, general, is)
                                            : !is && acies_entry_int (grade, "price") < 0)
        continue;
      add_general_choice (problem, slot, grade->id, FALSE);
      if (included || (is && may_be_included (problem, general)))
        add_general_choice (problem, slot, grade->id, TRUE);
    }
}

void
acies_army_problem_list_unit_choices (AciesArmyProblem *problem, const AciesCollection *collection)
{
  gboolean own_done = FALSE;

  for (guint slot = 0; slot + 1 < problem->n_slots; slot++)
    add_general_choices (problem, slot);
  count_rows (problem);
  for (guint slot = 0; slot < problem->n_slots; slot++)
    {
      const AciesCommand *command = acies_army_get_slot (problem->army, slot);
      gboolean own = get_home (problem, slot) == ACIES_ANY_OWN;

      if (own && own_done)
        continue;
      own_done |= own;
      offer_list (problem, slot);
      if (command == NULL)
        offer_troop (problem, acies_game_get_usual (problem->game, ACIES_KIND_TROOP), NULL, slot);
      else if (acies_command_is_open (problem->game, problem->army, command))
        offer_open (problem, collection, slot);
    }
}
