#pragma once

#include "app/review/acies-army-source.h"
#include "app/widgets/acies-document-host.h"

/* Puts a reviewed army where it belongs. */

/* Whether the window's battle has an empty side for a pasted army. */
gboolean acies_review_has_empty_side (AciesDocumentHost *window);

/* Remembers the names that were answered, and gives the army to a side of the window's battle if
 * @for_side, or else opens it as unsaved work. */
void acies_review_accept_army (AciesDocumentHost *window, const AciesArmySource *source,
                               gboolean for_side);
