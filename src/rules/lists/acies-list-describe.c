#include "rules/lists/acies-list-describe.h"

#include <glib/gi18n.h>

#include "model/acies-starters.h"
#include "rules/army/acies-prices.h"
#include "rules/army/acies-ratings.h"
#include "rules/army/acies-troops.h"
#include "rules/lists/acies-profile-fit.h"

static void
append (GString *text, const char *gap, const char *words)
{
  if (words != NULL && *words != '\0')
    g_string_append (g_string_append (text, text->len > 0 ? gap : ""), words);
}

/* Takes @words. */
static void
take (GString *text, const char *gap, char *words)
{
  append (text, gap, words);
  g_free (words);
}

/* Returns: (transfer full) (nullable): @text with a capital. */
static char *
finish (GString *text)
{
  if (text->len == 0)
    return g_string_free (text, TRUE);

  gunichar first = g_unichar_totitle (g_utf8_get_char (text->str));
  g_string_erase (text, 0, g_utf8_next_char (text->str) - text->str);
  return g_string_free (g_string_prepend_unichar (text, first), FALSE);
}

static char *
dup_entry_names (const AciesGame *game, AciesKind kind, char *const *ids)
{
  GString *text = g_string_new (NULL);

  for (gsize i = 0; ids != NULL && ids[i] != NULL; i++)
    append (text, ", ", acies_game_name_of (game, kind, ids[i]));
  return g_string_free (text, FALSE);
}

char *
acies_upgrade_describe (const AciesGame *game, const AciesItem *upgrade)
{
  GString *text = g_string_new (NULL);

  take (text, ", ", dup_entry_names (game, ACIES_KIND_OPTION, upgrade->options));
  if (upgrade->quality != NULL)
    append (text, ", ", acies_game_name_of (game, ACIES_KIND_QUALITY, upgrade->quality));
  return g_string_free (text, FALSE);
}

/* "Sea League" for "sea-league". */
static char *
dup_title_from_id (const char *id)
{
  g_auto (GStrv) words = g_strsplit (id, "-", -1);
  GString *text = g_string_new (NULL);

  for (gsize i = 0; words[i] != NULL; i++)
    take (text, " ", finish (g_string_new (words[i])));
  return g_string_free (text, FALSE);
}

static char *
dup_profile_name (const AciesGame *game, const AciesItem *profile)
{
  g_autoptr (GPtrArray) profiles = acies_item_list (profile->parent, ACIES_ITEM_PROFILE);
  g_autofree char *troops = acies_profile_describe (game, profile);
  const char *line = acies_starter_text (profile->parent->name);

  if (line == NULL)
    return g_steal_pointer (&troops);
  return profiles->len > 1 ? g_strdup_printf ("%s (%s)", line, troops) : g_strdup (line);
}

/* Adds a clause, if it is @wanted. */
G_GNUC_PRINTF (3, 4)
static void
say (GString *text, gboolean wanted, const char *format, ...)
{
  va_list args;

  va_start (args, format);
  if (wanted)
    take (text, "; ", g_strdup_vprintf (format, args));
  va_end (args);
}

char *
acies_dismounts_describe (const AciesGame *game, const char *dismounts)
{
  if (dismounts == NULL)
    return NULL;

  g_auto (GStrv) words = g_strsplit (dismounts, " ", 2);
  g_autoptr (AciesUnit) unit = acies_unit_new (words[0], 1);

  unit->options = acies_set_parse (words[1]);
  return acies_unit_describe (game, unit);
}

