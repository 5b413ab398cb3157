#include "app/list/acies-list-values.h"

#include "app/list/acies-list-editing.h"
#include "rules/lists/acies-list-describe.h"
#include "text/lists/acies-page.h"

#define OF(kind) (1U << ACIES_ITEM_##kind)
#define HEADER(name, type, field)                                                                  \
  {                                                                                                \
    name, offsetof (AciesList, field), 0, ACIES_VALUE_##type                                       \
  }
#define ITEM(name, type, field, kinds)                                                             \
  {                                                                                                \
    name, offsetof (AciesItem, field), kinds, ACIES_VALUE_##type                                   \
  }

static const AciesValue values[] = {
  HEADER ("title", TEXT, name),
  HEADER ("number", TEXT, number),
  HEADER ("span", YEARS, years),
  HEADER ("value", COMMAND, command_value),
  HEADER ("home", REGIONS, regions),
  HEADER ("section", TEXT, section),
  HEADER ("edition", EDITION, edition),
  HEADER ("partial", FLAG, partial),
  HEADER ("unofficial", FLAG, unofficial),
  HEADER ("history", PROSE, history),
  HEADER ("credit", TEXT, credit),
  HEADER ("id", KEY, id),
  ITEM ("name", TEXT, name, ((1U << ACIES_ITEM_UPGRADE) - 1)),
  ITEM ("label", TEXT, name, OF (UPGRADE) | OF (RATIO) | OF (TOTAL) | OF (EXCLUSION) | OF (BAN)),
  ITEM ("text", PROSE, name, OF (NOTE)),
  ITEM ("list", LIST, list, OF (ALLY) | OF (ENEMY)),
  ITEM ("ally-options", ALLY_OPTIONS, options, OF (ALLY)),
  ITEM ("troops", TROOPS, troop, OF (PROFILE)),
  ITEM ("gives", TROOPS, troop, OF (UPGRADE)),
  ITEM ("bounds", RANGE, bounds, OF (LINE) | OF (PROFILE) | OF (UPGRADE) | OF (TOTAL)),
  ITEM ("price", PRICE, price, OF (PROFILE) | OF (UPGRADE)),
  ITEM ("share", SHARE, share, OF (UPGRADE)),
  ITEM ("hosts", HOSTS, hosts, OF (LINE) | OF (PROFILE)),
  ITEM ("same-profile", FLAG, same_profile, OF (LINE)),
  ITEM ("replaces", LINE, replaces, OF (LINE)),
  ITEM ("replaces-some", FLAG, replaces_some, OF (LINE)),
  ITEM ("commander", COMMANDER, commander, OF (LINE)),
  ITEM ("general", GENERAL, commander, OF (LINE)),
  ITEM ("dismounts", DISMOUNTS, dismounts, OF (LINE) | OF (PROFILE)),
  ITEM ("targets", ITEMS, targets,
        OF (UPGRADE) | OF (RATIO) | OF (TOTAL) | OF (EXCLUSION) | OF (BAN)),
  ITEM ("least", FRACTION, least, OF (RATIO)),
  ITEM ("most", FRACTION, most, OF (RATIO)),
  ITEM ("round-up", FLAG, round_up, OF (RATIO)),
  ITEM ("of", ITEMS, others, OF (RATIO)),
  ITEM ("not-with", ITEMS, others, OF (EXCLUSION)),
  ITEM ("group", TEXT, group, OF (OPTION)),
  ITEM ("required", FLAG, required, OF (OPTION)),
  ITEM ("years", YEARS, when.years, ~0U),
  ITEM ("if", OPTIONS, when.with, ~0U),
  ITEM ("unless", OPTIONS, when.without, ~0U),
  ITEM ("command", COMMAND, command_value, OF (BLOCK)),
  ITEM ("regions", REGIONS, regions, OF (BLOCK)),
};

/* The item that has @value: the subject, or else a line's sole profile. */
static AciesItem *
get_owner (const AciesValue *value, const AciesSubject *subject)
{
  AciesItem *item = subject->item;

  if ((value->kinds & (1U << item->kind)) != 0)
    return item;
  return (value->kinds & OF (PROFILE)) != 0 ? acies_line_get_sole_profile (item) : NULL;
}

