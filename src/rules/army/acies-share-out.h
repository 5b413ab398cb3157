#pragma once

#include "model/acies-army.h"
#include "rules/game/acies-game.h"

/* Shares out among its commands the troops of an army that came as one list. */

/* Whether the first command has the troops, and the others at most their generals' own units. */
gboolean acies_army_is_unsplit (const AciesGame *game, const AciesArmy *army);

/* Gives the commands about equal points. Like troops stay together, each command gets some of the
 * light troops, and an included general keeps his unit. The parts of a row that is split have no
 * ids yet. */
void acies_army_share_out (const AciesGame *game, AciesArmy *army);
