#pragma once

#include <adwaita.h>

#include "io/library/acies-library.h"
#include "rules/army/acies-query.h"

/* Shows the library as a list to search, and reloads it whenever it comes on screen. Emits "chosen"
 * with an AciesLibraryItem. With a "kind" it shows only that; without, the user chooses, and each
 * row has a menu of the "library." actions, which an ancestor provides; opening one emits
 * "targeted". */
#define ACIES_TYPE_LIBRARY_LIST (acies_library_list_get_type ())
G_DECLARE_FINAL_TYPE (AciesLibraryList, acies_library_list, ACIES, LIBRARY_LIST, AdwBin)

void acies_library_list_keep_to_game (AciesLibraryList *self, const char *game);

/* Sets the filter that the user can change. */
void acies_library_list_choose_game (AciesLibraryList *self, const char *game);

/* The item whose menu was last opened. */
AciesLibraryItem *acies_library_list_get_target (AciesLibraryList *self);

/* Returns: (transfer full) (nullable): the document of @library_item, ready to be shown. If there
 * is none, the window of @parent says why. */
AciesDocument *acies_open_library_item (gpointer parent, const AciesLibraryItem *library_item);
