#pragma once

#include "rules/acies-bout.h"

void acies_adlg_match_up (const AciesGame *game, const AciesBout *bout, AciesOutcome *outcome);
