#pragma once

#include "rules/game/acies-procedures.h"

/* Declares the procedures of Great Battles of History. */

extern const AciesProcedures acies_gboh_procedures;

void acies_gboh_match_up (const AciesGame *game, const AciesMatchUp *match_up,
                          AciesOutcome *outcome);
