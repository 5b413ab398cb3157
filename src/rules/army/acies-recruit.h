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

/* Whether @row has more than one unit. The ranks of a Large Unit are one. */
gboolean acies_row_can_split (const AciesUnit *row);

/* Moves one unit of the row @id to a new row below it. An included general stays behind.
 *
 * Returns: (transfer none) (nullable): the new row, unless the row cannot be split. */
AciesUnit *acies_row_split (AciesArmy *army, AciesId id);
