#pragma once

#include "rules/checks/acies-report.h"

/* Works out the totals that only L'Art de la Guerre has. */

/* Adds the stats "initiative" and "command_value". */
void acies_adlg_total_army (const AciesGame *game, const AciesArmy *army, AciesTotals *totals);
