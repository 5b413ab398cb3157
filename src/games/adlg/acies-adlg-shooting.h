#pragma once

#include "rules/charts/acies-match-up.h"

/* Works out the chance of a hit by shooting in L'Art de la Guerre. */

gboolean acies_adlg_can_shoot (const AciesGame *game, const AciesUnit *unit);
void acies_adlg_shoot (const AciesGame *game, const AciesMatchUp *match_up, AciesOutcome *outcome);
