#pragma once

#include <glib.h>

/* Returns: (transfer full): the folder @built of the build that this program is running in or, once
 * it is installed, @installed. */
char *acies_find_own_folder (const char *built, const char *installed);
