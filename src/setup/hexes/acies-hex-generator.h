#pragma once

#include "model/acies-battle.h"
#include "rules/game/acies-dice.h"
#include "rules/game/acies-game.h"

/* Generates a random map of hexes. */

/* The method is Acies' own, and is not a rule of any game. It uses the kinds of terrain that have
 * the figure "grows", and the figures of the board's region. Every open hex can be reached from
 * every other. See AciesProcedures. */
void acies_hexes_generate (const AciesGame *game, AciesBattle *battle, AciesDice *dice);
