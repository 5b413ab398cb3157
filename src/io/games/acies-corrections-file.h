#pragma once

#include "rules/game/acies-game.h"

/* Loads and saves the corrections and house rules for one game, in any of its editions. In each
 * call @path is the player's own, which need not exist. One that cannot be read is never written
 * over. */

/* Applies all that it can to @game, which is still being read, and reports the first failure. */
gboolean acies_corrections_apply (const char *path, AciesGame *game, GError **error);

/* Records a change to the edition of @game; a NULL @text removes the change. */
gboolean acies_corrections_put (const char *path, const AciesGame *game, const char *key,
                                const char *text, AciesStanding standing, GError **error);

/* Writes the corrections, without the house rules, to a file to share. */
gboolean acies_corrections_export (const char *path, const AciesGame *game, const char *to,
                                   GError **error);

/* Merges in a shared file, whose figures replace the player's. Returns how many it has, or -1 with
 * @error set. */
int acies_corrections_import (const char *path, const AciesGame *game, const char *from,
                              GError **error);
