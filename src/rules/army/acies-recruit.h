#pragma once

#include "rules/army/acies-troops.h"

/* Adds units and commands to an army, and removes commands. */

/* Adds a copy of @unit to @command, or to the train if it belongs there. It joins a row that is the
 * same, and a camp takes the place of the last one.
 *
 * Returns: (transfer none): the row that holds it. */
AciesUnit *acies_recruit_unit (const AciesGame *game, AciesArmy *army, AciesCommand *command,
                               const AciesUnit *unit);

/* Removes @command. Its troops go to a neighbour, if there is one. */
void acies_disband_command (AciesArmy *army, AciesCommand *command);
