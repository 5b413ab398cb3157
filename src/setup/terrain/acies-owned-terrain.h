#pragma once

#include "model/acies-collection.h"
#include "setup/terrain/acies-ground.h"

/* The terrain in a collection that the game allows on a table, at that table's scale. Wherever a
 * crate is NULL, every piece is to hand in any size. */

AciesCrate *acies_crate_new (const AciesGame *game, const AciesBoard *board,
                             const AciesCollection *collection);
void acies_crate_free (AciesCrate *crate);

/* Whether it has more of @kind than there are in @pieces (AciesPiece). */
gboolean acies_crate_has_more (const AciesCrate *crate, const char *kind, const GPtrArray *pieces);

/* Whether it has enough for a table in @region, with the piece that is compulsory there. */
gboolean acies_crate_check (const AciesCrate *crate, const AciesEntry *region, GError **error);

/* The areas of @kind that are not yet on @ground. @any is set if one of them was never measured.
 *
 * Returns: (transfer container) (element-type GArray): their outlines, around the origin. */
GPtrArray *acies_crate_list_left (const AciesCrate *crate, const AciesGround *ground,
                                  const char *kind, gboolean *any);

/* For a river or road: its width, or @usual where that was not measured; and the length that its
 * sections reach. */
double acies_crate_get_width (const AciesCrate *crate, const char *kind, double usual);
double acies_crate_get_reach (const AciesCrate *crate, const char *kind);

/* Eases the bends of @spine, which runs up the table, until the sections of @kind reach its end. */
void acies_crate_straighten (const AciesCrate *crate, const char *kind, GArray *spine);

/* Returns: (transfer full) (nullable): why the game does not allow @scenery on @board. */
char *acies_scenery_dup_fault (const AciesGame *game, const AciesBoard *board,
                               const AciesScenery *scenery);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AciesCrate, acies_crate_free)
