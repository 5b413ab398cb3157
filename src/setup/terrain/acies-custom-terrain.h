#pragma once

#include "model/acies-battle.h"
#include "model/acies-collection.h"
#include "rules/game/acies-game.h"

/* Compares the terrain of boards, to tell what a player made from what Acies rolled. */

/* Whether both have the same size and terrain. Labels and set-up marks may differ. */
gboolean acies_boards_match (const AciesBoard *a, const AciesBoard *b);

/* Whether the battle has terrain that its seed would not roll again, because a player drew,
 * painted, placed or changed it. @collection, which may be NULL, is what tables are rolled from. */
gboolean acies_battle_has_own_terrain (const AciesGame *game, const AciesBattle *battle,
                                       const AciesCollection *collection);
