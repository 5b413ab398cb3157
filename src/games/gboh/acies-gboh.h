#pragma once

#include "rules/game/acies-procedures.h"

/* Declares the procedures of Great Battles of History. */

extern const AciesProcedures acies_gboh_procedures;

void acies_gboh_match_up (const AciesGame *game, const AciesMatchUp *match_up,
                          AciesOutcome *outcome);
gboolean acies_gboh_can_shoot (const AciesGame *game, const AciesUnit *unit);
void acies_gboh_shoot (const AciesGame *game, const AciesMatchUp *match_up, AciesOutcome *outcome);

/* Adds the odds of each unit's check before shock. Both must have a type on the charts. */
void acies_gboh_add_pre_shock (const AciesGame *game, const AciesMatchUp *match_up,
                               AciesOutcome *outcome);

/* The game's die, which reads from 0 to 9, with @plus added. */
void acies_gboh_init_die (AciesDistribution *die, int plus);
