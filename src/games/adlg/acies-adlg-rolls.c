#include "games/adlg/acies-adlg-fight.h"

typedef AciesAdlgFighter Fighter;

typedef struct
{
  const AciesAdlgFigures *figures;
  const Fighter *attacker;
  const Fighter *defender;
  AciesDistribution dice; /* The attacker's die less the defender's. */
} Fight;

/* The attacker's chance of routing the defender first, by the cohesion that each has left. */
typedef double Endings[ACIES_ADLG_ROUT + 1][ACIES_ADLG_ROUT + 1];

int
acies_adlg_fighter_get_cohesion (const Fighter *fighter)
{
  return CLAMP (fighter->profile->cohesion.number - fighter->situation->disordered, 1,
                ACIES_ADLG_ROUT);
}

/* Returns: the attacker's @margin once the abilities have changed it. */
static int
adjust (const Fight *fight, int margin, gboolean first)
{
  const AciesAdlgFigures *figures = fight->figures;

  margin += figures->two_handed.number
            * ((fight->attacker->two_handed && margin >= 0)
               - (fight->defender->two_handed && margin <= 0));
  if (margin == 0)
    return 0;

  const Fighter *loser = margin > 0 ? fight->defender : fight->attacker;
  int gap = ABS (margin);
  if (first && loser->missile_support)
    gap -= figures->missile_support.number;
  if (gap > 0 && loser->better_armour && !(first && loser->enemy->furious))
    gap -= figures->armour.number;
  return margin > 0 ? gap : -gap;
}

/* Returns: what the defender loses to the attacker's @margin or, below zero, what he loses. */
static int
find_loss (const Fight *fight, int margin, gboolean first)
{
  const Fighter *winner = margin > 0 ? fight->attacker : fight->defender;
  int loss = ACIES_ADLG_N_MARGINS;

  while (loss > 0 && ABS (margin) < MAX (fight->figures->margins[loss - 1].number, 1))
    loss--;
  if (loss == ACIES_ADLG_N_MARGINS)
    loss = ACIES_ADLG_ROUT;
  else if (loss > 0 && first && winner->furious)
    loss = MAX (loss + fight->figures->furious.number, 0);
  return margin > 0 ? loss : -loss;
}

/* @lead is the attacker's factor less the defender's. */
static void
count_round (const Fight *fight, int lead, gboolean first, AciesDistribution *losses)
{
  const AciesDistribution *dice = &fight->dice;

  acies_distribution_init (losses, -ACIES_ADLG_ROUT, ACIES_ADLG_ROUT);
  for (int roll = dice->lowest; roll <= dice->highest; roll++)
    acies_distribution_add (losses, find_loss (fight, adjust (fight, lead + roll, first), first),
                            dice->chances[roll - dice->lowest]);
}

/* The attacker's chance after a round of @losses that is not drawn, times that of such a round,
 * which is put in @decided. */
static double
follow (const AciesDistribution *losses, Endings endings, int own, int other, double *decided)
{
  double sum = 0;

  *decided = 0;
  for (int loss = 1; loss <= ACIES_ADLG_ROUT; loss++)
    {
      double wins = losses->chances[ACIES_ADLG_ROUT + loss];
      double loses = losses->chances[ACIES_ADLG_ROUT - loss];

      if (wins > 0)
        sum += wins * (loss < other ? endings[own][other - loss] : 1);
      if (loses > 0 && loss < own)
        sum += loses * endings[own - loss][other];
      *decided += wins + loses;
    }
  return sum;
}

/* Drawn rounds change nothing, so each state follows from those with less cohesion. */
static void
fight_to_the_end (const Fight *fight, const AciesDistribution *first, AciesChances *chances)
{
  const Fighter *attacker = fight->attacker;
  const Fighter *defender = fight->defender;
  int most_own = acies_adlg_fighter_get_cohesion (attacker);
  int most_other = acies_adlg_fighter_get_cohesion (defender);
  AciesDistribution
      rounds[3]; /* As only the defender, both or neither, or only he is newly hurt. */
  Endings endings;
  double decided = 1;

  for (int i = 0; i < 3; i++)
    count_round (fight,
                 attacker->later - defender->later + (i - 1) * fight->figures->disordered.number,
                 FALSE, &rounds[i]);
  for (int own = 1; own <= most_own; own++)
    for (int other = 1; other <= most_other; other++)
      {
        int hurt = (own < most_own && !attacker->situation->disordered)
                   - (other < most_other && !defender->situation->disordered);
        double sum = follow (&rounds[1 + hurt], endings, own, other, &decided);

        if (decided <= 0)
          return;
        endings[own][other] = sum / decided;
      }

  double sum = follow (first, endings, most_own, most_other, &decided);
  double draw = acies_distribution_get (first, 0);
  chances->has_end = TRUE;
  chances->end = (sum + draw * endings[most_own][most_other]) / (decided + draw);
  chances->end_unconfirmed = chances->unconfirmed || fight->figures->disordered.unconfirmed
                             || attacker->profile->cohesion.unconfirmed
                             || defender->profile->cohesion.unconfirmed;
}

static void
destroy (const Fighter *victim, AciesDistribution *results, AciesChances *chances)
{
  int loss = victim->attacks ? -ACIES_ADLG_ROUT : ACIES_ADLG_ROUT;

  acies_distribution_init_die (results, &loss, 1);
  acies_chances_set (chances, results);
  chances->has_end = TRUE;
  chances->end = chances->win;
  chances->unconfirmed = chances->end_unconfirmed =
      victim->profile->lists[ACIES_ADLG_DIES_TO]->standing == ACIES_STANDING_UNCONFIRMED;
}

void
acies_adlg_count_rolls (const AciesAdlgMelee *melee, const Fighter fighters[2],
                        AciesDistribution *results, AciesChances *chances)
{
  Fight fight = { &melee->figures, &fighters[0], &fighters[1] };

  if (fighters[0].destroyed || fighters[1].destroyed)
    {
      destroy (&fighters[fighters[0].destroyed ? 0 : 1], results, chances);
      return;
    }
  acies_distribution_init_sum (&fight.dice, &fighters[0].profile->die, -1,
                               &fighters[1].profile->die);
  count_round (&fight, fighters[0].first - fighters[1].first, TRUE, results);
  acies_chances_set (chances, results);
  chances->unconfirmed = fighters[0].unconfirmed || fighters[1].unconfirmed;
  for (int i = 0; i < ACIES_ADLG_N_MARGINS; i++)
    chances->unconfirmed |= melee->figures.margins[i].unconfirmed;
  /* A unit that is struck in the flank or rear turns, so the fight does not go on as it began. */
  if (fighters[1].faces)
    fight_to_the_end (&fight, results, chances);
}
