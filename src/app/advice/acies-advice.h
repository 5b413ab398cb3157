#pragma once

#include "app/widgets/acies-pane.h"

/* Shows, on three tabs, what the army is made of, how to spend its last points, and how its troops
 * match an opponent's. */
#define ACIES_TYPE_ADVICE (acies_advice_get_type ())
G_DECLARE_FINAL_TYPE (AciesAdvice, acies_advice, ACIES, ADVICE, AciesPane)

/* Brings up the single steps in the advice that is on screen within @ancestor, if there is any.
 * Returns: whether there was. */
gboolean acies_advice_show_steps (GtkWidget *ancestor);
