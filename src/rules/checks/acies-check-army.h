#pragma once

#include "rules/checks/acies-report.h"

/* Checks an army against the rules of its game. */

/* Checks what holds in every game, and then the game's limits. */
void acies_check_army (const AciesChecker *checker, const AciesArmy *army,
                       const AciesTotals *totals);

/* Adds to @parts a new phrase for each price or profile of @army that is not known for certain.
 * Returns: whether some unit has none at all. */
gboolean acies_army_add_unknown_figures (const AciesGame *game, const AciesArmy *army,
                                         GPtrArray *parts);
