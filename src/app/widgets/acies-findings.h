#pragma once

#include "app/widgets/acies-pane.h"

/* Lists the findings on one "topic", an AciesTopic; for armies, only those of the army that is
 * being edited. Activating one reveals its cause. Its "all-clear" text shows while there are none.
 */
#define ACIES_TYPE_FINDINGS (acies_findings_get_type ())
G_DECLARE_FINAL_TYPE (AciesFindings, acies_findings, ACIES, FINDINGS, AciesPane)
