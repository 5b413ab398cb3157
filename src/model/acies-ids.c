#include "model/acies-ids.h"

AciesId
acies_ids_get_highest (const GPtrArray *ids)
{
  AciesId highest = 0;

  for (guint i = 0; i < ids->len; i++)
    highest = MAX (highest, *(AciesId *) ids->pdata[i]);
  return highest;
}

void
acies_ids_settle (const GPtrArray *ids)
{
  AciesId highest = acies_ids_get_highest (ids);

  for (guint i = 0; i < ids->len; i++)
    {
      AciesId *id = ids->pdata[i];

      if (*id == 0)
        *id = ++highest;
    }
}

gboolean
acies_ids_contain (const GArray *ids, AciesId id)
{
  for (guint i = 0; ids != NULL && i < ids->len; i++)
    if (g_array_index (ids, AciesId, i) == id)
      return TRUE;
  return FALSE;
}
