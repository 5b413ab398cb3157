#pragma once

#include "app/widgets/acies-controls.h"

/* Shows the circumstances that are numbers, each as a list of the values that it allows.
 *
 * Emits "chosen" with the field's id and its value, which is NULL when it is not set. */
#define ACIES_TYPE_BOUT_NUMBERS (acies_bout_numbers_get_type ())
G_DECLARE_FINAL_TYPE (AciesBoutNumbers, acies_bout_numbers, ACIES, BOUT_NUMBERS, GtkBox)

/* @fields are of AciesEntry, and @circumstances has their values. */
void acies_bout_numbers_show (AciesBoutNumbers *self, const GPtrArray *fields,
                              char *const *circumstances);
