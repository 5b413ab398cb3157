#pragma once

#include "rules/checks/acies-report.h"

/* Describes and applies the one-step fix that some findings have. */

/* Returns: (transfer full) (nullable): what to call the edit: "Add 2". */
char *acies_finding_dup_fix (const AciesGame *game, const AciesArmy *army,
                             const AciesFinding *finding);

/* Makes that edit, if there is one. */
void acies_finding_fix (const AciesGame *game, AciesArmy *army, const AciesFinding *finding);
