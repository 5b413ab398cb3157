#pragma once

#include <gtk/gtk.h>

#include "rules/acies-game.h"

/* One-press set-ups of the battle in the window of @widget. Each is one step to undo. */

/* Short enough to read out to an opponent. */
#define ACIES_MOST_SEED 1000000

/* Whether the player has asked for tables to be rolled from the collection. */
gboolean acies_keeps_to_own_terrain (const AciesGame *game);

/* Keeps to the player's own pieces where that is the preference. */
void acies_roll_terrain (GtkWidget *widget);

/* @side is from 1, or zero for both. */
void acies_deploy (GtkWidget *widget, guint side);

/* Rolls for initiative and terrain, and deploys both sides. */
void acies_roll_battle (GtkWidget *widget);
