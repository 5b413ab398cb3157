#pragma once

#include "io/games/acies-catalogue.h"

/* Says in words how two copies of one of the player's files differ. */

/* Returns: (transfer full): a few lines on what would change if @other took the place of the file
 * at
 * @path. */
char *acies_file_dup_differences (AciesCatalogue *catalogue, const char *path, GBytes *other);
