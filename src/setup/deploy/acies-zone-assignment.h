#pragma once

#include "setup/deploy/acies-bases-to-deploy.h"
#include "setup/deploy/acies-zones.h"

/* Shares a side's drawn zones among its commands. */

/* The rectangle of a zone that one command gets. Its axes are turned to the zone's facing, so that
 * for the troops x runs to their right and y to their front. */
typedef struct
{
  const AciesCommand *command;
  const AciesZone *zone; /* NULL where none is open to the command. */
  guint size;            /* Its frontage in one line. */
  AciesBox box;
} AciesZoneAssignment;

/* Returns: (transfer full) (element-type AciesZoneAssignment): one for each command in @troops
 * (AciesBasesToDeploy).
 */
GArray *acies_zone_assignments_new (const GPtrArray *zones, const AciesBoard *board, guint side,
                                    const GArray *troops);

/* The zone of @open that would be least crowded with @size bases more than @assignments, which may
 * be NULL, has there. */
const AciesZone *acies_zone_assignment_choose_zone (const GPtrArray *open, const AciesBoard *board,
                                                    const GArray *assignments, guint size);

/* The whole of @zone, from the foremost line on which about @files bases can stand. */
AciesBox acies_zone_assignment_measure_zone (const AciesZone *zone, const AciesBoard *board,
                                             guint files);

/* Returns: (transfer full): @box, which is as the troops of @zone see it, on the table. */
AciesShape *acies_zone_assignment_new_shape (const AciesZone *zone, AciesBox box);
