#pragma once

#include "model/acies-battle.h"
#include "rules/acies-game.h"

/* Where some of a side's troops may deploy. */
typedef struct
{
  const AciesEntry *entry;
  guint side;
  char *const *categories; /* NULL for every troop. */
  GArray *outline;
} AciesZone;

/* Returns: (transfer full) (element-type AciesZone): both sides' zones, each side's widest first.
 */
GPtrArray *acies_zones_list (const AciesGame *game, const AciesBattle *battle);

/* The widest of @zones that is open to @troop of @side, or NULL. @troop may be a grade or NULL. */
const AciesZone *acies_zones_find (const GPtrArray *zones, guint side, const AciesEntry *troop);
