#pragma once

#include "rules/solver/acies-army-problem.h"

/* Keeps count of how far an army is from meeting the rows of a program, as its units and generals
 * change. It holds the program's choices between alternatives as they are in the last solution, and
 * ignores the rows that depend on any other variable. */

typedef struct _AciesPlanRows AciesPlanRows;

/* It starts with no units and no generals. */
AciesPlanRows *acies_plan_rows_new (const AciesArmyProblem *problem, const AciesProgram *program);
void acies_plan_rows_free (AciesPlanRows *rows);

void acies_plan_rows_change (AciesPlanRows *rows, int variable, int by);

/* Zero where all rows are met; otherwise about how many units are wrong. */
double acies_plan_rows_get_miss (const AciesPlanRows *rows);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AciesPlanRows, acies_plan_rows_free)
