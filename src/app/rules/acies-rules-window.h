#pragma once

#include <adwaita.h>

#include "rules/game/acies-game.h"

/* Rules and Sources: a game's figures with their standing, for the player to correct. */
#define ACIES_TYPE_RULES_WINDOW (acies_rules_window_get_type ())
G_DECLARE_FINAL_TYPE (AciesRulesWindow, acies_rules_window, ACIES, RULES_WINDOW, AdwWindow)

void acies_rules_window_present (GtkWindow *parent, const AciesGame *game);