/* What would say nothing is not asked. */
static gboolean
is_moot (const AciesValue *value, const AciesItem *item)
{
  if (g_str_equal (value->name, "targets"))
    return item->kind == ACIES_ITEM_UPGRADE && item->targets == NULL
           && acies_item_get_ancestor (item, ACIES_ITEM_LINE) != NULL;
  return (g_str_equal (value->name, "replaces-some") && item->replaces == NULL)
         || (g_str_equal (value->name, "required") && item->group == NULL)
         || (g_str_equal (value->name, "same-profile")
             && acies_line_get_sole_profile (item) != NULL);
}

static gboolean
names_general (const char *commander)
{
  return commander != NULL && !g_str_equal (commander, ACIES_COMMANDER_CHIEF)
         && !g_str_equal (commander, ACIES_COMMANDER_ONE);
}

static gboolean
read_number (const char *text, int least, int most, int *number)
{
  g_autoptr (GString) plain = g_string_new (text);
  gint64 read = ACIES_UNSET;

  g_string_replace (plain, "−", "-", 1);
  if (*text != '\0' && !g_ascii_string_to_signed (plain->str, 10, least, most, &read, NULL))
    return FALSE;
  *number = (int) read;
  return TRUE;
}

static gboolean
read_fraction (const char *text, AciesFraction *fraction)
{
  g_auto (GStrv) parts = g_strsplit_set (text, "/:", 2);
  AciesFraction read = { 0, *text != '\0' };

  if (parts[0] != NULL
      && (!read_number (g_strstrip (parts[0]), 0, ACIES_MAX_UNITS, &read.times)
          || (parts[1] != NULL
              && !read_number (g_strstrip (parts[1]), 1, ACIES_MAX_UNITS, &read.over))))
    return FALSE;
  if (read.times == ACIES_UNSET || read.over == ACIES_UNSET)
    return FALSE;
  *fraction = read;
  return TRUE;
}

static gboolean
read_dismounts (const AciesGame *game, const char *text, char **dismounts)
{
  AciesItem read = { ACIES_ITEM_PROFILE };

  if (*text != '\0' && !acies_item_read_troops (game, &read, text))
    return FALSE;

  g_autofree char *options = read.options != NULL ? g_strjoinv (" ", read.options) : NULL;
  g_autofree char *words = g_strjoin (" ", read.troop, options, NULL);
  acies_set_text (dismounts, words);
  g_free (read.troop);
  g_free (read.quality);
  g_strfreev (read.options);
  g_strfreev (read.ratings);
  return TRUE;
}

static gboolean
is_named (const AciesList *list, const char *key)
{
  g_autoptr (GPtrArray) items = acies_item_list (list->page, ACIES_N_ITEM_KINDS);

  for (guint i = 0; i < items->len; i++)
    {
      const AciesItem *item = items->pdata[i];

      if (acies_set_has (item->when.with, key) || acies_set_has (item->when.without, key)
          || acies_set_has (item->targets, key) || acies_set_has (item->others, key)
          || g_strcmp0 (item->replaces, key) == 0)
        return TRUE;
    }
  return FALSE;
}

/* A key follows what its item says, until an army or another item could know it by that key. */
static void
release_keys (const AciesSubject *subject)
{
  const AciesList *shelved = acies_book_find (subject->book, subject->game, subject->list->id);
  g_autoptr (GPtrArray) items = acies_item_list (subject->item, ACIES_ITEM_PROFILE);

  if (subject->saved && shelved == NULL)
    return;
  if (subject->item->kind != ACIES_ITEM_LINE)
    g_ptr_array_set_size (items, 0);
  g_ptr_array_add (items, subject->item);
  for (guint i = 0; i < items->len; i++)
    {
      AciesItem *item = items->pdata[i];

      if (!is_named (subject->list, item->key)
          && (shelved == NULL || acies_list_find_key (shelved, item->key) == NULL))
        g_clear_pointer (&item->key, g_free);
    }
}

