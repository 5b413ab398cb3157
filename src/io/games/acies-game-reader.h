#pragma once

#include "rules/game/acies-game.h"

/* Reads the XML files that define a game. */

/* One XML file of a game. */
typedef struct
{
  char *name;
  GBytes *bytes;
} AciesGamePart;

/* Reads one edition of a game, the usual one for NULL. @parts are AciesGamePart, and one of them
 * has the root <game>. */
AciesGame *acies_game_read (const GPtrArray *parts, const char *edition, GError **error);
