#pragma once

#include "rules/checks/acies-report.h"

/* Checks an army list for its author's mistakes. */

/* Checks a list against itself and its game. Each finding's culprit is an item, or zero for the
 * header. */
void acies_check_list (const AciesChecker *checker, const AciesList *list);
