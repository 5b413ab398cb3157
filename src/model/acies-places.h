#pragma once

#include <glib.h>

/* Finds the program's own folders, in a build or once it is installed. */

/* Returns: (transfer full): the folder @built of the build that this program is running in or, once
 * it is installed, @installed. */
char *acies_find_own_folder (const char *built, const char *installed);
