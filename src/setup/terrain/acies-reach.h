#pragma once

#include "setup/terrain/acies-ground.h"

/* Checks and limits how far a player moves or turns a piece that is already placed. */

/* How far a piece may be adjusted: moved or, if it @turns, turned about one of its own points. */
typedef struct
{
  const GArray *origin; /* Its outline beforehand. */
  double distance;
  gboolean turns;
} AciesReach;

typedef enum
{
  ACIES_ADJUSTMENT_NONE,
  ACIES_ADJUSTMENT_MOVED,
  ACIES_ADJUSTMENT_TURNED,
  ACIES_ADJUSTMENT_TOO_MUCH,
} AciesAdjustment;

AciesAdjustment acies_reach_measure (AciesReach reach, const GArray *outline);

/* Returns: (transfer full): around all the ground that a move could cover. */
GArray *acies_reach_new_outline (AciesReach reach, AciesBox table);

/* Takes @outline as near to @motion as @reach and the free ground allow. A turn undoes an earlier
 * move, and a move an earlier turn.
 *
 * Returns: whether there was such a place. */
gboolean acies_reach_snap (AciesReach reach, const AciesGround *ground, GArray *outline,
                           AciesMotion motion);
