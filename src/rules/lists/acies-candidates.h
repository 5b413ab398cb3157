#pragma once

#include "rules/lists/acies-profile-fit.h"

/* Ranks the profiles of a list that a row of an army could belong to. */

/* Finds the profiles of a list that suit a row best. Rows of one kind share the work, so a long
 * army on a long list does not cost the one times the other. */
typedef struct _AciesCandidates AciesCandidates;

/* It borrows @resolved. */
AciesCandidates *acies_candidates_new (const AciesResolvedList *resolved);
void acies_candidates_free (AciesCandidates *candidates);

/* How well the best of the profiles fits @unit. */
AciesFitness acies_candidates_get_fitness (AciesCandidates *candidates, const AciesUnit *unit);

/* Of those that fit best, it prefers the row's own profile, then its line, and then its name.
 *
 * Returns: (transfer full) (element-type AciesItem): profiles in the list's order; do not change
 * it.
 */
GPtrArray *acies_candidates_list (AciesCandidates *candidates, const AciesUnit *unit);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AciesCandidates, acies_candidates_free)
