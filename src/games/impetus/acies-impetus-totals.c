#include <glib/gi18n.h>

#include "games/impetus/acies-impetus-army.h"
#include "games/impetus/acies-impetus-hand.h"
#include "rules/limits/acies-measure.h"

/* What @vd must lose to break. */
static int
get_break_point (int vd)
{
  return (vd + 1) / 2;
}

void
acies_impetus_total_army (const AciesGame *game, const AciesArmy *army, AciesTotals *totals)
{
  AciesStat total = { "vd", _ ("VD") };

  for (guint i = 0; i < army->commands->len; i++)
    {
      AciesCommandTotals *sums = &g_array_index (totals->commands, AciesCommandTotals, i);

      sums->value = acies_measure (game, army, army->commands->pdata[i],
                                   &(AciesAmount){ ACIES_MEASURE_WORTH })
                        .value;
      sums->break_value = get_break_point (sums->value);
      total.value += sums->value;
    }
  totals->break_value = get_break_point (total.value);
  g_array_append_val (totals->stats, total);
}

static void
add_vd (AciesTotals *totals, AciesId command, int vd)
{
  for (guint i = 0; i < totals->commands->len; i++)
    {
      AciesCommandTotals *sums = &g_array_index (totals->commands, AciesCommandTotals, i);

      if (sums->id != command)
        continue;
      sums->value += vd;
      sums->break_value = get_break_point (sums->value);
      g_array_index (totals->stats, AciesStat, 0).value += vd;
      totals->break_value = get_break_point (acies_totals_get_stat (totals, "vd"));
    }
}

static void
add_baggage (AciesHand hand, AciesReport *report)
{
  g_autoptr (GPtrArray) aces = acies_impetus_list_played (hand, ACE_BAGGAGE);

  for (guint i = 0; i < aces->len; i++)
    {
      const AciesAce *ace = aces->pdata[i];

      for (guint j = 0; j < report->totals->len
                        && acies_impetus_find_played (hand, ACE_BAGGAGE, ace->army) == ace;
           j++)
        add_vd (report->totals->pdata[j], ace->holder,
                (int) acies_impetus_get_figure (hand.game, ACE_BAGGAGE, "by"));
    }
}

void
acies_impetus_total_side (const AciesGame *game, const AciesBattle *battle, guint side,
                          AciesReport *report)
{
  const GPtrArray *armies = battle->sides[side].armies;
  int vd = 0;

  add_baggage (acies_hand (game, battle, side), report);
  for (guint i = 0; i < armies->len; i++)
    vd += acies_totals_get_stat (
        acies_report_get_totals (report, ((AciesArmy *) armies->pdata[i])->id), "vd");

  const AciesStat stats[] = { { "vd", _ ("VD"), vd },
                              { "break", _ ("Break value"), get_break_point (vd) } };
  g_array_append_vals (report->sides[side], stats, G_N_ELEMENTS (stats));
}
