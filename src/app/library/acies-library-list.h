#pragma once

#include <adwaita.h>

#include "io/library/acies-library.h"
#include "rules/army/acies-query.h"

/* The library as a list to search, read afresh whenever it comes on screen. Emits "chosen" with an
 * AciesHolding. With a "kind" it shows only that; without, the user chooses, and each row has a
 * menu of the "library." actions, which an ancestor provides; opening one emits "targeted". */
#define ACIES_TYPE_SHELF (acies_shelf_get_type ())
G_DECLARE_FINAL_TYPE (AciesShelf, acies_shelf, ACIES, SHELF, AdwBin)

void acies_shelf_keep_to_game (AciesShelf *self, const char *game);

/* Sets the filter that the user can change. */
void acies_shelf_choose_game (AciesShelf *self, const char *game);

/* The holding whose menu was last opened. */
AciesHolding *acies_shelf_get_target (AciesShelf *self);

/* Returns: (transfer full) (nullable): the document of @holding, ready to be shown. If there is
 * none, the window of @parent says why. */
AciesDocument *acies_open_holding (gpointer parent, const AciesHolding *holding);
