#pragma once

#include "rules/checks/acies-report.h"

/* Reports what no army could satisfy, trying each year in which the list changes with each option.
 */
void acies_check_minima (const AciesChecker *checker, const AciesList *list);