static void
say_troops (GString *text, const AciesGame *game, const AciesList *list, const AciesItem *item)
{
  const char *const hosts[ACIES_N_HOSTS] = { NULL, _ ("may include a commander"),
                                             _ ("may include the commander-in-chief"),
                                             _ ("may include a sub-commander") };
  g_autofree char *replaced = acies_keys_dup_names (game, list, (char *[]){ item->replaces, NULL });
  g_autofree char *dismounted = acies_dismounts_describe (game, item->dismounts);
  gboolean chief = g_strcmp0 (item->commander, ACIES_COMMANDER_CHIEF) == 0;
  gboolean one = g_strcmp0 (item->commander, ACIES_COMMANDER_ONE) == 0;

  say (text, item->replaces != NULL,
       item->replaces_some ? _ ("replaces some %s") : _ ("replaces all %s"), replaced);
  say (text, item->same_profile, _ ("all of one kind"));
  say (text, one, _ ("all under one commander"));
  say (text, item->commander != NULL && !one, _ ("only under %s"),
       chief ? _ ("the commander-in-chief") : item->commander);
  append (text, "; ", hosts[item->hosts]);
  say (text, dismounted != NULL, _ ("dismounts as %s"), dismounted);
}

static void
say_ratio (GString *text, const AciesItem *ratio, const char *targets, const char *others)
{
  const char *of = ratio->others != NULL ? others : _ ("units in all");

  say (text, ratio->least.over != 0, _ ("%s: at least %d for every %d %s"), targets,
       ratio->least.times, ratio->least.over, of);
  say (text, ratio->most.over != 0, _ ("%s: at most %d for every %d %s"), targets,
       ratio->most.times, ratio->most.over, of);
  say (text, ratio->round_up, _ ("rounded up"));
}

static char *
describe_header (const AciesGame *game, const AciesList *list)
{
  GString *text = g_string_new (acies_list_get_title (list));

  take (text, "; ", acies_years_describe (list->years));
  take (text, "; ", acies_regions_describe (game, list->regions));
  say (text, list->command_value != ACIES_UNSET, _ ("command value %+d"), list->command_value);
  say (text, list->partial, _ ("partial"));
  return g_string_free (text, FALSE);
}

/* With the conditions of what holds it, so that moving an item to another block is a change. */
static char *
describe_in_place (const AciesGame *game, const AciesList *list, const AciesItem *item)
{
  GString *text = g_string_new (NULL);

  take (text, "; ", acies_item_describe (game, list, item));
  for (item = item->parent; item->kind == ACIES_ITEM_BLOCK && item->parent != NULL;
       item = item->parent)
    take (text, "; ", acies_when_describe (game, list, &item->when));
  return g_string_free (text, FALSE);
}

static void
add_change (GPtrArray *changes, const char *before, const char *after)
{
  if (before == NULL)
    g_ptr_array_add (changes, g_strdup_printf (_ ("Added: %s."), after));
  else if (after == NULL)
    g_ptr_array_add (changes, g_strdup_printf (_ ("Removed: %s."), before));
  else if (!g_str_equal (before, after))
    g_ptr_array_add (changes, g_strdup_printf (_ ("“%s” becomes “%s”."), before, after));
}

const char *
acies_item_get_kind_name (const AciesItem *item)
{
  static const char *const names[ACIES_N_ITEM_KINDS] = {
    [ACIES_ITEM_BLOCK] = N_ ("Block"),
    [ACIES_ITEM_OPTION] = N_ ("Option"),
    [ACIES_ITEM_STRATEGIST] = N_ ("Strategist"),
    [ACIES_ITEM_ALLY] = N_ ("Ally"),
    [ACIES_ITEM_ENEMY] = N_ ("Enemy"),
    [ACIES_ITEM_LINE] = N_ ("Line"),
    [ACIES_ITEM_PROFILE] = N_ ("Troop type"),
    [ACIES_ITEM_UPGRADE] = N_ ("Upgrade"),
    [ACIES_ITEM_RATIO] = N_ ("Ratio"),
    [ACIES_ITEM_TOTAL] = N_ ("Shared bounds"),
    [ACIES_ITEM_EXCLUSION] = N_ ("Exclusion"),
    [ACIES_ITEM_BAN] = N_ ("Ban"),
    [ACIES_ITEM_NOTE] = N_ ("Note"),
  };

  return item->parent == NULL ? _ ("Header") : _ (names[item->kind]);
}

