#include "pairs.h"

AciesOutcome *
pair_resolve (const AciesGame *game, AciesCombat combat, Pair pair)
{
  const char *general = acies_game_get_usual_id (game, ACIES_KIND_GRADE);
  g_autofree char *recipe =
      g_strdup_printf ("%s, 1 %s, 1 %s", general, pair.attacker, pair.defender);
  g_autoptr (AciesArmy) army = support_army (game, recipe);
  g_autoptr (GPtrArray) units = acies_army_list_units (army);
  g_auto (GStrv) with = acies_set_parse (pair.with);

  g_test_message ("%s; %s", recipe, pair.with != NULL ? pair.with : "");
  return acies_match_up_resolve (
      game,
      &(AciesMatchUp){ units->pdata[0], units->pdata[1], pair.aspect,
                       acies_game_find (game, ACIES_KIND_TERRAIN, pair.terrain), with, combat });
}

void
pair_assert_percent (double chance, double percent, double step)
{
  g_assert_cmpfloat_with_epsilon (100 * chance, percent, step / 2 + EXACT);
}
