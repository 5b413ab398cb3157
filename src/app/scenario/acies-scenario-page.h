#pragma once

#include "app/board/acies-board-page.h"

/* Shows the page on which an author draws zones, objectives and entry points, and writes the
 * scenario. */
#define ACIES_TYPE_SCENARIO_PAGE (acies_scenario_page_get_type ())
G_DECLARE_FINAL_TYPE (AciesScenarioPage, acies_scenario_page, ACIES, SCENARIO_PAGE, AciesBoardPage)