char *
acies_item_dup_name (const AciesGame *game, const AciesItem *item)
{
  if (item->name != NULL)
    return g_strdup (acies_starter_text (item->name));
  if (item->kind == ACIES_ITEM_PROFILE)
    return dup_profile_name (game, item);
  if (item->list != NULL)
    return dup_title_from_id (item->list);

  g_autoptr (GPtrArray) parts =
      acies_item_list (item, item->kind == ACIES_ITEM_LINE ? ACIES_ITEM_PROFILE : ACIES_ITEM_LINE);
  g_autofree char *name = item->kind == ACIES_ITEM_UPGRADE ? acies_upgrade_describe (game, item)
                                                           : acies_items_dup_names (game, parts);
  return *name != '\0' ? g_steal_pointer (&name) : g_strdup (acies_item_get_kind_name (item));
}

char *
acies_items_dup_names (const AciesGame *game, const GPtrArray *items)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < items->len; i++)
    take (text, " / ", acies_item_dup_name (game, items->pdata[i]));
  return g_string_free (text, FALSE);
}

char *
acies_keys_dup_names (const AciesGame *game, const AciesList *list, char *const *keys)
{
  GString *text = g_string_new (NULL);

  for (gsize i = 0; keys != NULL && keys[i] != NULL; i++)
    {
      const AciesItem *item = acies_list_find_key (list, keys[i]);

      take (text, " / ", item != NULL ? acies_item_dup_name (game, item) : g_strdup (keys[i]));
    }
  return g_string_free (text, FALSE);
}

char *
acies_ally_dup_name (const AciesArmy *army, const AciesItem *ally)
{
  const AciesList *list = acies_army_find_ally_list (army, ally->list);

  if (ally->name != NULL || list != NULL)
    return g_strdup (ally->name != NULL ? acies_starter_text (ally->name)
                                        : acies_list_get_title (list));
  return ally->list != NULL ? dup_title_from_id (ally->list) : g_strdup (_ ("Unnamed"));
}

char *
acies_profile_describe (const AciesGame *game, const AciesItem *profile)
{
  g_autoptr (AciesUnit) unit = acies_profile_new_unit (game, profile);
  GString *text = g_string_new (NULL);

  take (text, ", ", acies_unit_describe (game, unit));
  take (text, ", ", acies_unit_spell_ratings (game, unit));
  return g_string_free (text, FALSE);
}

char *
acies_item_dup_price (const AciesGame *game, const AciesList *list, const AciesItem *item)
{
  int price =
      item->price != ACIES_UNSET ? item->price : acies_item_get_game_price (game, list, item);
  const char *sign = item->kind == ACIES_ITEM_UPGRADE ? "+" : "";

  return price != ACIES_UNSET ? g_strdup_printf ("%s%d", price < 0 ? "−" : sign, ABS (price))
                              : NULL;
}

char *
acies_upgrade_dup_subject (const AciesGame *game, const AciesList *list, const AciesItem *upgrade)
{
  GString *text = g_string_new (NULL);

  if (upgrade->targets != NULL)
    take (text, ", ", acies_keys_dup_names (game, list, upgrade->targets));
  else if (upgrade->parent->kind == ACIES_ITEM_LINE || upgrade->parent->kind == ACIES_ITEM_PROFILE)
    take (text, ", ", acies_item_dup_name (game, upgrade->parent));
  take (text, ", ", acies_item_dup_name (game, upgrade));
  return g_string_free (text, FALSE);
}

char *
acies_when_describe (const AciesGame *game, const AciesList *list, const AciesWhen *when)
{
  g_autofree char *with = acies_keys_dup_names (game, list, when->with);
  g_autofree char *without = acies_keys_dup_names (game, list, when->without);
  GString *text = g_string_new (NULL);

  take (text, "; ", acies_years_describe (when->years));
  say (text, when->with != NULL, _ ("with %s"), with);
  say (text, when->without != NULL, _ ("not with %s"), without);
  return finish (text);
}

char *
acies_regions_describe (const AciesGame *game, char *const *regions)
{
  return regions != NULL ? dup_entry_names (game, ACIES_KIND_REGION, regions) : NULL;
}

