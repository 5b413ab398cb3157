#pragma once

#include "rules/checks/acies-report.h"

/* Checks that an army list's compulsory troops can be fielded. */

/* Reports what no army could satisfy, trying each year in which the list changes with each option.
 */
void acies_check_minima (const AciesChecker *checker, const AciesList *list);
