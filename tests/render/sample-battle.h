#pragma once

#include "support/support.h"

/* Battles made by hand, on a table 30 by 20. */

/* Returns: (transfer none): a rectangle of @kind. */
AciesPiece *sample_battle_add_piece (AciesBattle *battle, const char *kind, AciesBox box);

/* Adds the army of @recipe, with its units in a line 5 deep from its edge and facing the enemy.
 *
 * Returns: (transfer none): the army. */
AciesArmy *sample_battle_add_army (const AciesGame *game, AciesBattle *battle, guint side,
                                   const char *recipe);
