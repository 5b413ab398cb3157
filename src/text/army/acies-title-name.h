#pragma once

#include "rules/game/acies-game.h"

/* Finds an army's name in a title that also speaks to the reader. */

/* "Hi all, here are my Normans" gives "Normans", and a plain title comes back whole.
 *
 * Returns: (transfer full) (nullable): NULL where @title only greets. */
char *acies_title_dup_name (const AciesGame *game, const char *title);
