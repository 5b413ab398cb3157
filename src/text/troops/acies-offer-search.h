#pragma once

#include "rules/lists/acies-offers.h"

/* Searches the units that an army may take, by the words that players type. */

/* What @command, which may be NULL, and the train can take, found by the words that players type:
 * "4 numid" or "hc elite". The list's troops come first; an open command has the game's after them.
 * Each offer's unit has the count, quality and options that @text asks for.
 *
 * Returns: (transfer full) (element-type AciesOffer) */
GPtrArray *acies_army_search_offers (const AciesGame *game, const AciesArmy *army,
                                     const AciesCommand *command, const char *text);

/* Gives @unit its troop's typical figures, unless it has any of its own. An optional one, such as
 * a movement allowance, is given whenever it is missing. */
void acies_unit_ensure_profile (const AciesGame *game, AciesUnit *unit);
