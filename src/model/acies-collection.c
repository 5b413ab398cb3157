#include "model/acies-collection.h"

static void
holding_free (AciesHolding *holding)
{
  g_free (holding->name);
  g_ptr_array_unref (holding->roles);
  g_free (holding);
}

AciesCollection *
acies_collection_new (const char *game)
{
  AciesCollection *collection = g_new0 (AciesCollection, 1);

  collection->game = g_strdup (game);
  collection->holdings = g_ptr_array_new_with_free_func ((GDestroyNotify) holding_free);
  return collection;
}

AciesCollection *
acies_collection_copy (const AciesCollection *collection)
{
  AciesCollection *copy = acies_collection_new (collection->game);

  for (guint i = 0; i < collection->holdings->len; i++)
    {
      const AciesHolding *from = collection->holdings->pdata[i];
      AciesHolding *holding = acies_collection_add_holding (copy, from->name, from->count);

      for (guint j = 0; j < from->roles->len; j++)
        g_ptr_array_add (holding->roles, acies_unit_copy (from->roles->pdata[j]));
    }
  return copy;
}

void
acies_collection_free (AciesCollection *collection)
{
  g_free (collection->game);
  g_ptr_array_unref (collection->holdings);
  g_free (collection);
}

AciesHolding *
acies_collection_add_holding (AciesCollection *collection, const char *name, guint count)
{
  AciesHolding *holding = g_new0 (AciesHolding, 1);

  acies_set_text (&holding->name, name);
  holding->count = count;
  holding->roles = g_ptr_array_new_with_free_func ((GDestroyNotify) acies_unit_free);
  g_ptr_array_add (collection->holdings, holding);
  return holding;
}
