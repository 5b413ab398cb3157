#pragma once

#include "app/widgets/acies-pane.h"

/* The panes beside a canvas. */

/* The roll for initiative, and who defends. */
#define ACIES_TYPE_INITIATIVE (acies_initiative_get_type ())
G_DECLARE_FINAL_TYPE (AciesInitiative, acies_initiative, ACIES, INITIATIVE, AciesPane)

#define ACIES_TYPE_DICE_LOG (acies_dice_log_get_type ())
G_DECLARE_FINAL_TYPE (AciesDiceLog, acies_dice_log, ACIES, DICE_LOG, AciesPane)

/* What is selected on the canvas of its board page, with buttons for the page's actions. */
#define ACIES_TYPE_INSPECTOR (acies_inspector_get_type ())
G_DECLARE_FINAL_TYPE (AciesInspector, acies_inspector, ACIES, INSPECTOR, AciesPane)
