#pragma once

#include "rules/acies-report.h"

/* Checks what holds in every game, and then the game's limits. */
void acies_check_army (const AciesChecker *checker, const AciesArmy *army,
                       const AciesTotals *totals);
