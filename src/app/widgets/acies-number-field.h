#pragma once

#include <gtk/gtk.h>

/* Shows a "title" over an entry for a number, which may have a decimal point or comma. Emits
 * "entered" with a new number, on Enter or when the focus leaves. Other text is marked, with the
 * range as its tooltip. */
#define ACIES_TYPE_NUMBER_FIELD (acies_number_field_get_type ())
G_DECLARE_FINAL_TYPE (AciesNumberField, acies_number_field, ACIES, NUMBER_FIELD, GtkBox)

typedef struct
{
  double least;
  double most;
  double factor; /* Numbers are shown multiplied by this. */
  const char *unit;
} AciesNumberRange;

void acies_number_field_show (AciesNumberField *self, double number, AciesNumberRange range);
