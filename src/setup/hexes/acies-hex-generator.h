#pragma once

#include "model/acies-battle.h"
#include "rules/game/acies-dice.h"
#include "rules/game/acies-game.h"

/* Acies' own way to make a field of hexes, which is no rule of any game. It uses the kinds of
 * terrain that say what they "grow" as, and the figures of the board's region. Every open hex can
 * be reached from every other. See AciesProcedures. */
void acies_hexes_generate (const AciesGame *game, AciesBattle *battle, AciesDice *dice);
