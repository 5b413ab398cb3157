#include "model/acies-document.h"

#include <glib/gi18n.h>

#include "model/acies-ids.h"

static AciesDocument *
new_settled (AciesDocument content)
{
  AciesDocument *document = g_memdup2 (&content, sizeof content);

  acies_document_settle (document);
  return document;
}

static const char *
side_name (const AciesSide *side)
{
  return side->armies->len > 0 ? ((AciesArmy *) side->armies->pdata[0])->name : NULL;
}

AciesDocument *
acies_document_new_army (AciesArmy *army)
{
  return new_settled ((AciesDocument){ .army = army });
}

AciesDocument *
acies_document_new_battle (AciesBattle *battle)
{
  return new_settled ((AciesDocument){ .battle = battle });
}

AciesDocument *
acies_document_new_list (AciesList *list)
{
  return new_settled ((AciesDocument){ .list = list });
}

AciesDocument *
acies_document_new_event (AciesEvent *event)
{
  return new_settled ((AciesDocument){ .event = event });
}

AciesDocument *
acies_document_copy (const AciesDocument *document)
{
  AciesDocument *copy = g_new0 (AciesDocument, 1);

  if (document->army != NULL)
    copy->army = acies_army_copy (document->army);
  if (document->battle != NULL)
    copy->battle = acies_battle_copy (document->battle);
  if (document->list != NULL)
    copy->list = acies_list_copy (document->list);
  if (document->event != NULL)
    copy->event = acies_event_copy (document->event);
  copy->variants = acies_variants_copy (&document->variants);
  return copy;
}

void
acies_document_free (AciesDocument *document)
{
  g_clear_pointer (&document->army, acies_army_free);
  g_clear_pointer (&document->battle, acies_battle_free);
  g_clear_pointer (&document->list, acies_list_unref);
  g_clear_pointer (&document->event, acies_event_unref);
  acies_variants_clear (&document->variants);
  g_free (document);
}

void
acies_document_settle (AciesDocument *document)
{
  if (document->event != NULL)
    return;
  if (document->list != NULL)
    {
      acies_list_settle (document->list);
      return;
    }
  if (document->battle != NULL)
    {
      acies_battle_settle (document->battle);
      return;
    }

  g_autoptr (GPtrArray) ids = g_ptr_array_new ();
  acies_army_release_generals (document->army);
  acies_army_collect_ids (document->army, ids);
  acies_ids_settle (ids);
  acies_variants_settle (&document->variants, document->army);
}

const char *
acies_document_get_game (const AciesDocument *document)
{
  if (document->list != NULL)
    return document->list->game;
  if (document->event != NULL)
    return document->event->game;
  return document->army != NULL ? document->army->game : document->battle->game;
}

const char *
acies_document_get_edition (const AciesDocument *document)
{
  if (document->list != NULL)
    return document->list->edition;
  if (document->event != NULL)
    return document->event->edition;
  return document->army != NULL ? document->army->edition : document->battle->edition;
}

void
acies_document_set_edition (AciesDocument *document, const char *edition)
{
  g_autoptr (GPtrArray) armies = acies_document_list_armies (document);

  if (document->event != NULL)
    acies_set_text (&document->event->edition, edition);
  if (document->battle != NULL)
    acies_set_text (&document->battle->edition, edition);
  for (guint i = 0; i < armies->len; i++)
    {
      AciesArmy *army = armies->pdata[i];

      if (g_strcmp0 (army->edition, edition) != 0)
        g_hash_table_remove_all (army->prices);
      acies_set_text (&army->edition, edition);
    }
}

char *
acies_document_dup_title (const AciesDocument *document)
{
  if (document->list != NULL)
    return g_strdup (acies_list_get_title (document->list));
  if (document->event != NULL)
    return g_strdup (acies_event_get_title (document->event));
  if (document->army != NULL)
    return g_strdup (document->army->name != NULL ? document->army->name : _ ("Unnamed army"));
  if (document->battle->title != NULL)
    return g_strdup (document->battle->title);

  const char *first = side_name (&document->battle->sides[0]);
  const char *second = side_name (&document->battle->sides[1]);
  if (first == NULL || second == NULL)
    return g_strdup (_ ("Unnamed battle"));
  /* Translators: a battle's title, from the names of its two armies. */
  return g_strdup_printf (_ ("%s v %s"), first, second);
}

GPtrArray *
acies_document_list_armies (const AciesDocument *document)
{
  GPtrArray *armies = g_ptr_array_new ();

  if (document->army != NULL)
    g_ptr_array_add (armies, document->army);
  for (guint side = 0; document->battle != NULL && side < ACIES_N_SIDES; side++)
    g_ptr_array_extend (armies, document->battle->sides[side].armies, NULL, NULL);
  return armies;
}

AciesArmy *
acies_document_find_army (const AciesDocument *document, AciesId id)
{
  g_autoptr (GPtrArray) armies = acies_document_list_armies (document);

  for (guint i = 0; i < armies->len; i++)
    {
      AciesArmy *army = armies->pdata[i];

      if (army->id == id)
        return army;
    }
  return NULL;
}

gboolean
acies_document_withholds (const AciesDocument *document, const AciesArmy *army)
{
  for (guint side = 0; document->battle != NULL && side < ACIES_N_SIDES; side++)
    if (g_ptr_array_find (document->battle->sides[side].armies, army, NULL))
      return document->battle->sides[side].withheld;
  return FALSE;
}
