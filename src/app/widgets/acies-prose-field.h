#pragma once

#include <gtk/gtk.h>

/* Shows a "title" over a box for some paragraphs. Emits "typed" with the text at each change. */
#define ACIES_TYPE_PROSE_FIELD (acies_prose_field_get_type ())
G_DECLARE_FINAL_TYPE (AciesProseField, acies_prose_field, ACIES, PROSE_FIELD, GtkBox)

/* @text may be NULL. */
void acies_prose_field_show (AciesProseField *self, const char *text);
