#pragma once

#include <gtk/gtk.h>

#include "io/library/acies-library.h"

/* One holding, in two lines. Emits "menu-opened". */
#define ACIES_TYPE_SHELF_ROW (acies_shelf_row_get_type ())
G_DECLARE_FINAL_TYPE (AciesShelfRow, acies_shelf_row, ACIES, SHELF_ROW, GtkBox)

void acies_shelf_row_show (AciesShelfRow *self, const AciesHolding *holding, gboolean with_menu);

/* The same, with the time of day at which it was saved. */
void acies_shelf_row_show_version (AciesShelfRow *self, const AciesHolding *holding);
