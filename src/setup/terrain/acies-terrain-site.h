#pragma once

#include "setup/guide/acies-side-traits.h"
#include "setup/terrain/acies-ground.h"
#include "setup/terrain/acies-outlines.h"

/* Tests where a piece of terrain may go, and searches for a good place. */

typedef enum
{
  ACIES_TOUCH_LEFT = 1 << 0, /* The table's edges, as the defender sees them. */
  ACIES_TOUCH_RIGHT = 1 << 1,
  ACIES_TOUCH_NEAR = 1 << 2,
  ACIES_TOUCH_FAR = 1 << 3,
  ACIES_TOUCH_WATER = 1 << 4,
  ACIES_TOUCH_SIDES = ACIES_TOUCH_LEFT | ACIES_TOUCH_RIGHT,
  ACIES_TOUCH_ENDS = ACIES_TOUCH_NEAR | ACIES_TOUCH_FAR,
  ACIES_TOUCH_EDGES = ACIES_TOUCH_SIDES | ACIES_TOUCH_ENDS,
} AciesTouch;

typedef struct
{
  AciesBox within;
  AciesTouch touch; /* The piece touches one of these; zero when it need not. */
} AciesTerrainSite;

/* The edges of @table that @bounds reaches. */
AciesTouch acies_box_get_touch (AciesBox bounds, AciesBox table);

/* Whether @shape lies in the site and touches what it must. Other pieces are not considered. */
gboolean acies_terrain_site_allows (AciesTerrainSite site, const AciesGround *ground,
                                    const AciesShape *shape);

/* Whether @shape overlaps no water and keeps @gap from every other piece but roads. */
gboolean acies_ground_has_room (const AciesGround *ground, const AciesShape *shape, double gap);

/* Returns whether to accept a place that is otherwise legal for @piece. */
typedef gboolean (*AciesApproveFunc) (const AciesGround *ground, const AciesPiece *piece,
                                      const AciesShape *shape);

typedef enum
{
  ACIES_SITE_RESULT_NONE,
  ACIES_SITE_RESULT_SMALLER,
  ACIES_SITE_RESULT_WHOLE,
} AciesSiteResult;

/* Gives the area @piece an outline on free ground in @site, of a size that suits @preference, and
 * smaller as needed; or that of a piece in the ground's owned terrain. @approve may be NULL. */
AciesSiteResult acies_terrain_site_fit (AciesTerrainSite site, const AciesGround *ground,
                                        AciesPiece *piece, AciesAreaLimits limits,
                                        AciesTerrainPreference preference, AciesApproveFunc approve,
                                        GRand *rand);

/* The same, on free ground as close to @near as there is any, and failing that right on it. */
void acies_terrain_site_fit_near (const AciesGround *ground, AciesPiece *piece,
                                  AciesAreaLimits limits, AciesPoint near, GRand *rand);

/* Moves @outline to the nearest free place in @site. Returns: whether there is one. */
gboolean acies_terrain_site_snap (AciesTerrainSite site, const AciesGround *ground,
                                  GArray *outline);
