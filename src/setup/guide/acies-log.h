#pragma once

#include "model/acies-battle.h"
#include "rules/game/acies-game.h"

/* Writes the dice log, and looks up rolls in the game's dice tables. Both are written in its steps
 * and their outcomes. */

/* What @die means in @step: the last outcome whose "from-die" it reaches, or NULL. */
const AciesEntry *acies_step_look_up (const AciesGame *game, const char *step, int die);

/* Returns: (transfer none): a new last line. @die is zero for a choice or an event. */
AciesRoll *acies_log_add (AciesBattle *battle, const char *step, int die, AciesRole role,
                          const char *subject, const char *outcome);

/* Removes the lines whose step belongs to @phase, "roll-off" or "terrain". */
void acies_log_clear (const AciesGame *game, AciesBattle *battle, const char *phase);

/* How many lines of @step have @outcome for @role; a NULL @subject is any. */
int acies_log_count (const AciesBattle *battle, const char *step, AciesRole role,
                     const char *subject, const char *outcome);

/* Returns: (transfer full): what @die means in @step, as the log would put it for @subject. */
char *acies_step_describe_die (const AciesGame *game, const AciesBattle *battle, const char *step,
                               int die, const char *subject);
