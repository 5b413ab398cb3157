#pragma once

#include "model/acies-battle.h"
#include "rules/acies-game.h"

/* Picking things on the table, and moving them by hand. @ids is an array of AciesId, of pieces and
 * placements; those that the battle lacks are passed over. */

typedef enum
{
  ACIES_LAYER_TERRAIN,
  ACIES_LAYER_TROOPS
} AciesLayer;

/* A piece or a base. */
typedef struct
{
  AciesId id;
  GArray *outline;
} AciesThing;

/* Returns: (transfer full) (element-type AciesThing): from the bottom up. With @ids, only those. */
GArray *acies_things_list (const AciesGame *game, const AciesBattle *battle, AciesLayer layer,
                           const GArray *ids);

/* The topmost thing under @point, or else the nearest within @reach; zero for none. */
AciesId acies_things_find (const GArray *things, AciesPoint point, double reach);

/* Returns: (transfer full) (element-type AciesId): the things wholly inside @box. */
GArray *acies_things_find_within (const GArray *things, AciesBox box);

/* @things must not be empty. */
AciesBox acies_things_get_bounds (const GArray *things);

/* @scale, held back from making what fills @bounds too small to pick or absurdly large. */
double acies_arrange_limit_scale (AciesBox bounds, double scale);

/* Bases keep their size. The motion's pivot is stopped at the table's edge, so nothing is lost. */
void acies_arrange_move (AciesBattle *battle, const GArray *ids, AciesMotion motion);

/* Removes pieces, and lifts bases off the table. */
void acies_arrange_remove (AciesBattle *battle, const GArray *ids);
