#pragma once

#include "model/acies-army.h"
#include "rules/acies-game.h"

/* Growing an army, as a player would expect. */

/* Adds a copy of @unit to @command, or to the train if it belongs there. It joins a row that is the
 * same, and a camp takes the place of the last one.
 *
 * Returns: (transfer none): the row that holds it. */
AciesUnit *acies_recruit_unit (const AciesGame *game, AciesArmy *army, AciesCommand *command,
                               const AciesUnit *unit);

/* Returns: (transfer none): a new last command, under a general of the usual grade. */
AciesCommand *acies_recruit_command (const AciesGame *game, AciesArmy *army);

/* Removes @command. Its troops go to a neighbour, if there is one. */
void acies_disband_command (AciesArmy *army, AciesCommand *command);
