#pragma once

#include "app/widgets/acies-controls.h"

/* Shows a "title" over check buttons, or over radio buttons if it is "exclusive". Emits "chosen"
 * with a choice's id and whether it is now taken. It hides while it has no choices. */
#define ACIES_TYPE_CHOICE_BOX (acies_choice_box_get_type ())
G_DECLARE_FINAL_TYPE (AciesChoiceBox, acies_choice_box, ACIES, CHOICE_BOX, GtkBox)

/* Takes @choices. */
void acies_choice_box_show (AciesChoiceBox *self, GPtrArray *choices);
