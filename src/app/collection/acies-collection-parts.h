#pragma once

#include "app/collection/acies-collection-window.h"
#include "app/collection/acies-owned.h"
#include "app/widgets/acies-controls.h"
#include "app/widgets/acies-pane.h"
#include "model/acies-board.h"

/* Declares the parts of the collection's window. */

/* Asks for a spreadsheet, and takes what is in it. */
void acies_owned_import (GtkWidget *widget);

/* Each row shows the thing at its own index. */
#define ACIES_TYPE_HOLDING_ROW (acies_holding_row_get_type ())
G_DECLARE_FINAL_TYPE (AciesHoldingRow, acies_holding_row, ACIES, HOLDING_ROW, GtkListBoxRow)
void acies_holding_row_show (AciesHoldingRow *self);

/* Sizes are judged for @board. */
#define ACIES_TYPE_SCENERY_ROW (acies_scenery_row_get_type ())
G_DECLARE_FINAL_TYPE (AciesSceneryRow, acies_scenery_row, ACIES, SCENERY_ROW, GtkListBoxRow)
void acies_scenery_row_show (AciesSceneryRow *self, const AciesBoard *board);

/* Makes @button pop up a search for troops, and call @func with the role, which it takes. */
typedef void (*AciesRoleFunc) (gpointer data, AciesUnit *role);
void acies_role_picker_attach (GtkMenuButton *button, AciesRoleFunc func, gpointer data);

#define ACIES_TYPE_COVERAGE_PAGE (acies_coverage_page_get_type ())
G_DECLARE_FINAL_TYPE (AciesCoveragePage, acies_coverage_page, ACIES, COVERAGE_PAGE, AdwBin)
/* Starts again, if it is on screen. */
void acies_coverage_page_show (AciesCoveragePage *self);
