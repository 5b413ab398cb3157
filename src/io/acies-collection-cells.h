#pragma once

#include "model/acies-collection.h"
#include "rules/acies-game.h"

/* A collection from a player's spreadsheet or typed list. Errors call it @name.
 *
 * Returns: (transfer full): NULL with @error set. */
AciesCollection *acies_collection_import (const AciesGame *game, const char *text, const char *name,
                                          GError **error);
