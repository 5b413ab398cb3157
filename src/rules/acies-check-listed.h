#pragma once

#include "rules/acies-report.h"

/* Checks a matched army against its list and those of its allies. */
void acies_check_listed (const AciesChecker *checker, const AciesArmy *army);

/* Returns: (transfer full) (nullable): what that check had to leave out. */
char *acies_army_dup_unchecked (const AciesGame *game, const AciesArmy *army);
