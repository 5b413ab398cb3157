#pragma once

#include "rules/charts/acies-match-up.h"

/* Works out the factors and the odds of a melee in L'Art de la Guerre. */

void acies_adlg_match_up (const AciesGame *game, const AciesMatchUp *match_up,
                          AciesOutcome *outcome);
void acies_adlg_fill_melee_grid (const AciesGame *game, const AciesMatchUp *match_up,
                                 const GPtrArray *attackers, const GPtrArray *defenders,
                                 GArray *cells);
