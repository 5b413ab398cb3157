#pragma once

#include "model/acies-battle.h"
#include "rules/game/acies-game.h"

/* Deploys a side automatically in zones that an author drew. */

/* Deploys in zones of any shape and facing: the command @only, or for zero all of @side with its
 * train. Bases that are on the table stay there.
 *
 * Returns: how many found no room. */
guint acies_zone_lines_deploy (const AciesGame *game, AciesBattle *battle, guint side,
                               AciesId only);

/* The same for its camps and fortifications alone. */
guint acies_zone_lines_deploy_train (const AciesGame *game, AciesBattle *battle, guint side);
