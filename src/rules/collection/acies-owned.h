#pragma once

#include "model/acies-collection.h"
#include "rules/game/acies-game.h"

/* Decides which of a collection's bases can stand for a unit. Only the units in commands need bases
 * from it. */

/* Whether one of its roles has the troop of @unit, and only options that @unit has too. */
gboolean acies_base_holding_stands_for (const AciesGame *game, const AciesBaseHolding *holding,
                                        const AciesUnit *unit);
