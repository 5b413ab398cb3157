#pragma once

#include "render/print/acies-sheets.h"

/* Refuses to print a battle that would take too long or make too large a file. */

#define ACIES_MOST_PRINTED_PIECES 200
#define ACIES_MOST_PRINTED_AREA                                                                    \
  20000 /* The sum of the areas' bounds, in the game's square units. */
#define ACIES_MOST_TILED_PAGES 1000

/* Returns: FALSE, with @error naming the limit, if the sheets in @options pass one. */
gboolean acies_print_check_limits (const AciesBattle *battle, const AciesGame *game,
                                   const AciesPrintOptions *options, GError **error);
