#pragma once

#include "setup/deploy/acies-bases.h"

/* Arranges the bases that a player moves into lines and columns. @ids is an array of AciesId, of
 * placements. */

/* Shifts and turns @ids together, by at most @reach, so that one of them stands beside a friend
 * with their fronts level, or squarely ahead of or behind it.
 *
 * Returns: whether there was such a place. */
gboolean acies_group_snap (const AciesGame *game, AciesBattle *battle, const GArray *ids,
                           double reach);

/* Returns: (transfer full) (element-type AciesId): the base @id, and those of its command that face
 * its way and are joined to it by touching. */
GArray *acies_group_find (const AciesGame *game, const AciesBattle *battle, AciesId id);

/* The front corners of a group, by its own left and right. */
typedef struct
{
  AciesPoint left;
  AciesPoint right;
} AciesFront;

/* Returns: whether there are bases, and all face one way. */
gboolean acies_group_get_front (const AciesGame *game, const AciesBattle *battle, const GArray *ids,
                                AciesFront *front);

/* Swings a group forward about a front corner: the right one for a positive @degrees. */
gboolean acies_group_wheel (const AciesGame *game, AciesBattle *battle, const GArray *ids,
                            double degrees);

/* What acies_group_lay_out() does on a measured table. */
void acies_group_lay_out_bases (const AciesGame *game, AciesBattle *battle, AciesId id,
                                AciesPoint from, AciesPoint to);

/* How many bases of the row or general @subject belong on the table, and are not on it. */
guint acies_group_count_waiting (const AciesBattle *battle, AciesId subject);

/* Puts the next such base at @centre, facing the enemy, and settles the battle.
 *
 * Returns: its id, or zero if none was waiting. */
AciesId acies_group_place_next (AciesBattle *battle, AciesId subject, AciesPoint centre);
