#pragma once

#include "model/acies-army.h"
#include "rules/game/acies-game.h"

/* Searches the game's troops by the words that players type. */

/* For the palette: "hc imp el" finds heavy cavalry, impact, elite, and "4 pik" four pikemen.
 *
 * Returns: (transfer full) (element-type AciesUnit): best first; every troop for an empty @text. */
GPtrArray *acies_lexicon_search (const AciesGame *game, const char *text);

/* For a line that was not understood.
 *
 * Returns: (transfer full) (element-type AciesUnit): the @most nearest troops, each with the count,
 * quality and options that the line did make clear. */
GPtrArray *acies_lexicon_nearest (const AciesGame *game, const char *text, guint most);
