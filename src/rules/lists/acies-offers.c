#include "rules/lists/acies-offers.h"

#include "rules/army/acies-prices.h"
#include "rules/army/acies-troops.h"
#include "rules/limits/acies-list-limits.h"
#include "rules/limits/acies-measure.h"
#include "rules/lists/acies-profile-fit.h"

void
acies_offer_free (AciesOffer *offer)
{
  g_free (offer->name);
  acies_unit_free (offer->unit);
  g_free (offer);
}

/* One unit of @profile, with the upgrades that all must take. */
static AciesUnit *
new_ready_unit (const AciesResolvedList *resolved, const AciesItem *profile)
{
  g_autoptr (GPtrArray) upgrades = acies_profile_list_upgrades (resolved, profile);
  AciesUnit *unit = acies_resolved_list_new_unit (resolved, profile);

  for (guint i = 0; i < upgrades->len; i++)
    {
      const AciesItem *upgrade = upgrades->pdata[i];

      if (upgrade->share == ACIES_SHARE_ALL
          && acies_resolved_list_test (resolved, upgrade) == ACIES_YES)
        acies_upgrade_apply (resolved->game, upgrade, unit);
    }
  return unit;
}

static int
get_most (const AciesResolvedList *resolved, const AciesItem *item)
{
  return item->bounds.set ? acies_resolved_list_scale (resolved, item, FALSE).value : ACIES_NO_MOST;
}

static AciesOffer *
offer_new (const AciesResolvedList *resolved, const AciesArmy *army, const AciesCommand *command,
           const AciesItem *profile)
{
  const AciesGame *game = resolved->game;
  const AciesItem *pool = acies_resolved_list_get_pool (resolved, profile->parent);
  const AciesCommand *scope = resolved->ally != NULL ? command : NULL;
  g_auto (AciesAmount) shared = acies_resolved_list_measure_pool (resolved, pool);
  g_auto (AciesAmount) own =
      acies_resolved_list_measure_keys (resolved, (char *[]){ profile->key, NULL });
  AciesOffer *offer = g_new0 (AciesOffer, 1);

  offer->unit = new_ready_unit (resolved, profile);
  offer->name = acies_unit_dup_label (game, offer->unit);
  offer->price = acies_unit_get_price (game, army, offer->unit);
  offer->taken = acies_measure (game, army, scope, &shared).value;
  if (acies_resolved_list_test (resolved, profile->parent) == ACIES_YES)
    offer->least = acies_resolved_list_scale (resolved, pool, TRUE).value;
  offer->most = get_most (resolved, pool);
  offer->full = offer->taken >= offer->most
                || acies_measure (game, army, scope, &own).value >= get_most (resolved, profile);
  return offer;
}

static gboolean
may_serve (const AciesGame *game, const AciesItem *profile, const AciesCommand *command)
{
  const char *leader = profile->parent->commander;

  if (profile->troop == NULL || acies_item_is_train (game, profile) != (command == NULL))
    return FALSE;
  return command == NULL || leader == NULL || g_str_equal (leader, ACIES_COMMANDER_ONE)
         || acies_command_is_led_by (command, leader);
}

static AciesResolvedList *
resolved_list_new_for_row (const AciesGame *game, const AciesArmy *army, const AciesUnit *unit)
{
  AciesCommand *command = NULL;

  acies_army_find_unit (army, unit->id, &command);
  return acies_resolved_list_new_for_command (game, army, command);
}

/* Returns: (transfer container): the profiles of the row's line that have its troop, and their
 * upgrades. */
static GPtrArray *
list_ways (const AciesResolvedList *resolved, const AciesUnit *unit)
{
  const AciesItem *line =
      resolved != NULL ? acies_resolved_list_find (resolved, ACIES_ITEM_LINE, unit->line) : NULL;
  GPtrArray *ways = g_ptr_array_new ();

  for (guint i = 0; line != NULL && i < line->children->len; i++)
    {
      AciesItem *profile = line->children->pdata[i];

      if (g_strcmp0 (profile->troop, unit->troop) != 0
          || acies_resolved_list_test (resolved, profile) == ACIES_NO)
        continue;
      g_ptr_array_add (ways, profile);
      g_ptr_array_extend_and_steal (ways, acies_profile_list_upgrades (resolved, profile));
    }
  return ways;
}

/* Makes @unit its profile again, with each of its upgrades but those that give @id. */
static void
drop_upgrades (const AciesGame *game, const AciesProfileFit *fit, AciesUnit *unit, AciesKind kind,
               const char *id)
{
  g_autoptr (AciesUnit) plain = acies_profile_new_unit (game, fit->profile);

  for (guint i = 0; i < fit->upgrades->len; i++)
    if (!acies_item_gives (fit->upgrades->pdata[i], kind, id))
      acies_upgrade_apply (game, fit->upgrades->pdata[i], plain);
  acies_set_text (&unit->quality, plain->quality);
  g_strfreev (unit->options);
  unit->options = g_steal_pointer (&plain->options);
}

GPtrArray *
acies_army_list_offers (const AciesGame *game, const AciesArmy *army, const AciesCommand *command)
{
  GPtrArray *offers = g_ptr_array_new_with_free_func ((GDestroyNotify) acies_offer_free);
  g_autoptr (AciesResolvedList) resolved =
      acies_resolved_list_new_for_command (game, army, command);
  g_autoptr (GPtrArray) profiles = resolved != NULL
                                       ? acies_resolved_list_list (resolved, ACIES_ITEM_PROFILE)
                                       : g_ptr_array_new ();

  for (guint i = 0; i < profiles->len; i++)
    if (may_serve (game, profiles->pdata[i], command))
      g_ptr_array_add (offers, offer_new (resolved, army, command, profiles->pdata[i]));
  return offers;
}