char *
acies_item_dup_remarks (const AciesGame *game, const AciesList *list, const AciesItem *item)
{
  const char *const shares[ACIES_N_SHARES] = { NULL, _ ("at most half"), _ ("all or none"),
                                               _ ("all, half or none"), _ ("all") };
  g_autofree char *targets = acies_keys_dup_names (game, list, item->targets);
  g_autofree char *others = acies_keys_dup_names (game, list, item->others);
  g_autofree char *options = item->kind == ACIES_ITEM_ALLY && item->options != NULL
                                 ? g_strjoinv (", ", item->options)
                                 : NULL;
  GString *text = g_string_new (NULL);

  say_troops (text, game, list, item);
  say_ratio (text, item, targets, others);
  say (text, item->kind == ACIES_ITEM_UPGRADE && item->targets != NULL, _ ("for %s"), targets);
  append (text, "; ", shares[item->share]);
  say (text, item->kind == ACIES_ITEM_TOTAL, _ ("%s together"), targets);
  say (text, item->kind == ACIES_ITEM_EXCLUSION, _ ("no %s together with %s"), targets, others);
  say (text, item->kind == ACIES_ITEM_BAN, _ ("no %s"), targets);
  say (text, item->group != NULL,
       item->required ? _ ("one “%s” must be chosen") : _ ("at most one “%s”"), item->group);
  say (text, options != NULL, _ ("with its option %s"), options);
  say (text, item->command_value != ACIES_UNSET, _ ("command value %+d"), item->command_value);
  take (text, "; ", acies_regions_describe (game, item->regions));
  return finish (text);
}

char *
acies_item_describe (const AciesGame *game, const AciesList *list, const AciesItem *item)
{
  gboolean unnamed =
      item->name == NULL && (item->kind == ACIES_ITEM_BLOCK || item->kind >= ACIES_ITEM_RATIO);
  GString *text = g_string_new (NULL);

  if (item->kind == ACIES_ITEM_UPGRADE)
    take (text, "; ", acies_upgrade_dup_subject (game, list, item));
  else if (item->kind == ACIES_ITEM_PROFILE)
    append (text, "; ", acies_starter_text (item->name != NULL ? item->name : item->parent->name));
  else if (!unnamed)
    take (text, "; ", acies_item_dup_name (game, item));
  if (item->kind == ACIES_ITEM_PROFILE)
    take (text, ": ", acies_profile_describe (game, item));
  if (item->kind == ACIES_ITEM_UPGRADE && item->name != NULL)
    take (text, ": ", acies_upgrade_describe (game, item));
  say (text, item->price != ACIES_UNSET,
       item->kind == ACIES_ITEM_UPGRADE ? _ ("price %+d") : _ ("price %d"), item->price);
  take (text, "; ", acies_item_dup_remarks (game, list, item));
  take (text, "; ", acies_range_format (item->bounds, "–"));
  take (text, "; ", acies_when_describe (game, list, &item->when));
  return g_string_free (text, FALSE);
}

GPtrArray *
acies_list_compare (const AciesGame *game, const AciesList *before, const AciesList *after)
{
  GPtrArray *changes = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) items = acies_item_list (after->page, ACIES_N_ITEM_KINDS);
  g_autofree char *old_header = describe_header (game, before);
  g_autofree char *new_header = describe_header (game, after);
  guint n_new = items->len;

  add_change (changes, old_header, new_header);
  g_ptr_array_extend_and_steal (items, acies_item_list (before->page, ACIES_N_ITEM_KINDS));
  for (guint i = 0; i < items->len; i++)
    {
      const AciesItem *item = items->pdata[i];
      const AciesItem *old = acies_list_find_key (before, item->key);
      const AciesItem *new = acies_list_find_key (after, item->key);
      if ((i >= n_new && new != NULL) || item->kind == ACIES_ITEM_ENEMY)
        continue;

      g_autofree char *was = old != NULL ? describe_in_place (game, before, old) : NULL;
      g_autofree char *is = new != NULL ? describe_in_place (game, after, new) : NULL;
      if (g_strcmp0 (was != NULL ? was : "", is != NULL ? is : "") != 0)
        add_change (changes, was, is);
    }
  return changes;
}
