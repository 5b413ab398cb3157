#pragma once

#include "rules/checks/acies-report.h"

/* Checks an army against the army list that it was built from. */

/* Checks a matched army against its list and those of its allies. */
void acies_check_listed (const AciesChecker *checker, const AciesArmy *army);

/* Adds to @parts a new phrase for each thing that the list of @army leaves unchecked. */
void acies_army_add_unchecked (const AciesGame *game, const AciesArmy *army, GPtrArray *parts);
