#pragma once

#include <gtk/gtk.h>

#include "model/acies-army.h"
#include "rules/game/acies-game.h"

/* Shows a completed army as one card for each command. */

/* Fills @box with the commands of @answer, and marks the units that @before lacks, unless that
 * is NULL. A NULL @answer
 * empties it. */
void acies_answer_cards_show (GtkFlowBox *box, const AciesGame *game, const AciesArmy *before,
                              const AciesArmy *answer);

/* Returns: (transfer full): "Camp and fortifications: Camp; 2 × Obstacles", or NULL for none. */
char *acies_answer_describe_train (const AciesGame *game, const AciesArmy *answer);
