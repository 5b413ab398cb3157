#pragma once

#include "app/acies-window.h"
#include "app/review/acies-army-source.h"

/* Puts a reviewed army where it belongs. */

/* Whether the window's battle has an empty side for a pasted army. */
gboolean acies_window_has_empty_side (AciesWindow *window);

/* Remembers the names that were answered, and gives the army to a side of the window's battle if
 * @for_side, or else opens it as unsaved work. */
void acies_window_accept_army (AciesWindow *window, const AciesArmySource *source,
                               gboolean for_side);
