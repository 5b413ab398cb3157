#pragma once

#include "model/acies-army.h"
#include "rules/game/acies-game.h"

/* Matches the rows of an army to the lines of its army list. */

/* Gives each row the line and profile that suit it best, each allied command an ally, and each
 * included general a row that may take him. It changes no troops. What already fits stays as it is;
 * a row that fits nothing loses its keys. A row that fills two lines is split, and the new part has
 * no id yet. Call it after any change to an army. */
void acies_army_match (const AciesGame *game, AciesArmy *army);
