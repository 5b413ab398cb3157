#pragma once

#include <gtk/gtk.h>

#include "model/acies-army.h"

/* Says that a row's troop is assumed from its name, with a button for each thing that it may mean.
 */
#define ACIES_TYPE_ASSUMED_BAR (acies_assumed_bar_get_type ())
G_DECLARE_FINAL_TYPE (AciesAssumedBar, acies_assumed_bar, ACIES, ASSUMED_BAR, GtkBox)

/* Hides the bar unless @unit is assumed. */
void acies_assumed_bar_show (AciesAssumedBar *self, const AciesUnit *unit);
