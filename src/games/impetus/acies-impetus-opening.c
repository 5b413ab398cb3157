#include <glib/gi18n.h>

#include "games/impetus/acies-impetus-setup.h"
#include "rules/acies-troops.h"
#include "setup/acies-log.h"
#include "setup/acies-setup.h"
#include "setup/acies-taste.h"

/* Rolling the Aces, and for who attacks. */

/* With a die, this is within what the dice log holds. */
#define MOST_MOUNTED 90

gboolean
acies_impetus_awaits_die (const AciesGuide *guide)
{
  g_autoptr (AciesSetting) die = acies_hand_find_awaited (acies_impetus_get_hand (guide));

  return die != NULL;
}

void
acies_impetus_describe_die (AciesGuide *guide, AciesPrompt *prompt)
{
  AciesHand hand = acies_impetus_get_hand (guide);
  g_autoptr (AciesSetting) die = acies_hand_find_awaited (hand);
  const AciesAce *ace =
      die != NULL ? acies_side_find_ace (acies_hand_get_side (hand), die->ace) : NULL;
  const AciesEntry *entry = ace != NULL ? acies_ace_get_entry (guide->game, ace) : NULL;
  const AciesArmy *army =
      ace != NULL ? acies_side_find_army (acies_hand_get_side (hand), ace->army) : NULL;

  if (die == NULL)
    {
      acies_prompt_say (prompt, _ ("No die is needed now. Any will do to go on."));
      return;
    }
  if (entry != NULL || (army != NULL && army->name != NULL))
    acies_prompt_say (prompt, "%s:", entry != NULL ? entry->name : army->name);
  acies_prompt_say (prompt, "%s", die->label);
  for (guint face = 1; face <= 6; face++)
    ((AciesReply *) prompt->choices->pdata[face - 1])->detail =
        g_strdup (g_array_index (die->options, AciesOption, face).meaning);
}

gboolean
acies_impetus_take_die (AciesGuide *guide, int die)
{
  g_autoptr (AciesSetting) setting = acies_hand_find_awaited (acies_impetus_get_hand (guide));

  if (setting != NULL)
    acies_hand_set (acies_impetus_get_hand (guide), setting, die);
  return acies_impetus_awaits_die (guide);
}

static void
next_side (AciesGuide *guide, gboolean after)
{
  if (!acies_guide_take_turn (guide, "ace-die", after))
    {
      acies_guide_end_phase (guide);
      return;
    }
  acies_hand_deal (acies_impetus_get_hand (guide));
  if (!acies_impetus_awaits_die (guide))
    acies_guide_go (guide, "aces", guide->progress->side);
}

static void
take_ace_die (AciesGuide *guide, int die)
{
  if (!acies_impetus_take_die (guide, die))
    acies_guide_go (guide, "aces", guide->progress->side);
}

static void
describe_aces (AciesGuide *guide, AciesPrompt *prompt)
{
  acies_prompt_say (prompt,
                    _ ("Leave each red die on the table, and note which general keeps the white."));
  acies_prompt_offer (prompt, ACIES_CHOICE_DONE, _ ("Keep These Aces"));
}

static void
take_aces (AciesGuide *guide, const char *choice)
{
  if (acies_impetus_awaits_die (guide))
    acies_guide_go (guide, "ace-die", guide->progress->side);
  else
    next_side (guide, TRUE);
}

static void
begin_aces (AciesGuide *guide)
{
  next_side (guide, FALSE);
}

int
acies_impetus_count_mounted (const AciesGame *game, const AciesSide *side)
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

static const AciesStep ace_steps[] = {
  { "ace-die", N_ ("Ace in the Hole"), ACIES_TASK_ROLL, .secret = TRUE,
    .describe = acies_impetus_describe_die, .take_die = take_ace_die },
  { "aces", N_ ("Your Aces"), ACIES_TASK_ACES, .secret = TRUE, .describe = describe_aces,
    .take_choice = take_aces },
  { NULL },
};

static const AciesStep roll_off_steps[] = {
  { "initiative", N_ ("Who Attacks"), ACIES_TASK_ROLL, .describe = describe_initiative,
    .take_die = take_initiative },
  { NULL },
};

/* Aces that are rolled already are kept. */
const AciesStage acies_impetus_aces_phase = {
  "aces", N_ ("Aces"), NULL, begin_aces, { ace_steps }
};
const AciesStage acies_impetus_roll_off_phase = {
  "roll-off", N_ ("Who Attacks"), clear_roll_off, begin_roll_off, { roll_off_steps }
};
