#pragma once

#include "rules/game/acies-game.h"

/* Describes a limit in words. */

/* Returns: (transfer full): what @limit asks, and who asks it: "Slingers: at most 2 (Numidian)". */
char *acies_limit_describe (const AciesGame *game, const AciesLimit *limit);
