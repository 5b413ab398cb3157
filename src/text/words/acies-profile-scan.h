#pragma once

#include "rules/game/acies-game.h"

/* Reads typed profiles within a line: "VBU 5", "M=8U", or the game's shorthand, such as "5/6/1/3".
 */

typedef struct _AciesProfileScan AciesProfileScan;

/* Returns: (transfer full) (nullable): NULL for a game without ratings. */
AciesProfileScan *acies_profile_scan_new (const AciesGame *game);
void acies_profile_scan_free (AciesProfileScan *scan);

/* Adds to @ratings those that @text starts with. Returns: their length; zero for none. */
gsize acies_profile_scan_read (const AciesProfileScan *scan, const char *text, GStrv *ratings);

/* The same, for a whole profile in shorthand alone. */
gsize acies_profile_scan_read_shorthand (const AciesProfileScan *scan, const char *text,
                                         GStrv *ratings);

/* The rating of @owner that @text is a name of, in any case; or NULL. */
const AciesEntry *acies_game_find_rating (const AciesGame *game, const char *owner,
                                          const char *text);
