#pragma once

#include "games/adlg/acies-adlg-profile.h"

/* Declares the state of one melee, and the two steps that work it out: the factors, and the dice.
 */

/* The loss that stands for a rout by the table. It is more than the table and a furious charge can
 * take otherwise. */
#define ACIES_ADLG_ROUT 15
#define ACIES_ADLG_N_MARGINS 4

/* The figures of melee, under the ids of their rows. */
typedef struct
{
  AciesValue support, melee_support, flank, higher, led, fortified, across_works, impact;
  AciesValue foot_impact, uncontrolled, disordered, panic, polearm;
  AciesValue two_handed, missile_support, armour, furious;
  AciesValue margins[ACIES_ADLG_N_MARGINS]; /* The least that costs 1, 2, 3, and a rout. */
} AciesAdlgFigures;

/* What the player has said about one side. */
typedef struct
{
  gboolean higher;
  gboolean led;
  gboolean disordered;
  int supports;
  gboolean has_flanker; /* A friend is on the enemy's flank or rear, */
  int flanker;          /* and this is its factor. */
} AciesAdlgSituation;

/* What is the same for every pair of units in a grid. */
typedef struct
{
  AciesAdlgFigures figures;
  AciesAdlgSituation sides[2]; /* The attacker's and the defender's. */
  AciesAspect aspect;
  gboolean charge;
  gboolean uncontrolled;
  gboolean fortified;
  gboolean works; /* A fortification or an obstacle lies between them. */
  gboolean light_flanker;
  AciesOutcome *outcome; /* Takes the working; NULL in a grid. */
} AciesAdlgMelee;

typedef struct _AciesAdlgFighter AciesAdlgFighter;

struct _AciesAdlgFighter
{
  const AciesAdlgProfile *profile;
  const AciesAdlgSituation *situation;
  const AciesAdlgFighter *enemy;
  gboolean attacks;
  gboolean faces;  /* Its enemy is to its front. */
  gboolean steady; /* Nobody is on its flank or rear, so its abilities work. */

  int first; /* Its factor in the first round, */
  int later; /* and in the others, with no more disorder than it has now. */
  gboolean destroyed;
  gboolean better_armour;
  gboolean two_handed;
  gboolean missile_support;
  gboolean furious;
  gboolean unconfirmed; /* Something that counts in the first round is unconfirmed. */
};

/* Fills in the two @fighters, the attacker first, of which only the profiles are set. */
void acies_adlg_sum_factors (const AciesAdlgMelee *melee, AciesAdlgFighter fighters[2]);

/* Counts the rolls. Each of @results is what the defender loses in the first round or, below zero,
 * what the attacker loses. */
void acies_adlg_count_rolls (const AciesAdlgMelee *melee, const AciesAdlgFighter fighters[2],
                             AciesDistribution *results, AciesChances *chances);

/* The cohesion that it starts with. One that is disordered has lost a point. */
int acies_adlg_fighter_get_cohesion (const AciesAdlgFighter *fighter);
