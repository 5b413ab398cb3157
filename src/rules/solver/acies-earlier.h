#pragma once

#include "rules/solver/acies-army-problem.h"

/* Remembers the answers that have been given, so that the next one differs from them. An answer is
 * its totals: an int of lots for each unit choice. */

typedef struct _AciesEarlier AciesEarlier;

AciesEarlier *acies_earlier_new (const AciesArmyProblem *problem);
void acies_earlier_free (AciesEarlier *earlier);
void acies_earlier_add (AciesEarlier *earlier, const int *totals);

/* Returns: (nullable): the totals of an answer, counted from zero; NULL past the last. */
const int *acies_earlier_get_totals (const AciesEarlier *earlier, guint answer);

/* How many of the answers have the unit choice @index. */
int acies_earlier_count_uses (const AciesEarlier *earlier, guint index);

/* Zero where @totals differ enough from every answer; otherwise by how many lots they do not. */
double acies_earlier_measure_likeness (const AciesEarlier *earlier, const int *totals);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AciesEarlier, acies_earlier_free)
