#pragma once

#include "app/widgets/acies-pane.h"

/* Shows what each line of a pasted page becomes, and adds the page when the player agrees. */
#define ACIES_TYPE_LIST_PASTE (acies_list_paste_get_type ())
G_DECLARE_FINAL_TYPE (AciesListPaste, acies_list_paste, ACIES, LIST_PASTE, AdwWindow)

/* The page is for the list that @widget's window is editing or, with @game, for a new one. */
void acies_list_paste_show (GtkWidget *widget, const AciesGame *game, const char *text);
