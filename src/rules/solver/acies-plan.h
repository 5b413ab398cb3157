#pragma once

#include "rules/solver/acies-scorer.h"

/* Searches, by simulated annealing, for the army that scores best. It only proposes: GLPK then
 * finds the nearest army that meets every row of the program, which is nearly always the same one.
 */

/* Starts from the last solution of @program, and keeps what that keeps of the player's troops.
 *
 * Returns: (transfer full): a goal, added to @program, that is greatest at the proposed army. */
GArray *acies_plan_add_goal (const AciesArmyProblem *problem, AciesProgram *program,
                             AciesScorer *scorer, GRand *random);
