#pragma once

#include <adwaita.h>

#include "rules/game/acies-game.h"

/* Shows the Rules and Sources window, in which the player sees and corrects a game's figures. */
#define ACIES_TYPE_RULES_WINDOW (acies_rules_window_get_type ())
G_DECLARE_FINAL_TYPE (AciesRulesWindow, acies_rules_window, ACIES, RULES_WINDOW, AdwWindow)

/* Returns: (transfer none) */
AciesRulesWindow *acies_rules_window_present (GtkWindow *parent, const AciesGame *game);

/* Shows the figure @key, ready to be typed. */
void acies_rules_window_pick (AciesRulesWindow *self, const char *key);
