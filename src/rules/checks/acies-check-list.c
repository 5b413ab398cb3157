#include "rules/checks/acies-check-list.h"

#include <glib/gi18n.h>

#include "rules/army/acies-troops.h"
#include "rules/checks/acies-check-minima.h"
#include "rules/lists/acies-list-describe.h"
#include "rules/lists/acies-profile-fit.h"

#define KIND(name) (1U << ACIES_ITEM_##name)
#define TROOPS (KIND (LINE) | KIND (PROFILE) | KIND (BLOCK))

/* One item, or the header. */
typedef struct
{
  const AciesChecker *checker;
  const AciesResolvedList *resolved;
  const AciesItem *item;
} Place;

G_GNUC_PRINTF (3, 4)
static AciesFinding *
fault (const Place *place, const char *rule, const char *format, ...)
{
  const AciesItem *item = place->item;
  const AciesList *list = place->resolved->list;
  g_autofree char *name = NULL;
  va_list args;

  va_start (args, format);
  g_autofree char *cause = g_strdup_vprintf (format, args);
  va_end (args);
  if (item == NULL)
    name = g_strdup (acies_list_get_title (list));
  else if (item->kind == ACIES_ITEM_UPGRADE)
    name = acies_upgrade_dup_subject (place->checker->game, list, item);
  else if (item->kind > ACIES_ITEM_UPGRADE && item->targets != NULL)
    name = acies_keys_dup_names (place->checker->game, list, item->targets);
  else
    name = acies_item_dup_name (place->checker->game, item);
  return acies_checker_add (place->checker, rule, item != NULL ? item->id : 0, _ ("%s: %s"), name,
                            cause);
}

static void
check_ids (const Place *place, AciesKind kind, char *const *ids)
{
  for (gsize i = 0; ids != NULL && ids[i] != NULL; i++)
    if (acies_game_find (place->checker->game, kind, ids[i]) == NULL)
      fault (place, "page.unknown", _ ("the game has no “%s”."), ids[i]);
}

static void
check_keys (const Place *place, char *const *keys, guint kinds)
{
  for (gsize i = 0; keys != NULL && keys[i] != NULL; i++)
    {
      const AciesItem *named = acies_list_find_key (place->resolved->list, keys[i]);

      if (named == NULL)
        fault (place, "page.reference", _ ("it names “%s”, which is not in the list."), keys[i]);
      else if ((kinds & (1U << named->kind)) == 0
               || (acies_item_is_within (place->item, named)
                   && place->item->kind == ACIES_ITEM_BAN))
        fault (place, "page.reference", _ ("“%s” cannot be named there."), keys[i]);
    }
}

static void
check_condition (const Place *place)
{
  const AciesItem *item = place->item;
  AciesYears years = place->resolved->list->years;
  g_autofree char *own = acies_years_describe (item->when.years);
  gboolean possible = acies_years_narrow (&years, (AciesYears){ 0 });

  for (const AciesItem *at = item->parent; at != NULL; at = at->parent)
    possible &= acies_years_narrow (&years, at->when.years);

  g_autofree char *outer = acies_years_describe (years);
  if (!acies_years_narrow (&(AciesYears){ 0 }, item->when.years))
    fault (place, "page.years", _ ("“%s” ends before it begins."), own);
  else if (possible && !acies_years_narrow (&years, item->when.years))
    fault (place, "page.years", _ ("“%s” never comes within “%s”."), own, outer);
  check_keys (place, item->when.with, KIND (OPTION));
  check_keys (place, item->when.without, KIND (OPTION));
  for (gsize i = 0; item->when.with != NULL && item->when.with[i] != NULL; i++)
    if (acies_set_has (item->when.without, item->when.with[i]))
      fault (place, "page.reference", _ ("it is both with and without “%s”."), item->when.with[i]);
}

static void
check_price (const Place *place, const AciesItem *profile, AciesKind kind, const char *id)
{
  const AciesGame *game = place->checker->game;
  const AciesEntry *troop = acies_game_find (game, ACIES_KIND_TROOP, profile->troop);
  const AciesEntry *entry = acies_game_find (game, kind, id);
  gboolean free = kind == ACIES_KIND_QUALITY
                      ? entry == acies_game_get_usual (game, kind)
                      : acies_set_has (acies_entry_words (troop, "innate"), id);

  if (troop != NULL && entry != NULL && !free && place->item->price == ACIES_UNSET
      && !acies_troop_offers (game, troop, kind, id))
    fault (place, "page.price",
           _ ("the game has no price for “%s” on %s, so the list must give one."), entry->name,
           troop->name);
}

/* The item is @profile, or an upgrade of it. */
static void
check_prices (const Place *place, const AciesItem *profile)
{
  check_price (place, profile, ACIES_KIND_QUALITY, place->item->quality);
  for (gsize i = 0; place->item->options != NULL && place->item->options[i] != NULL; i++)
    check_price (place, profile, ACIES_KIND_OPTION, place->item->options[i]);
}

static void
check_troops (const Place *place)
{
  const AciesItem *item = place->item;
  g_auto (GStrv) dismounts = g_strsplit (item->dismounts != NULL ? item->dismounts : "", " ", -1);

  check_ids (place, ACIES_KIND_TROOP, (char *[]){ item->troop, NULL });
  check_ids (place, ACIES_KIND_QUALITY, (char *[]){ item->quality, NULL });
  check_ids (place, ACIES_KIND_OPTION, item->options);
  check_ids (place, ACIES_KIND_TROOP, (char *[]){ dismounts[0], NULL });
  check_ids (place, ACIES_KIND_OPTION, dismounts[0] != NULL ? dismounts + 1 : NULL);
}

