#pragma once

#include "rules/solver/acies-earlier.h"
#include "rules/solver/acies-jobs.h"

/* Scores an army by how gladly a player would field it. These are Acies' own preferences, and no
 * rule. A small fault, such as a missing light unit, costs about 1. */

/* What one slot of an army holds. */
typedef struct
{
  int *lots;   /* By unit choice. */
  guint *held; /* The unit choices that it has lots of, */
  guint n_held;
  int general; /* An index in the general choices, or -1. */
} AciesSlotPlan;

typedef struct
{
  double score;
  guint jobs; /* The bit of the job that it does. */
} AciesSlotScore;

typedef struct _AciesScorer AciesScorer;

/* It prefers an army that follows @leaning and differs from the @earlier answers. Unit choices that
 * @program may not use are left out. */
AciesScorer *acies_scorer_new (const AciesArmyProblem *problem, const AciesProgram *program,
                               AciesLeaning leaning, GRand *random, const AciesEarlier *earlier);
void acies_scorer_free (AciesScorer *scorer);

/* Returns: (transfer full): the part of the score that is a plain sum, as a goal for GLPK. */
GArray *acies_scorer_dup_goal (const AciesScorer *scorer);

AciesSlotScore acies_scorer_rate_slot (const AciesScorer *scorer, guint slot,
                                       const AciesSlotPlan *plan);
/* @plans and their @scores are by slot, and @totals by unit choice. */
double acies_scorer_rate_army (AciesScorer *scorer, const AciesSlotPlan *plans,
                               const AciesSlotScore *scores, const int *totals);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AciesScorer, acies_scorer_free)
