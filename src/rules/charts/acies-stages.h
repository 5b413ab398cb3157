#pragma once

#include "rules/game/acies-game.h"

/* Lists the stages of a game's turn, and the charts that each uses. A stage is a term whose figure
 * "charts" has the ids of its charts, in order. */

/* Both return (transfer container) arrays of AciesEntry. An id that the edition has no chart for is
 * passed over. */
GPtrArray *acies_game_list_stages (const AciesGame *game);
GPtrArray *acies_stage_list_charts (const AciesGame *game, const AciesEntry *stage);

/* Returns: (transfer container): the charts that are in no stage. */
GPtrArray *acies_game_list_other_charts (const AciesGame *game);
