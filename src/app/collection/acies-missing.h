#pragma once

#include "app/widgets/acies-pane.h"

/* Shows the bases that the army needs and the player's collection lacks. It shows nothing for a
 * collection without bases. */
#define ACIES_TYPE_MISSING (acies_missing_get_type ())
G_DECLARE_FINAL_TYPE (AciesMissing, acies_missing, ACIES, MISSING, AciesPane)
