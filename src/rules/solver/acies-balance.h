#pragma once

#include "rules/solver/acies-earlier.h"
#include "rules/solver/acies-jobs.h"

/* Scores the mix of troops in a whole army: whether it has the arms that its list usually fields,
 * and whether it is a different plan from the earlier answers. */

typedef struct _AciesBalance AciesBalance;

/* @unit_price is that of an average unit. */
AciesBalance *acies_balance_new (const AciesArmyProblem *problem, const AciesJobs *jobs,
                                 AciesLeaning leaning, const AciesEarlier *earlier,
                                 double unit_price);
void acies_balance_free (AciesBalance *balance);

/* Counts @lots of the unit choice @index, which are in the command @slot. */
void acies_balance_add (AciesBalance *balance, guint slot, guint index, int lots);

/* Returns: what the faults of the counted troops cost in the score. The count starts again. */
double acies_balance_take_faults (AciesBalance *balance);
