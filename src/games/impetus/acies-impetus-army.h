#pragma once

#include "model/acies-battle.h"
#include "rules/checks/acies-report.h"

/* Works out an Impetus army's demoralisation value (VD), break points and price. See
 * AciesProcedures for each. */

void acies_impetus_total_army (const AciesGame *game, const AciesArmy *army, AciesTotals *totals);
void acies_impetus_total_side (const AciesGame *game, const AciesBattle *battle, guint side,
                               AciesReport *report);
int acies_impetus_estimate (const AciesGame *game, const AciesUnit *unit, gboolean rear);
void acies_impetus_check_army (const AciesChecker *checker, const AciesArmy *army,
                               const AciesTotals *totals);

void acies_impetus_state_limits (const AciesGame *game, const AciesArmy *army, GPtrArray *limits);
