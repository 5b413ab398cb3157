#pragma once

#include "setup/terrain/acies-ground.h"

/* Works out where an ambush may lie, and whether the enemy can see it. */

/* What a marker hides, as far as its place depends on that. A dummy passes for light infantry. */
typedef struct
{
  GStrv categories;
  gboolean light; /* Only light troops. */
  guint units;
  double depth; /* Of the deepest base. */
} AciesAmbushParty;

/* @ambush is NULL for a dummy. */
AciesAmbushParty acies_adlg_get_party (const AciesGame *game, const AciesSide *side,
                                       const AciesAmbush *ambush);
void acies_ambush_party_clear (AciesAmbushParty *party);

/* How many markers @side may place. */
guint acies_adlg_count_markers (const AciesGame *game, const AciesSide *side);

/* How far from its own edge @role may hide @party at @place. */
double acies_adlg_get_ambush_depth (const AciesGround *ground, AciesRole role,
                                    const AciesAmbushParty *party, AciesBox place);

/* Whether @place is on the table and no farther out than that. */
gboolean acies_adlg_is_in_ambush_zone (const AciesGround *ground, AciesRole role,
                                       const AciesAmbushParty *party, AciesBox place);

/* Whether @place is in terrain that hides @party, or out of sight of all the enemy's zones. */
gboolean acies_adlg_is_hidden (const AciesGround *ground, AciesRole role,
                               const AciesAmbushParty *party, AciesBox place);

/* Whether @party can form a line or block over the marker at @centre, and stay hidden. */
gboolean acies_adlg_party_fits (const AciesGround *ground, AciesRole role,
                                const AciesAmbushParty *party, AciesPoint centre);

/* Returns: (transfer full): a path of the centres, on a grid, where a marker for @party is legal.
 */
GArray *acies_adlg_list_hiding_places (const AciesGround *ground, AciesRole role,
                                       const AciesAmbushParty *party);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (AciesAmbushParty, acies_ambush_party_clear)
