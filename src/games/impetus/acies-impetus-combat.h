#pragma once

#include "rules/charts/acies-match-up.h"

/* Works out the odds of damage, of the cohesion test and of a round of melee in Impetus. */

/* The most dice that one unit rolls. */
#define ACIES_IMPETUS_MOST_DICE 30

/* Sets @damage to what @dice do. */
void acies_impetus_count_damage (const AciesGame *game, int dice, AciesDistribution *damage);

void acies_impetus_match_up (const AciesGame *game, const AciesMatchUp *match_up,
                             AciesOutcome *outcome);
gboolean acies_impetus_can_shoot (const AciesGame *game, const AciesUnit *unit);
void acies_impetus_shoot (const AciesGame *game, const AciesMatchUp *match_up,
                          AciesOutcome *outcome);
