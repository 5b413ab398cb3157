#pragma once

#include "app/widgets/acies-pane.h"

/* Offers ways to fill the army that is being edited, or to make it legal. */
#define ACIES_TYPE_COMPLETE_DIALOG (acies_complete_dialog_get_type ())
G_DECLARE_FINAL_TYPE (AciesCompleteDialog, acies_complete_dialog, ACIES, COMPLETE_DIALOG, AdwWindow)

void acies_complete_dialog_present (GtkWidget *parent, gboolean repair);