gboolean
acies_command_is_open (const AciesGame *game, const AciesArmy *army, const AciesCommand *command)
{
  g_autoptr (AciesResolvedList) resolved =
      acies_resolved_list_new_for_command (game, army, command);

  return resolved == NULL || !acies_resolved_list_is_complete (resolved);
}

GStrv
acies_row_dup_choices (const AciesGame *game, const AciesArmy *army, const AciesUnit *unit,
                       AciesKind kind)
{
  const AciesEntry *usual = acies_game_get_usual (game, ACIES_KIND_QUALITY);
  g_autoptr (AciesResolvedList) resolved = resolved_list_new_for_row (game, army, unit);
  g_autoptr (GPtrArray) ways = list_ways (resolved, unit);
  if (ways->len == 0 || !acies_resolved_list_is_complete (resolved))
    return NULL;

  GStrv ids = g_new0 (char *, 1);
  for (guint i = 0; i < ways->len; i++)
    {
      const AciesItem *way = ways->pdata[i];
      gboolean profile = way->kind == ACIES_ITEM_PROFILE;
      g_autoptr (AciesUnit) plain = profile ? acies_profile_new_unit (game, way) : NULL;
      char *const *options = profile ? plain->options : way->options;

      if (kind == ACIES_KIND_QUALITY && (way->quality != NULL || (profile && usual != NULL)))
        acies_set_add (&ids, way->quality != NULL ? way->quality : usual->id);
      for (gsize j = 0; kind == ACIES_KIND_OPTION && options != NULL && options[j] != NULL; j++)
        acies_set_add (&ids, options[j]);
    }
  return ids;
}

void
acies_row_choose (const AciesGame *game, const AciesArmy *army, AciesUnit *unit, AciesKind kind,
                  const char *id, gboolean taken)
{
  g_autoptr (AciesResolvedList) resolved = resolved_list_new_for_row (game, army, unit);
  g_autoptr (AciesProfileFit) fit = acies_profile_fit_new_for_row (game, army, unit);
  g_autoptr (GPtrArray) ways = list_ways (resolved, unit);
  gboolean quality = kind == ACIES_KIND_QUALITY;
  gboolean exact = fit != NULL && fit->fitness == ACIES_FITNESS_EXACT
                   && !acies_command_is_open (game, army, NULL);
  g_autofree char *chosen = g_strdup (id);

  if (exact && (quality ? unit->quality != NULL : !taken))
    drop_upgrades (game, fit, unit, kind, quality ? unit->quality : chosen);
  else if (!taken && quality)
    acies_set_text (&unit->quality, NULL);
  else if (!taken)
    acies_unit_set_option (game, unit, chosen, FALSE);
  if (!taken)
    return;

  /* The smallest upgrade that gives it, or else the thing alone. */
  const AciesItem alone = { .quality = quality ? chosen : NULL,
                            .options = quality ? NULL : (char *[]){ chosen, NULL } };
  const AciesItem *best = &alone;
  for (guint i = 0; i < ways->len; i++)
    {
      const AciesItem *way = ways->pdata[i];

      if (way->kind == ACIES_ITEM_UPGRADE && acies_item_gives (way, kind, chosen)
          && (best == &alone || acies_upgrades_are_rivals (way, &alone)))
        best = way;
    }
  acies_upgrade_apply (game, best, unit);
}

gboolean
acies_row_can_host (const AciesGame *game, const AciesArmy *army, const AciesUnit *unit,
                    const AciesGeneral *general)
{
  g_autoptr (AciesProfileFit) fit = acies_profile_fit_new_for_row (game, army, unit);

  return acies_unit_can_host (game, unit)
         && (fit == NULL || acies_profile_can_host (fit->profile, general));
}

GPtrArray *
acies_army_list_items (const AciesGame *game, const AciesArmy *army, AciesItemKind kind)
{
  g_autoptr (AciesResolvedList) resolved = acies_resolved_list_new_for_ally (game, army, NULL);

  return resolved != NULL ? acies_resolved_list_list (resolved, kind) : g_ptr_array_new ();
}

void
acies_army_choose_option (AciesArmy *army, const AciesItem *option, gboolean chosen)
{
  g_autoptr (GPtrArray) options = acies_item_list (army->list->page, ACIES_ITEM_OPTION);

  for (guint i = 0; i < options->len; i++)
    {
      const AciesItem *other = options->pdata[i];

      if (other == option
          || (chosen && option->group != NULL && g_strcmp0 (other->group, option->group) == 0))
        acies_set_remove (&army->options, other->key);
    }
  if (chosen)
    acies_set_add (&army->options, option->key);
}

int
acies_army_get_command_value (const AciesGame *game, const AciesArmy *army)
{
  g_autoptr (AciesResolvedList) resolved = acies_resolved_list_new_for_ally (game, army, NULL);

  return resolved != NULL ? acies_resolved_list_get_command_value (resolved).value : ACIES_UNSET;
}

char *const *
acies_army_get_regions (const AciesGame *game, const AciesArmy *army)
{
  g_autoptr (AciesResolvedList) resolved = acies_resolved_list_new_for_ally (game, army, NULL);

  return resolved != NULL ? acies_resolved_list_get_regions (resolved) : army->header.regions;
}
