#include "text/troops/acies-typed-rows.h"

#include "rules/army/acies-ratings.h"
#include "rules/army/acies-troops.h"
#include "rules/checks/acies-evaluate.h"
#include "rules/lists/acies-matching.h"
#include "text/army/acies-choices.h"
#include "text/troops/acies-offer-search.h"

/* Returns: (transfer container): the rows that have no ids yet. */
static GPtrArray *
list_new_rows (const AciesArmy *army)
{
  g_autoptr (GPtrArray) rows = acies_army_list_units (army);
  GPtrArray *added = g_ptr_array_new ();

  for (guint i = 0; i < rows->len; i++)
    if (((AciesUnit *) rows->pdata[i])->id == 0)
      g_ptr_array_add (added, rows->pdata[i]);
  return added;
}

/* The starts of words, as in "hc imp el", may also be read as names or as other troops. So only a
 * general, or figures after the count, say more than a hit. */
static gboolean
says_more (const char *text, const GPtrArray *added, const AciesOffer *hit)
{
  if (added->len == 0)
    return TRUE;
  if (strpbrk (text + strspn (text, " 0123456789"), "0123456789,") == NULL)
    return FALSE;

  const AciesUnit *unit = added->pdata[0];
  return added->len > 1 || unit->count != hit->unit->count
         || !acies_set_equal (unit->ratings, hit->unit->ratings);
}

static char *
join_meanings (const AciesReview *review)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < review->items->len; i++)
    {
      const AciesReviewItem *item = review->items->pdata[i];
      const char *parts[] = { item->meaning, item->remark };

      for (gsize k = 0; k < G_N_ELEMENTS (parts); k++)
        if (parts[k] != NULL && *parts[k] != '\0')
          g_string_append_printf (text, "%s%s", text->len > 0 ? "\n" : "", parts[k]);
    }
  return g_string_free (text, FALSE);
}

/* Returns: (transfer full) (nullable): as acies_army_add_typed(). */
static AciesReview *
add_line (const AciesReadRequest *request, AciesArmy *army, AciesId command, const char *text)
{
  AciesReview *review = acies_army_add_typed (request, army, command, text);
  g_autoptr (GPtrArray) added = list_new_rows (army);

  if (review == NULL)
    return NULL;
  for (guint i = 0; i < added->len; i++)
    acies_unit_ensure_profile (request->game, added->pdata[i]);
  acies_army_match (request->game, army);
  return review;
}

void
acies_army_take_typed (const AciesReadRequest *request, AciesArmy *army, AciesId command,
                       const char *text)
{
  AciesReview *review = add_line (request, army, command, text);

  g_clear_pointer (&review, acies_review_free);
}

AciesTypedOffer *
acies_typed_offer_new (const AciesReadRequest *request, const AciesArmy *army, AciesId command,
                       const char *text, const GPtrArray *hits)
{
  g_autoptr (AciesArmy) trial = *text != '\0' ? acies_army_copy (army) : NULL;
  g_autoptr (AciesReview) review = trial != NULL ? add_line (request, trial, command, text) : NULL;

  if (review == NULL)
    return NULL;

  g_autoptr (GPtrArray) added = list_new_rows (trial);
  if (hits->len > 0 && !says_more (text, added, hits->pdata[0]))
    return NULL;

  g_autoptr (AciesTotals) before = acies_army_total (request->game, army);
  g_autoptr (AciesTotals) after = acies_army_total (request->game, trial);
  AciesTypedOffer *offer = g_new0 (AciesTypedOffer, 1);
  offer->army = g_steal_pointer (&trial);
  offer->meaning = join_meanings (review);
  offer->unit = added->len > 0 ? added->pdata[0] : NULL;
  offer->assumed = acies_review_count (review, ACIES_FATE_ASSUMED) > 0;
  offer->points = after->points - before->points;
  return offer;
}

void
acies_typed_offer_free (AciesTypedOffer *offer)
{
  acies_army_free (offer->army);
  g_free (offer->meaning);
  g_free (offer);
}

static gboolean
has_typical_profile (const AciesGame *game, const AciesUnit *unit)
{
  g_autoptr (AciesUnit) typical = acies_troop_new_unit (acies_unit_get_troop (game, unit));

  return unit->ratings != NULL && acies_set_equal (unit->ratings, typical->ratings);
}

void
acies_army_take_meaning (const AciesGame *game, AciesArmy *army, const char *name,
                         const AciesUnit *meaning)
{
  g_autoptr (GPtrArray) rows = acies_army_list_units (army);
  g_autofree char *wanted = g_utf8_casefold (name, -1);

  for (guint i = 0; i < rows->len; i++)
    {
      AciesUnit *unit = rows->pdata[i];
      g_autofree char *own = unit->assumed != NULL ? g_utf8_casefold (unit->assumed, -1) : NULL;

      if (g_strcmp0 (own, wanted) != 0 || acies_unit_get_troop (game, unit) == NULL)
        continue;

      gboolean typical = has_typical_profile (game, unit);
      acies_unit_take_meaning (&(AciesReadRequest){ game, "" }, unit, meaning);
      if (typical)
        {
          g_clear_pointer (&unit->ratings, g_strfreev);
          acies_unit_ensure_profile (game, unit);
        }
    }
  acies_army_match (game, army);
}
