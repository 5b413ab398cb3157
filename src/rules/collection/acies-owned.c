#include "rules/collection/acies-owned.h"

#include "rules/army/acies-troops.h"

gboolean
acies_base_holding_stands_for (const AciesGame *game, const AciesBaseHolding *holding,
                               const AciesUnit *unit)
{
  for (guint i = 0; i < holding->roles->len; i++)
    {
      const AciesUnit *role = holding->roles->pdata[i];
      gboolean suits = role->troop != NULL && g_strcmp0 (role->troop, unit->troop) == 0;

      for (gsize j = 0; suits && role->options != NULL && role->options[j] != NULL; j++)
        suits = acies_unit_has_option (game, unit, role->options[j]);
      if (suits)
        return TRUE;
    }
  return FALSE;
}
