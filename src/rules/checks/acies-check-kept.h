#pragma once

#include "model/acies-document.h"
#include "rules/checks/acies-report.h"

/* Reports the parts of a file that were not understood. */

/* Warns of each part of a file that this release kept without understanding it. */
void acies_check_kept (const AciesGame *game, const AciesDocument *document, AciesReport *report);
