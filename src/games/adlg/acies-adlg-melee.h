#pragma once

#include "rules/charts/acies-match-up.h"

void acies_adlg_match_up (const AciesGame *game, const AciesMatchUp *match_up,
                          AciesOutcome *outcome);
