#include "games/adlg/acies-adlg-setup.h"

#include "rules/acies-evaluate.h"
#include "rules/acies-troops.h"
#include "setup/acies-log.h"
#include "setup/acies-setup.h"

static AciesRoll *
log_side (AciesBattle *battle, guint side, int die, const char *subject, const char *outcome)
{
  AciesRoll *roll = acies_log_add (battle, "initiative", die, ACIES_ROLE_NONE, subject, outcome);

  roll->side = (int) side + 1;
  return roll;
}

static int
get_initiative (const AciesGame *game, const AciesSide *side)
{
  if (side->armies->len == 0)
    return 0;

  g_autoptr (AciesTotals) totals = acies_army_total (game, side->armies->pdata[0]);

  return acies_totals_get_stat (totals, "initiative");
}

/* Returns: the winning side. */
static guint
roll_initiative (const AciesGame *game, AciesBattle *battle, AciesDice *dice)
{
  int lead = get_initiative (game, &battle->sides[0]) - get_initiative (game, &battle->sides[1]);
  int most = (int) acies_adlg_figure (game, "initiative", "most-bonus");

  while (TRUE)
    {
      int totals[ACIES_N_SIDES];

      for (guint side = 0; side < ACIES_N_SIDES; side++)
        {
          int die = acies_dice_roll (dice);
          int ahead = side == 0 ? lead : -lead;
          int bonus = CLAMP (ahead, 0, most);

          log_side (battle, side, die, NULL, bonus > 0 ? "raised" : "rolled")->bonus = bonus;
          totals[side] = die + bonus;
        }

      if (totals[0] != totals[1])
        return totals[0] > totals[1] ? 0 : 1;

      acies_log_add (battle, "initiative", 0, ACIES_ROLE_NONE, NULL, "tie");
    }
}

/* Whether most of the side's units are of a category that passes @test. */
static gboolean
is_mostly (const AciesGame *game, const AciesSide *side,
           gboolean (*test) (const AciesGame *, const AciesEntry *))
{
  int balance = 0;

  for (guint i = 0; i < side->armies->len; i++)
    {
      g_autoptr (GPtrArray) units = acies_army_list_units (side->armies->pdata[i]);

      for (guint j = 0; j < units->len; j++)
        {
          const AciesUnit *unit = units->pdata[j];
          const AciesEntry *category = acies_unit_get_category (game, unit);

          if (category != NULL && !acies_entry_flag (category, "train"))
            balance += (int) unit->count * (test (game, category) ? 1 : -1);
        }
    }

  return balance > 0;
}

static gboolean
is_mounted (const AciesGame *game, const AciesEntry *category)
{
  return acies_entry_flag (category, "mounted");
}

static gboolean
needs_open_ground (const AciesGame *game, const AciesEntry *category)
{
  const AciesEntry *rough = acies_game_find (game, ACIES_KIND_GOING, "rough");

  return !acies_set_has (acies_entry_words (rough, "suits"), category->id);
}

static const AciesEntry *
choose_region (const AciesGame *game, const AciesSide *side, GRand *choices)
{
  const GPtrArray *regions = game->entries[ACIES_KIND_REGION];
  gboolean open = is_mostly (game, side, needs_open_ground);
  const AciesEntry *chosen = acies_game_get_usual (game, ACIES_KIND_REGION);
  int seen = 0;

  for (guint i = 0; i < regions->len; i++)
    if ((!open || acies_entry_flag (regions->pdata[i], "open-country"))
        && g_rand_int_range (choices, 0, ++seen) == 0)
      chosen = regions->pdata[i];

  return chosen;
}

void
acies_adlg_roll_off (const AciesGame *game, AciesBattle *battle, AciesDice *dice)
{
  guint winner = roll_initiative (game, battle, dice);
  const AciesSide *side = &battle->sides[winner];
  /* Horsemen want the first move; foot want the first choice of ground. */
  gboolean attacks = is_mostly (game, side, is_mounted);

  log_side (battle, winner, 0, NULL, attacks ? "attacks" : "defends");
  acies_setup_set_defender (battle, attacks ? 1 - winner : winner);

  if (battle->board->region == NULL)
    {
      const AciesEntry *region = choose_region (game, side, acies_dice_get_choices (dice));

      acies_set_text (&battle->board->region, region->id);
      log_side (battle, winner, 0, region->id, "region");
    }
}
