#pragma once

#include "rules/advice/acies-make-up.h"

/* Counts the groups of a corps in L'Art de la Guerre, and its general's mean command points. */

void acies_adlg_weigh_command (const AciesGame *game, AciesCommandLoad *load);
