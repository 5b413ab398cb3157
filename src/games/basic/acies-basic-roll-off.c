#include <glib/gi18n.h>

#include "games/basic/acies-basic.h"
#include "rules/army/acies-troops.h"
#include "setup/battle/acies-setup.h"
#include "setup/guide/acies-log.h"
#include "setup/guide/acies-side-traits.h"

/* Rolling for who attacks. */

/* With a die, this is within what the dice log holds. */
#define MOST_MOUNTED 90

int
acies_basic_count_mounted (const AciesGame *game, const AciesSide *side)
{
  g_autoptr (GPtrArray) commands = acies_side_list_commands (side);
  int count = 0;

  for (guint i = 0; i < commands->len; i++)
    {
      const GPtrArray *units = ((AciesCommand *) commands->pdata[i])->units;

      for (guint j = 0; j < units->len; j++)
        if (acies_entry_flag (acies_unit_get_category (game, units->pdata[j]), "mounted"))
          count += (int) ((AciesUnit *) units->pdata[j])->count;
    }
  return MIN (count, MOST_MOUNTED);
}

static int
get_bonus (const AciesGuide *guide, guint side)
{
  return MIN (acies_side_get_initiative (guide->game, &guide->battle->sides[side]), MOST_MOUNTED);
}

static AciesRoll *
log_side (AciesGuide *guide, guint side, int die, const char *outcome)
{
  AciesRoll *roll =
      acies_log_add (guide->battle, "initiative", die, ACIES_ROLE_NONE, NULL, outcome);

  roll->side = (int) side + 1;
  return roll;
}

/* The progress keeps the first die in hand, and in its attempts the first side's total. */
static void
describe_initiative (AciesGuide *guide, AciesPrompt *prompt)
{
  int bonus = get_bonus (guide, prompt->side);

  acies_prompt_say (prompt, "%s",
                    guide->progress->dice[0] == 0 ? _ ("Roll the first of two dice.")
                                                  : _ ("Roll the second die."));
  acies_prompt_say (prompt,
                    ngettext ("Your %d mounted unit is added, and the higher total attacks.",
                              "Your %d mounted units are added, and the higher total attacks.",
                              (gulong) bonus),
                    bonus);
  if (prompt->side == 1)
    acies_prompt_say (prompt, _ ("The total to beat is %d."), (int) guide->progress->attempts);
}

static void
take_initiative (AciesGuide *guide, int die)
{
  AciesProgress *progress = guide->progress;
  guint side = progress->side;

  if (progress->dice[0] == 0)
    {
      log_side (guide, side, die, "first");
      progress->dice[0] = die;
      return;
    }

  int bonus = progress->dice[0] + get_bonus (guide, side);
  int lead = die + bonus - (int) progress->attempts;
  log_side (guide, side, die, "second")->bonus = bonus;
  progress->dice[0] = 0;
  progress->attempts = side == 0 ? (guint) (die + bonus) : 0;
  if (side == 1 && lead == 0)
    acies_log_add (guide->battle, "initiative", 0, ACIES_ROLE_NONE, NULL, "tie");
  if (side == 0 || lead == 0)
    {
      acies_guide_go (guide, "initiative", 1 - side);
      return;
    }
  log_side (guide, lead > 0 ? 1 : 0, 0, "attacks");
  acies_setup_set_defender (guide->battle, lead > 0 ? 0 : 1);
  acies_guide_end_phase (guide);
}

static void
clear_roll_off (const AciesGame *game, AciesBattle *battle)
{
  acies_log_clear (game, battle, "roll-off");
  acies_set_text (&battle->board->region, NULL);
}

static void
begin_roll_off (AciesGuide *guide)
{
  acies_guide_go (guide, "initiative", 0);
}

static const AciesStep roll_off_steps[] = {
  { "initiative", N_ ("Who Attacks"), ACIES_TASK_ROLL, .describe = describe_initiative,
    .take_die = take_initiative },
  { NULL },
};

const AciesStage acies_basic_roll_off_phase = {
  "roll-off", N_ ("Who Attacks"), clear_roll_off, begin_roll_off, { roll_off_steps }
};
