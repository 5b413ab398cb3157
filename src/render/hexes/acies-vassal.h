#pragma once

#include "model/acies-battle.h"
#include "rules/game/acies-game.h"

/* Exports a map of hexes for VASSAL, a program for playing board games online. */

/* Writes the ground of a battle on hexes as a PNG, as VASSAL takes a board.
 *
 * Returns: (transfer full) (nullable): the settings of VASSAL's hex grid for it, "name=value" a
 * line. */
char *acies_vassal_export (const AciesGame *game, const AciesBattle *battle, const char *path,
                           GError **error);