static void
check_profile (const Place *place)
{
  const AciesItem *profile = place->item;
  g_autoptr (AciesUnit) unit = acies_profile_new_unit (place->checker->game, profile);

  check_prices (place, profile);
  if (profile->troop == NULL)
    fault (place, "page.incomplete", _ ("it has no troop type."));
  for (gsize i = 0; profile->options != NULL && profile->options[i] != NULL; i++)
    if (!acies_unit_has_option (place->checker->game, unit, profile->options[i]))
      fault (place, "page.unknown", _ ("“%s” cannot be taken with its other options."),
             profile->options[i]);
}

static void
check_upgrade (const Place *place)
{
  g_autoptr (GPtrArray) profiles =
      acies_item_list (place->resolved->list->page, ACIES_ITEM_PROFILE);
  guint reached = 0;

  for (guint i = 0; i < profiles->len; i++)
    if (acies_upgrade_reaches (place->resolved, place->item, profiles->pdata[i]))
      {
        check_prices (place, profiles->pdata[i]);
        reached++;
      }
  if (reached == 0)
    fault (place, "page.incomplete", _ ("the upgrade changes no troops."));
}

static void
check_line (const Place *place)
{
  const AciesItem *line = place->item;
  g_autoptr (GPtrArray) profiles = acies_item_list (line, ACIES_ITEM_PROFILE);
  const AciesItem *at = line;

  if (profiles->len == 0)
    fault (place, "page.incomplete", _ ("it has no troop type."));
  check_keys (place, (char *[]){ line->replaces, NULL }, KIND (LINE));
  for (guint i = 0; at != NULL && i < ACIES_MAX_ITEMS; i++)
    if ((at = acies_resolved_list_find (place->resolved, ACIES_ITEM_LINE, at->replaces)) == line)
      {
        fault (place, "page.reference", _ ("it replaces itself."));
        return;
      }
}

static void
check_rule (const Place *place)
{
  const AciesItem *item = place->item;
  gboolean fractions = item->least.over != 0 || item->most.over != 0;

  if (item->targets == NULL || (item->kind == ACIES_ITEM_EXCLUSION && item->others == NULL))
    fault (place, "page.incomplete", _ ("the rule does not say which troops it is for."));
  else if ((item->kind == ACIES_ITEM_RATIO && !fractions)
           || (item->kind == ACIES_ITEM_TOTAL && !item->bounds.set))
    fault (place, "page.incomplete", _ ("the rule gives no figure."));
  if ((gint64) item->least.times * item->most.over > (gint64) item->most.times * item->least.over)
    fault (place, "page.bounds",
           _ ("at least %d for every %d is more than at most %d for every %d."), item->least.times,
           item->least.over, item->most.times, item->most.over);
}

static void
check_item (const Place *place)
{
  const AciesItem *item = place->item;
  guint kinds = TROOPS;

  if (item->kind == ACIES_ITEM_BAN)
    kinds |= KIND (UPGRADE) | KIND (ALLY) | KIND (STRATEGIST);
  if (item->kind == ACIES_ITEM_EXCLUSION)
    kinds |= KIND (ALLY);
  check_condition (place);
  check_ids (place, ACIES_KIND_REGION, item->regions);
  check_keys (place, item->targets, kinds);
  check_keys (place, item->others, kinds);
  if (item->bounds.least > item->bounds.most)
    fault (place, "page.bounds", _ ("its minimum of %d is above its maximum of %d."),
           item->bounds.least, item->bounds.most);
  if (item->kind >= ACIES_ITEM_LINE && item->kind <= ACIES_ITEM_UPGRADE)
    check_troops (place);
  if (item->kind == ACIES_ITEM_LINE)
    check_line (place);
  else if (item->kind == ACIES_ITEM_PROFILE)
    check_profile (place);
  else if (item->kind == ACIES_ITEM_UPGRADE)
    check_upgrade (place);
  else if (item->kind >= ACIES_ITEM_RATIO && item->kind <= ACIES_ITEM_BAN)
    check_rule (place);
  else if (item->kind == ACIES_ITEM_NOTE && item->name != NULL)
    acies_checker_add (place->checker, "page.unchecked", item->id,
                       _ ("Not checked, since it is only a note: “%s”"), item->name)
        ->severity = ACIES_SEVERITY_WARNING;
  else if (item->kind == ACIES_ITEM_ALLY && item->list != NULL && item->children->len > 0)
    fault (place, "page.reference",
           _ ("the ally has another list, so its lines here are not used."));
}

void
acies_check_list (const AciesChecker *checker, const AciesList *list)
{
  g_autoptr (AciesResolvedList) resolved =
      acies_resolved_list_new (checker->game, list, 0, NULL, 0);
  g_autoptr (GPtrArray) items = acies_item_list (list->page, ACIES_N_ITEM_KINDS);
  g_autofree char *years = acies_years_describe (list->years);
  const Place header = { checker, resolved };

  if (list->name == NULL)
    fault (&header, "page.incomplete", _ ("armies can follow it once it has a name."))->severity =
        ACIES_SEVERITY_WARNING;
  if (!acies_years_narrow (&(AciesYears){ 0 }, list->years))
    fault (&header, "page.years", _ ("“%s” ends before it begins."), years);
  check_ids (&header, ACIES_KIND_REGION, list->regions);
  for (guint i = 0; i < items->len; i++)
    check_item (&(Place){ checker, resolved, items->pdata[i] });
  acies_check_minima (checker, list);
}
