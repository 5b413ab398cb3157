#pragma once

#include "model/acies-collection.h"
#include "rules/game/acies-game.h"

/* Reads a collection from a player's spreadsheet or typed list. */

/* Errors call it @name. @remarks, which may be NULL, gains a line for each thing that was assumed
 * or does not add up.
 *
 * Returns: (transfer full): NULL with @error set. */
AciesCollection *acies_collection_import (const AciesGame *game, const char *text, const char *name,
                                          GString *remarks, GError **error);
