#pragma once

#include <gtk/gtk.h>

#include "model/acies-army.h"

/* Shows a field for each quality or option of a row that the game has no price for. It hides while
 * there is none. */
#define ACIES_TYPE_PRICES_BAR (acies_prices_bar_get_type ())
G_DECLARE_FINAL_TYPE (AciesPricesBar, acies_prices_bar, ACIES, PRICES_BAR, GtkBox)

void acies_prices_bar_show (AciesPricesBar *self, const AciesUnit *unit);
