#pragma once

#include "app/collection/acies-collection-window.h"
#include "app/widgets/acies-controls.h"
#include "app/widgets/acies-pane.h"
#include "model/acies-board.h"
#include "model/acies-collection.h"

/* Declares the parts of the collection's window, and the helpers that they share. @widget is any of
 * them. */

const AciesGame *acies_owned_get_game (gpointer widget);
const AciesCollection *acies_owned_get (gpointer widget);

/* As with a workspace, the first returns a copy to change, and the second saves and shows it. A run
 * of commits from one @widget is one step to undo. With a @notice, it is a step of its own, and a
 * toast offers to undo it. */
AciesCollection *acies_owned_edit (gpointer widget);
void acies_owned_commit (gpointer widget, const char *notice);

/* While the controls are being made to show the collection, their handlers must not edit it. */
gboolean acies_owned_is_showing (gpointer widget);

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
