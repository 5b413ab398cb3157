#pragma once

#include "setup/edit/acies-arrange.h"

/* Lists in words what is on a battle's map, and where. It hides nothing, so for one side's view
 * pass a battle without the other's secrets. */

typedef struct
{
  AciesId id; /* Zero for something that is painted on hexes. */
  AciesLayer layer;
  char *name;
  char *place;
  AciesPoint point; /* Its middle, or its first hex. */
} AciesInventoryItem;

/* Returns: (transfer full) (element-type AciesInventoryItem): the things of the layer @first, and
 * then the rest. With @ids (AciesId), only those. */
GArray *acies_inventory_list (const AciesGame *game, const AciesBattle *battle, AciesLayer first,
                              const GArray *ids);

/* Returns: (transfer full): where @point is, and what is there. */
char *acies_inventory_describe_point (const AciesGame *game, const AciesBattle *battle,
                                      AciesPoint point);
