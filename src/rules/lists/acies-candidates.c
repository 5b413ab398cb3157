#include "rules/lists/acies-candidates.h"

struct _AciesCandidates
{
  const AciesResolvedList *resolved;
  gboolean complete;
  GHashTable *kinds; /* Kind, by acies_unit_dup_kind(). */
};

/* The profiles that fit one kind of unit best. The tables hold, for the key of a name, a GArray of
 * places in @profiles. */
typedef struct
{
  AciesFitness fitness;
  GPtrArray *profiles;
  GHashTable *named;    /* Those that have this name, or whose line has. NULL until it is needed. */
  GHashTable *starting; /* Those for which it is the first words of such a name. */
} Kind;

static void
kind_free (Kind *kind)
{
  g_ptr_array_unref (kind->profiles);
  g_clear_pointer (&kind->named, g_hash_table_unref);
  g_clear_pointer (&kind->starting, g_hash_table_unref);
  g_free (kind);
}

static Kind *
get_kind (AciesCandidates *candidates, const AciesUnit *unit)
{
  const AciesResolvedList *resolved = candidates->resolved;
  g_autofree char *key = acies_unit_dup_kind (unit);
  Kind *kind = g_hash_table_lookup (candidates->kinds, key);
  if (kind != NULL)
    return kind;

  kind = g_memdup2 (&(Kind){ ACIES_FITNESS_NONE, g_ptr_array_new () }, sizeof (Kind));
  g_hash_table_insert (candidates->kinds, g_steal_pointer (&key), kind);
  for (guint i = 0; i < resolved->items->len; i++)
    {
      AciesItem *profile = resolved->items->pdata[i];
      if (profile->kind != ACIES_ITEM_PROFILE || g_strcmp0 (profile->troop, unit->troop) != 0)
        continue;

      g_autoptr (AciesProfileFit) fit = acies_profile_fit_new (resolved, profile, unit);
      AciesFitness fitness = fit->fitness;
      if (fitness == ACIES_FITNESS_NONE || fitness < kind->fitness
          || (fitness == ACIES_FITNESS_NEAR && !candidates->complete))
        continue;
      if (fitness > kind->fitness)
        g_ptr_array_set_size (kind->profiles, 0);
      kind->fitness = fitness;
      g_ptr_array_add (kind->profiles, profile);
    }
  return kind;
}

static void
add_place (GHashTable *table, const char *key, guint place)
{
  GArray *places = g_hash_table_lookup (table, key);

  if (places == NULL)
    {
      places = g_array_new (FALSE, FALSE, sizeof (guint));
      g_hash_table_insert (table, g_strdup (key), places);
    }
  g_array_append_val (places, place);
}

/* Cuts the last word from @key. Returns: whether any is left. */
static gboolean
shorten (char *key)
{
  char *gap = strrchr (key, '-');

  *(gap != NULL ? gap : key) = '\0';
  return *key != '\0';
}

static void
index_name (Kind *kind, const char *name, guint place)
{
  g_autofree char *key = acies_key_from_name (name);

  if (*key != '\0')
    add_place (kind->named, key, place);
  while (shorten (key))
    add_place (kind->starting, key, place);
}

static void
index_names (Kind *kind)
{
  kind->named =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_array_unref);
  kind->starting =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_array_unref);
  for (guint i = 0; i < kind->profiles->len; i++)
    {
      const AciesItem *profile = kind->profiles->pdata[i];

      index_name (kind, profile->name, i);
      index_name (kind, profile->parent->name, i);
    }
}

static void
gather (GArray *places, GHashTable *table, const char *key)
{
  const GArray *found = g_hash_table_lookup (table, key);

  if (found != NULL)
    g_array_append_vals (places, found->data, found->len);
}

static int
compare_places (gconstpointer a, gconstpointer b)
{
  return (int) *(const guint *) a - (int) *(const guint *) b;
}

/* Returns: (transfer container): those for which acies_names_agree() holds, of their own name or
 * their line's. */
static GPtrArray *
list_named (Kind *kind, const char *name)
{
  g_autoptr (GArray) places = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autofree char *key = acies_key_from_name (name);
  GPtrArray *named = g_ptr_array_new ();

  if (*key == '\0')
    return named;
  if (kind->named == NULL)
    index_names (kind);
  gather (places, kind->starting, key);
  do
    gather (places, kind->named, key);
  while (shorten (key));
  g_array_sort (places, compare_places);
  for (guint i = 0; i < places->len; i++)
    if (i == 0 || g_array_index (places, guint, i) != g_array_index (places, guint, i - 1))
      g_ptr_array_add (named, kind->profiles->pdata[g_array_index (places, guint, i)]);
  return named;
}

/* Returns: (transfer container): those of @profiles that are @item or in it. */
static GPtrArray *
list_within (const GPtrArray *profiles, const AciesItem *item)
{
  GPtrArray *within = g_ptr_array_new ();

  for (guint i = 0; item != NULL && i < profiles->len; i++)
    if (profiles->pdata[i] == item || ((const AciesItem *) profiles->pdata[i])->parent == item)
      g_ptr_array_add (within, profiles->pdata[i]);
  return within;
}

AciesCandidates *
acies_candidates_new (const AciesResolvedList *resolved)
{
  AciesCandidates candidates = { resolved, acies_resolved_list_is_complete (resolved),
                                 g_hash_table_new_full (g_str_hash, g_str_equal, g_free,
                                                        (GDestroyNotify) kind_free) };

  return g_memdup2 (&candidates, sizeof candidates);
}

void
acies_candidates_free (AciesCandidates *candidates)
{
  g_hash_table_unref (candidates->kinds);
  g_free (candidates);
}

AciesFitness
acies_candidates_get_fitness (AciesCandidates *candidates, const AciesUnit *unit)
{
  return get_kind (candidates, unit)->fitness;
}

GPtrArray *
acies_candidates_list (AciesCandidates *candidates, const AciesUnit *unit)
{
  const AciesResolvedList *resolved = candidates->resolved;
  Kind *kind = get_kind (candidates, unit);
  if (kind->profiles->len < 2)
    return g_ptr_array_ref (kind->profiles);

  const AciesItem *line = acies_resolved_list_find (resolved, ACIES_ITEM_LINE, unit->line);
  g_autoptr (GPtrArray) on_line = list_within (kind->profiles, line);
  g_autoptr (GPtrArray) own =
      list_within (on_line, acies_resolved_list_find (resolved, ACIES_ITEM_PROFILE, unit->profile));
  g_autoptr (GPtrArray) named = list_named (kind, unit->name);
  g_autoptr (GPtrArray) named_on_line = list_within (named, line);
  GPtrArray *const preferred[] = { own, named_on_line, on_line, named };

  for (gsize i = 0; i < G_N_ELEMENTS (preferred); i++)
    if (preferred[i]->len > 0)
      return g_ptr_array_ref (preferred[i]);
  return g_ptr_array_ref (kind->profiles);
}
