#pragma once

#include "rules/collection/acies-owned.h"

/* Chooses which of a collection's bases to pack for an army. The result points into both. */

typedef struct
{
  const AciesUnit *unit;
  const AciesBaseHolding *holding; /* NULL for bases that are missing. */
  guint count;
} AciesPick;

/* Finds bases for as many of the units in commands as can have one at once. Where there is a
 * choice, it prefers a holding with the unit's name, and then one whose first role suits.
 * @collection may be NULL.
 *
 * Returns: (transfer full) (element-type AciesPick): in the army's order. */
GArray *acies_army_pack (const AciesGame *game, const AciesArmy *army,
                         const AciesCollection *collection);

guint acies_picks_count_missing (const GArray *picks);

/* Returns: (transfer full) (nullable): a line such as "2 × Elephants" for each kind of troops that
 * is missing. */
char *acies_picks_describe_missing (const AciesGame *game, const GArray *picks);

/* Returns: (transfer full): "Heavy cavalry, impact; Cataphracts", which reads back as its roles. */
char *acies_base_holding_describe_roles (const AciesGame *game, const AciesBaseHolding *holding);

/* Returns: (transfer full): its name, or else its first role. */
char *acies_base_holding_dup_label (const AciesGame *game, const AciesBaseHolding *holding);
