#include "model/acies-variants.h"

#include <glib/gi18n.h>

#include "model/acies-ids.h"

static void
variant_free (AciesVariant *variant)
{
  g_free (variant->name);
  g_clear_pointer (&variant->army, acies_army_free);
  g_free (variant->kept);
  g_free (variant);
}

static gboolean
has_name (const AciesVariants *variants, const char *name)
{
  for (guint i = 0; i < acies_variants_count (variants); i++)
    if (g_strcmp0 (acies_variants_get (variants, i)->name, name) == 0)
      return TRUE;
  return FALSE;
}

static AciesVariant *
append_lettered (AciesVariants *variants, AciesArmy *own)
{
  for (char letter = 'A';; letter++)
    {
      /* Translators: with a letter, the first name of one draft of an army. */
      g_autofree char *name = g_strdup_printf (_ ("Variant %c"), letter);

      if (!has_name (variants, name))
        return acies_variants_append (variants, name, own);
    }
}

static void
share_details (AciesArmy *other, const AciesArmy *army)
{
  acies_set_text (&other->name, army->name);
  acies_set_text (&other->player, army->player);
  if (other->event != army->event)
    acies_army_join_event (other, army->event, army->round, NULL);
  other->round = army->round;
  if (g_strcmp0 (other->edition, army->edition) != 0)
    g_hash_table_remove_all (other->prices);
  acies_set_text (&other->edition, army->edition);
}

AciesVariants
acies_variants_copy (const AciesVariants *variants)
{
  AciesVariants copy = { NULL, variants->edited };

  for (guint i = 0; i < acies_variants_count (variants); i++)
    {
      const AciesVariant *variant = acies_variants_get (variants, i);
      AciesVariant *twin = acies_variants_append (
          &copy, variant->name, variant->army != NULL ? acies_army_copy (variant->army) : NULL);

      twin->id = variant->id;
      twin->kept = g_strdup (variant->kept);
    }
  return copy;
}

void
acies_variants_clear (AciesVariants *variants)
{
  g_clear_pointer (&variants->all, g_ptr_array_unref);
  variants->edited = 0;
}

guint
acies_variants_count (const AciesVariants *variants)
{
  return variants->all != NULL ? variants->all->len : 0;
}

AciesVariant *
acies_variants_get (const AciesVariants *variants, guint index)
{
  g_return_val_if_fail (index < acies_variants_count (variants), NULL);

  return variants->all->pdata[index];
}

AciesVariant *
acies_variants_find (const AciesVariants *variants, AciesId id)
{
  for (guint i = 0; i < acies_variants_count (variants); i++)
    if (acies_variants_get (variants, i)->id == id)
      return acies_variants_get (variants, i);
  return NULL;
}

AciesVariant *
acies_variants_get_marked (const AciesVariants *variants)
{
  for (guint i = 0; i < acies_variants_count (variants); i++)
    if (acies_variants_get (variants, i)->army == NULL)
      return acies_variants_get (variants, i);
  return NULL;
}

const AciesArmy *
acies_variant_get_army (const AciesVariant *variant, const AciesArmy *army)
{
  return variant->army != NULL ? variant->army : army;
}

const char *
acies_variant_get_title (const AciesVariant *variant)
{
  return variant->name != NULL ? variant->name : _ ("Unnamed variant");
}

AciesVariant *
acies_variants_append (AciesVariants *variants, const char *name, AciesArmy *own)
{
  AciesVariant *variant = g_new0 (AciesVariant, 1);

  if (variants->all == NULL)
    variants->all = g_ptr_array_new_with_free_func ((GDestroyNotify) variant_free);
  variant->id = 1;
  for (guint i = 0; i < variants->all->len; i++)
    variant->id = MAX (variant->id, acies_variants_get (variants, i)->id + 1);
  variant->name = g_strdup (name);
  variant->army = own;
  g_ptr_array_add (variants->all, variant);
  return variant;
}

AciesVariant *
acies_variants_add (AciesVariants *variants, const AciesArmy *army, AciesId from)
{
  const AciesVariant *source = acies_variants_find (variants, from);

  g_return_val_if_fail (acies_variants_count (variants) < ACIES_MAX_VARIANTS, NULL);

  if (acies_variants_count (variants) == 0)
    append_lettered (variants, NULL);
  return append_lettered (
      variants, acies_army_copy (source != NULL ? acies_variant_get_army (source, army) : army));
}

void
acies_variants_mark (AciesVariants *variants, AciesArmy **army, AciesId id)
{
  AciesVariant *variant = acies_variants_find (variants, id);

  if (variant == NULL || variant->army == NULL)
    return;
  acies_variants_get_marked (variants)->army = *army;
  *army = g_steal_pointer (&variant->army);
}

void
acies_variants_drop (AciesVariants *variants, AciesArmy **army, AciesId id)
{
  const AciesVariant *variant = acies_variants_find (variants, id);
  guint index;

  if (acies_variants_count (variants) < 2 || !g_ptr_array_find (variants->all, variant, &index))
    return;
  if (variant->army == NULL)
    acies_variants_mark (variants, army,
                         acies_variants_get (variants, index > 0 ? index - 1 : 1)->id);
  g_ptr_array_remove_index (variants->all, index);
}

void
acies_variants_settle (AciesVariants *variants, const AciesArmy *army)
{
  g_autoptr (GPtrArray) others = g_ptr_array_new ();

  acies_variants_collect_armies (variants, others);
  for (guint i = 0; i < others->len; i++)
    {
      g_autoptr (GPtrArray) ids = g_ptr_array_new ();

      share_details (others->pdata[i], army);
      acies_army_release_generals (others->pdata[i]);
      acies_army_collect_ids (others->pdata[i], ids);
      acies_ids_settle (ids);
    }
}

void
acies_variants_collect_armies (const AciesVariants *variants, GPtrArray *armies)
{
  for (guint i = 0; i < acies_variants_count (variants); i++)
    if (acies_variants_get (variants, i)->army != NULL)
      g_ptr_array_add (armies, acies_variants_get (variants, i)->army);
}
