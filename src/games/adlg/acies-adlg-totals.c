#include "games/adlg/acies-adlg-totals.h"

#include <glib/gi18n.h>

#include "rules/limits/acies-measure.h"

static int
count_units (const AciesGame *game, const AciesArmy *army, const char *match)
{
  g_autoptr (GArray) terms = acies_match_parse (match, NULL);

  return acies_measure (game, army, NULL, &(AciesAmount){ ACIES_MEASURE_UNITS, terms }).value;
}

static int
scouting_bonus (const AciesGame *game, const AciesArmy *army, const AciesEntry *rule)
{
  int foot_per_scout = acies_entry_int (rule, "foot-per-scout");
  int scouts = count_units (game, army, "category=LH");

  if (foot_per_scout > 0)
    scouts += count_units (game, army, "category=LI") / foot_per_scout;
  if (scouts >= acies_entry_int (rule, "scouts-for-two"))
    return 2;
  return scouts >= acies_entry_int (rule, "scouts-for-one") ? 1 : 0;
}

static int
generals_bonus (const AciesGame *game, const AciesArmy *army)
{
  int best = 0;

  for (guint i = 0; i < army->commands->len; i++)
    {
      const AciesGeneral *general = ((AciesCommand *) army->commands->pdata[i])->general;

      if (general != NULL)
        best = MAX (best, acies_entry_int (acies_game_find (game, ACIES_KIND_GRADE, general->grade),
                                           "initiative"));
    }
  return best;
}

void
acies_adlg_total_army (const AciesGame *game, const AciesArmy *army, AciesTotals *totals)
{
  const AciesEntry *rule = acies_game_find (game, ACIES_KIND_RULE, "initiative");
  int value = acies_measure (game, army, NULL, &(AciesAmount){ ACIES_MEASURE_VALUE }).value;
  int initiative = value / MAX (1, acies_entry_int (rule, "divisor")) + generals_bonus (game, army)
                   + scouting_bonus (game, army, rule);
  const AciesStat stats[] = {
    { "initiative", _ ("Initiative"), initiative, TRUE },
    { "command_value", _ ("Command value"), value, TRUE },
  };

  g_array_append_vals (totals->stats, stats, G_N_ELEMENTS (stats));
}
