#pragma once

#include "model/acies-side.h"
#include "rules/game/acies-game.h"

/* Works out the traits of a side that guide automatic choices, such as whether it prefers open
 * ground. It uses only what is known at this computer. */

typedef enum
{
  ACIES_TERRAIN_PREFERENCE_OPEN = -1, /* Most of its troops need open ground. */
  ACIES_TERRAIN_PREFERENCE_NONE,
  ACIES_TERRAIN_PREFERENCE_COVER,
} AciesTerrainPreference;

AciesTerrainPreference acies_side_get_terrain_preference (const AciesGame *game,
                                                          const AciesSide *side);
gboolean acies_side_is_mounted (const AciesGame *game, const AciesSide *side);

/* These come from its army or, where that is not known, from what its player has declared. */
int acies_side_get_initiative (const AciesGame *game, const AciesSide *side);

/* NULL for any region. */
char *const *acies_side_get_regions (const AciesGame *game, const AciesSide *side);

/* Whether a general of @grade affects the set-up, as a strategist does. */
gboolean acies_grade_leads (const AciesEntry *grade);

/* The grade of such a general in @side, or NULL. */
const AciesEntry *acies_side_get_leader (const AciesGame *game, const AciesSide *side);
