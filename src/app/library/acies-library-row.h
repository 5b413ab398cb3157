#pragma once

#include <gtk/gtk.h>

#include "io/library/acies-library.h"

/* Shows one file of the library, in two lines. Emits "menu-opened". */
#define ACIES_TYPE_LIBRARY_ROW (acies_library_row_get_type ())
G_DECLARE_FINAL_TYPE (AciesLibraryRow, acies_library_row, ACIES, LIBRARY_ROW, GtkBox)

void acies_library_row_show (AciesLibraryRow *self, const AciesLibraryItem *library_item,
                             gboolean with_menu);

/* The same, with the time of day at which it was saved. */
void acies_library_row_show_version (AciesLibraryRow *self, const AciesLibraryItem *library_item);
