#pragma once

#include <adwaita.h>

#include "model/acies-army.h"

/* Declares the dialog that compares two armies. */

/* Shows two armies side by side, over the window that @parent is in. */
void acies_compare_dialog_present (gpointer parent, const AciesArmy *first,
                                   const AciesArmy *second);
