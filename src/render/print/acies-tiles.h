#pragma once

#include "render/print/acies-sheet-parts.h"

/* Prints a drawing that is larger than a page at its true size, over as many pages as it needs. */

/* Pages are turned whichever way takes fewer. @drawing's size is in points. */
void acies_sheet_context_add_tiles (const AciesSheetContext *context, const char *title,
                                    AciesDrawing drawing);
