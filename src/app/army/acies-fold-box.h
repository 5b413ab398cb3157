#pragma once

#include <gtk/gtk.h>

/* Lays out two children in one line where there is room, and otherwise one above the other. In a
 * line, the first has a fixed share of the width, so that boxes in a column line up. */
#define ACIES_TYPE_FOLD_BOX (acies_fold_box_get_type ())
G_DECLARE_FINAL_TYPE (AciesFoldBox, acies_fold_box, ACIES, FOLD_BOX, GtkWidget)

/* Keeps them one above the other at any width. */
void acies_fold_box_set_folded (AciesFoldBox *self, gboolean folded);
