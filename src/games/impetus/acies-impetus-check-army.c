#include <glib/gi18n.h>

#include "games/impetus/acies-impetus-army.h"
#include "rules/army/acies-prices.h"
#include "rules/army/acies-ratings.h"
#include "rules/army/acies-troops.h"

static int
get_percent (const AciesChecker *checker, const char *rule)
{
  return acies_entry_int (acies_game_find (checker->game, ACIES_KIND_RULE, rule), "percent");
}

static void
check_share (const AciesChecker *checker, const AciesArmy *army, guint index,
             const AciesTotals *totals)
{
  const AciesCommand *command = army->commands->pdata[index];
  int own = g_array_index (totals->commands, AciesCommandTotals, index).value;
  int all = acies_totals_get_stat (totals, "vd");
  int most = get_percent (checker, "command.largest");
  int least = get_percent (checker, "command.smallest");
  g_autofree char *label = acies_command_dup_label (checker->game, army, command);

  if ((gint64) own * 100 > (gint64) all * most)
    acies_checker_add (checker, "command.largest", command->id,
                       _ ("%s has %d of the army’s %d VD; it may have %d%%, which is %d."), label,
                       own, all, most, (int) ((gint64) all * most / 100));
  if ((gint64) own * 100 < (gint64) all * least)
    acies_checker_add (checker, "command.smallest", command->id,
                       _ ("%s has %d of the army’s %d VD; it should have at least %d%%."), label,
                       own, all, least);
}

static void
check_row (const AciesChecker *checker, const AciesArmy *army, const AciesUnit *unit)
{
  const AciesEntry *rule = acies_game_find (checker->game, ACIES_KIND_RULE, "unit.large");
  int ranks = acies_ratings_get_int (unit->ratings, ACIES_RATING_RANKS);
  int most =
      acies_entry_int (rule, acies_set_has (unit->options, "pike") ? "pike-ranks" : "most-ranks");
  g_autofree char *label = acies_unit_dup_label (checker->game, unit);

  if (ranks > most)
    acies_checker_add (checker, "unit.large", unit->id,
                       _ ("%s: a Large Unit of these is %d deep at most, not %d."), label, most,
                       ranks);
  else if (ranks > 1 && unit->count % (guint) ranks != 0)
    acies_checker_add (checker, "unit.large", unit->id,
                       ngettext ("%s: %u base cannot form Large Units %d deep.",
                                 "%s: %u bases cannot form Large Units %d deep.", unit->count),
                       label, unit->count, ranks);
  if (army->budget > 0
      && acies_unit_get_pricing (checker->game, army, unit) == ACIES_PRICING_UNKNOWN)
    acies_checker_add (
        checker, "unit.cost", unit->id,
        _ ("%s: there is no estimate for this profile, so it counts as nothing. Enter its printed cost."),
        label);
}

void
acies_impetus_check_army (const AciesChecker *checker, const AciesArmy *army,
                          const AciesTotals *totals)
{
  for (guint i = 0; i < army->commands->len; i++)
    {
      const AciesCommand *command = army->commands->pdata[i];

      if (army->budget > 0 && army->commands->len > 1)
        check_share (checker, army, i, totals);
      for (guint j = 0; j < command->units->len; j++)
        if (acies_unit_get_troop (checker->game, command->units->pdata[j]) != NULL)
          check_row (checker, army, command->units->pdata[j]);
    }
}

void
acies_impetus_state_limits (const AciesGame *game, const AciesArmy *army, GPtrArray *limits)
{
  for (int largest = FALSE; largest <= TRUE && army->commands->len > 1; largest++)
    {
      AciesLimit *limit = acies_limit_new (largest ? "command.largest" : "command.smallest");
      AciesBound *bound = largest ? &limit->most : &limit->least;

      limit->scope = ACIES_SCOPE_EACH_COMMAND;
      limit->amount.measure = ACIES_MEASURE_WORTH;
      *bound = acies_bound_of (limit->amount, get_percent (&(AciesChecker){ game }, limit->rule),
                               100, !largest);
      bound->of_army = TRUE;
      g_ptr_array_add (limits, limit);
    }
}
