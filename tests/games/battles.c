#include "games/battles.h"

#include "io/native/acies-native.h"
#include "rules/game/acies-procedures.h"
#include "setup/battle/acies-setup.h"

const char *const battles_regions[] = { "plain", "forest", "mountain", "desert", "steppe" };

AciesBattle *
battles_new (const AciesGame *game, int budget, const char *region, const char *first,
             const char *second)
{
  AciesBattle *battle = acies_setup_new_battle (game, budget);
  const char *recipes[] = { first, second };

  acies_set_text (&battle->board->region, region);
  for (guint side = 0; side < ACIES_N_SIDES; side++)
    if (recipes[side] != NULL)
      {
        AciesArmy *army = support_army (game, recipes[side]);

        army->budget = budget;
        acies_setup_set_army (game, battle, side, army);
      }
  return battle;
}

static AciesReport *
check (const AciesGame *game, AciesBattle *battle)
{
  AciesReport *report = acies_report_new ();

  acies_battle_settle (battle);
  game->procedures->check_battle (game, battle, report);
  return report;
}

char *
battles_summarise (const AciesGame *game, AciesBattle *battle)
{
  g_autoptr (AciesReport) report = check (game, battle);

  return support_summarise (report);
}

void
battles_assert_legal (const AciesGame *game, AciesBattle *battle)
{
  g_autoptr (AciesReport) report = check (game, battle);

  for (guint i = 0; i < report->findings->len; i++)
    g_test_fail_printf ("%s, seed %u: %s", battle->board->region, battle->seed,
                        ((AciesFinding *) report->findings->pdata[i])->message);
  if (report->findings->len > 0)
    g_test_message ("%s, seed %u: %s", battle->board->region, battle->seed,
                    ((AciesFinding *) report->findings->pdata[0])->message);
}

char *
battles_write (AciesBattle *battle)
{
  g_autoptr (GBytes) bytes = acies_native_write (&(AciesDocument){ .battle = battle });

  return g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}
