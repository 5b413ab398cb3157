#pragma once

#include "app/widgets/acies-pane.h"

/* Shows the guided set-up beside its map. It has the "guide." actions, and the "board." actions for
 * what is in hand. */
#define ACIES_TYPE_GUIDE_PAGE (acies_guide_page_get_type ())
G_DECLARE_FINAL_TYPE (AciesGuidePage, acies_guide_page, ACIES, GUIDE_PAGE, AciesPane)
