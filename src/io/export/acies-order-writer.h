#pragma once

#include "model/acies-army.h"
#include "rules/game/acies-game.h"

/* Writes the leaders and counters of an order of battle, as typed text or as cells. */

void acies_order_write_lines (const AciesGame *game, const AciesArmy *army, GString *text);
void acies_order_write_cells (const AciesGame *game, const AciesArmy *army, char separator,
                              GString *text);