static void
set_words (const AciesSubject *subject, char **field, const char *text)
{
  acies_set_text (field, text);
  if (!subject->saved && (field == &subject->list->name || field == &subject->list->number))
    acies_list_make_id (subject->list);
  else if (field == &subject->item->name)
    release_keys (subject);
}

const AciesValue *
acies_value_find (const char *name)
{
  for (gsize i = 0; i < G_N_ELEMENTS (values); i++)
    if (g_str_equal (values[i].name, name))
      return &values[i];
  g_return_val_if_reached (NULL);
}

gpointer
acies_value_locate (const AciesValue *value, const AciesSubject *subject)
{
  if (subject->item->parent == NULL)
    return value->kinds == 0 ? G_STRUCT_MEMBER_P (subject->list, value->offset) : NULL;

  AciesItem *owner = get_owner (value, subject);
  return owner != NULL && !is_moot (value, owner) ? G_STRUCT_MEMBER_P (owner, value->offset) : NULL;
}

char *
acies_value_dup_text (const AciesValue *value, const AciesSubject *subject)
{
  gconstpointer at = acies_value_locate (value, subject);
  const AciesItem *owner = get_owner (value, subject);
  const AciesFraction *fraction = at;

  switch (value->type)
    {
    case ACIES_VALUE_YEARS:
      return acies_years_describe (*(const AciesYears *) at);
    case ACIES_VALUE_RANGE:
      return acies_range_format (*(const AciesRange *) at, "–");
    case ACIES_VALUE_FRACTION:
      return fraction->over != 0 ? g_strdup_printf ("%d/%d", fraction->times, fraction->over)
                                 : NULL;
    case ACIES_VALUE_PRICE:
    case ACIES_VALUE_COMMAND:
      return *(const int *) at != ACIES_UNSET ? g_strdup_printf ("%d", *(const int *) at) : NULL;
    case ACIES_VALUE_TROOPS:
      return owner->kind == ACIES_ITEM_PROFILE ? acies_profile_describe (subject->game, owner)
                                               : acies_upgrade_describe (subject->game, owner);
    case ACIES_VALUE_DISMOUNTS:
      return acies_dismounts_describe (subject->game, owner->dismounts);
    case ACIES_VALUE_GENERAL:
      return names_general (owner->commander) ? g_strdup (owner->commander) : NULL;
    default:
      return g_strdup (*(char *const *) at);
    }
}

gboolean
acies_value_set_text (const AciesValue *value, const AciesSubject *subject, const char *text)
{
  gpointer at = acies_value_locate (value, subject);
  g_autofree char *plain = g_strstrip (g_strdup (text));

  switch (value->type)
    {
    case ACIES_VALUE_YEARS:
      if (*plain == '\0')
        *(AciesYears *) at = (AciesYears){ 0 };
      return *plain == '\0' || acies_years_read (plain, at);
    case ACIES_VALUE_RANGE:
      if (*plain == '\0')
        *(AciesRange *) at = (AciesRange){ 0 };
      return *plain == '\0' || acies_range_parse (plain, at);
    case ACIES_VALUE_FRACTION:
      return read_fraction (plain, at);
    case ACIES_VALUE_PRICE:
      return read_number (plain, -ACIES_MAX_PRICE, ACIES_MAX_PRICE, at);
    case ACIES_VALUE_COMMAND:
      return read_number (plain, 0, ACIES_MAX_COMMAND_VALUE, at);
    case ACIES_VALUE_DISMOUNTS:
      return read_dismounts (subject->game, plain, at);
    case ACIES_VALUE_TROOPS:
      if (!acies_item_read_troops (subject->game, get_owner (value, subject), plain))
        return FALSE;
      release_keys (subject);
      return TRUE;
    default:
      if (value->type == ACIES_VALUE_KEY && !acies_key_is_valid (plain))
        return FALSE;
      set_words (subject, at, plain);
      return TRUE;
    }
}
