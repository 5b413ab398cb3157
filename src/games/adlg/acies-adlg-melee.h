#pragma once

#include "rules/charts/acies-match-up.h"

/* Works out the factors of a melee in L'Art de la Guerre. */

void acies_adlg_match_up (const AciesGame *game, const AciesMatchUp *match_up,
                          AciesOutcome *outcome);
