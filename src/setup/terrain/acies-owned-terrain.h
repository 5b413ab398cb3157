#pragma once

#include "model/acies-collection.h"
#include "setup/terrain/acies-ground.h"

/* Lists the terrain in a player's collection that the game allows on a table, at that table's
 * scale. A NULL AciesOwnedTerrain stands for having every piece in any size. */

AciesOwnedTerrain *acies_owned_terrain_new (const AciesGame *game, const AciesBoard *board,
                                            const AciesCollection *collection);
void acies_owned_terrain_free (AciesOwnedTerrain *owned_terrain);

/* Whether it has more of @kind than there are in @pieces (AciesPiece). */
gboolean acies_owned_terrain_has_more (const AciesOwnedTerrain *owned_terrain, const char *kind,
                                       const GPtrArray *pieces);

/* Whether it has enough for a table in @region, with the piece that is compulsory there. */
gboolean acies_owned_terrain_check (const AciesOwnedTerrain *owned_terrain,
                                    const AciesEntry *region, GError **error);

/* The areas of @kind that are not yet on @ground. @any is set if one of them was never measured.
 *
 * Returns: (transfer container) (element-type GArray): their outlines, around the origin. */
GPtrArray *acies_owned_terrain_list_left (const AciesOwnedTerrain *owned_terrain,
                                          const AciesGround *ground, const char *kind,
                                          gboolean *any);

/* For a river or road: its width, or @usual where that was not measured; and the length that its
 * sections reach. */
double acies_owned_terrain_get_width (const AciesOwnedTerrain *owned_terrain, const char *kind,
                                      double usual);
double acies_owned_terrain_get_reach (const AciesOwnedTerrain *owned_terrain, const char *kind);

/* Eases the bends of @spine, which runs up the table, until the sections of @kind reach its end. */
void acies_owned_terrain_straighten (const AciesOwnedTerrain *owned_terrain, const char *kind,
                                     GArray *spine);

/* Returns: (transfer full) (nullable): why the game does not allow @scenery on @board. */
char *acies_scenery_dup_fault (const AciesGame *game, const AciesBoard *board,
                               const AciesScenery *scenery);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AciesOwnedTerrain, acies_owned_terrain_free)
