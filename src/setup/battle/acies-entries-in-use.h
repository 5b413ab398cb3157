#pragma once

#include "model/acies-battle.h"
#include "rules/game/acies-game.h"

/* Finds the entries of a game that one battle uses, so that charts can leave out the rest. */

/* Returns: (transfer container): the set of the game's troops, grades, terrain, Aces and scale that
 * @battle has. */
GHashTable *acies_battle_list_entries_in_use (const AciesGame *game, const AciesBattle *battle);
