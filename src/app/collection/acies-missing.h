#pragma once

#include "app/widgets/acies-pane.h"

/* What the player's collection lacks for the army; nothing, unless it has bases. */
#define ACIES_TYPE_MISSING (acies_missing_get_type ())
G_DECLARE_FINAL_TYPE (AciesMissing, acies_missing, ACIES, MISSING, AciesPane)
