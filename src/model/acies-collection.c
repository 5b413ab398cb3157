#include "model/acies-collection.h"

static void
holding_free (AciesBaseHolding *holding)
{
  g_free (holding->name);
  g_ptr_array_unref (holding->roles);
  g_free (holding->kept);
  g_free (holding);
}

static void
scenery_free (AciesScenery *scenery)
{
  g_free (scenery->name);
  g_free (scenery->kind);
  g_free (scenery->kept);
  g_free (scenery);
}

AciesCollection *
acies_collection_new (const char *game)
{
  AciesCollection *collection = g_new0 (AciesCollection, 1);

  collection->game = g_strdup (game);
  collection->holdings = g_ptr_array_new_with_free_func ((GDestroyNotify) holding_free);
  collection->scenery = g_ptr_array_new_with_free_func ((GDestroyNotify) scenery_free);
  return collection;
}

AciesCollection *
acies_collection_copy (const AciesCollection *collection)
{
  AciesCollection *copy = acies_collection_new (collection->game);

  acies_collection_append (copy, collection);
  copy->kept = g_strdup (collection->kept);
  return copy;
}

void
acies_collection_free (AciesCollection *collection)
{
  g_free (collection->game);
  g_ptr_array_unref (collection->holdings);
  g_ptr_array_unref (collection->scenery);
  g_free (collection->kept);
  g_free (collection);
}

AciesBaseHolding *
acies_collection_add_holding (AciesCollection *collection, const char *name, guint count)
{
  AciesBaseHolding *holding = g_new0 (AciesBaseHolding, 1);

  acies_set_text (&holding->name, name);
  holding->count = count;
  holding->roles = g_ptr_array_new_with_free_func ((GDestroyNotify) acies_unit_free);
  g_ptr_array_add (collection->holdings, holding);
  return holding;
}

AciesScenery *
acies_collection_add_scenery (AciesCollection *collection, const char *kind, guint count)
{
  AciesScenery *scenery = g_new0 (AciesScenery, 1);

  scenery->kind = g_strdup (kind);
  scenery->count = count;
  g_ptr_array_add (collection->scenery, scenery);
  return scenery;
}

void
acies_collection_append (AciesCollection *collection, const AciesCollection *from)
{
  for (guint i = 0; i < from->holdings->len; i++)
    {
      const AciesBaseHolding *old = from->holdings->pdata[i];
      AciesBaseHolding *holding = acies_collection_add_holding (collection, old->name, old->count);

      holding->kept = g_strdup (old->kept);
      for (guint j = 0; j < old->roles->len; j++)
        g_ptr_array_add (holding->roles, acies_unit_copy (old->roles->pdata[j]));
    }
  for (guint i = 0; i < from->scenery->len; i++)
    {
      const AciesScenery *old = from->scenery->pdata[i];
      AciesScenery *scenery = acies_collection_add_scenery (collection, old->kind, old->count);

      scenery->name = g_strdup (old->name);
      scenery->length = old->length;
      scenery->width = old->width;
      scenery->kept = g_strdup (old->kept);
    }
}

guint
acies_collection_count_bases (const AciesCollection *collection)
{
  guint count = 0;

  for (guint i = 0; collection != NULL && i < collection->holdings->len; i++)
    count += ((AciesBaseHolding *) collection->holdings->pdata[i])->count;
  return count;
}

guint
acies_collection_count_pieces (const AciesCollection *collection)
{
  guint count = 0;

  for (guint i = 0; collection != NULL && i < collection->scenery->len; i++)
    count += ((AciesScenery *) collection->scenery->pdata[i])->count;
  return count;
}

void
acies_base_holding_add_role (AciesBaseHolding *holding, AciesUnit *role)
{
  for (guint i = 0; i < holding->roles->len; i++)
    {
      const AciesUnit *other = holding->roles->pdata[i];

      if (g_strcmp0 (other->troop, role->troop) == 0
          && acies_set_equal (other->options, role->options))
        {
          acies_unit_free (role);
          return;
        }
    }
  g_ptr_array_add (holding->roles, role);
}
