#pragma once

#include "setup/deploy/acies-bases.h"
#include "setup/terrain/acies-ground.h"

/* Finds the legal place that is nearest to where a player wants something. */

#define ACIES_N_NUDGES 900

/* Points on a spiral, from the origin outward, close at first and some nine units out at the last.
 */
AciesPoint acies_nth_nudge (int nth);

/* The part of @shift that keeps @bounds within @room, which must be large enough. */
AciesPoint acies_box_limit_shift (AciesBox bounds, AciesPoint shift, AciesBox room);

/* Whether a base may stand at @shape, beyond what every base must observe. */
typedef gboolean (*AciesStandFunc) (const AciesGround *ground, const AciesShape *shape);

/* Moves the placements @ids together by about @shift, to where each is in @room and its zone, on
 * ground that it may enter, and clear of other bases. @stand may be NULL.
 *
 * Returns: whether there was such a place. */
gboolean acies_bases_snap (const AciesGame *game, AciesBattle *battle, const GArray *ids,
                           AciesPoint shift, AciesBox room, AciesStandFunc stand);
