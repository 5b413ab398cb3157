#pragma once

#include "model/acies-battle.h"
#include "rules/game/acies-game.h"

/* Deploys a side automatically in the game's usual rectangular zones. */

/* Sets out the commands and fortifications of @side in a line of battle, around whatever is on the
 * table already, and in the order of its plan. With @only, just that command is placed, leaving
 * room for the others. A base that finds no room stays off the table.
 *
 * Returns: zero for a legal deployment, and otherwise more the worse it is. */
guint acies_lines_deploy (const AciesGame *game, AciesBattle *battle, guint side, AciesId only);
