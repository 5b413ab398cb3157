#pragma once

#include <gtk/gtk.h>

/* Lays its children out like words: each at its natural width, in as many lines as they need. Add
 * a child with gtk_widget_set_parent(). */
#define ACIES_TYPE_WRAP_BOX (acies_wrap_box_get_type ())
G_DECLARE_FINAL_TYPE (AciesWrapBox, acies_wrap_box, ACIES, WRAP_BOX, GtkWidget)

void acies_wrap_box_clear (AciesWrapBox *self);
