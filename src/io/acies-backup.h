#pragma once

#include "model/acies-basics.h"

/* All of the player's data as one zip file: the library, wherever its files are, with the
 * corrections and the player's own games. Both return a count of files, or -1 with @error set. */

int acies_backup_write (const char *path, GError **error);

/* Counts the files that were new. It replaces nothing: a file that differs from the one of its name
 * comes back under another. A damaged backup restores nothing. */
int acies_backup_restore (const char *path, GError **error);
