#pragma once

#include "app/widgets/acies-pane.h"

/* Declares the widgets that keep two players' secrets apart. */

/* Chooses whose view of a battle the window shows, and exchanges files with the other player. */
#define ACIES_TYPE_VIEWER_BUTTON (acies_viewer_button_get_type ())
G_DECLARE_FINAL_TYPE (AciesViewerButton, acies_viewer_button, ACIES, VIEWER_BUTTON, AciesPane)

/* Covers the battle until the player who is awaited has the computer. */
#define ACIES_TYPE_HAND_OVER (acies_hand_over_get_type ())
G_DECLARE_FINAL_TYPE (AciesHandOver, acies_hand_over, ACIES, HAND_OVER, AciesPane)
