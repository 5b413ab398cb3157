#include <glib/gi18n.h>

#include "app/list/acies-list-editing.h"
#include "app/list/acies-list-values.h"
#include "rules/lists/acies-list-describe.h"

/* Their ids are their numbers. */
static void
add_numbered (GPtrArray *choices, const char *const *names, guint n, guint taken)
{
  for (guint i = 0; i < n; i++)
    acies_choices_add (choices, (char[]){ (char) ('0' + i), '\0' }, names[i], i == taken);
}

/* What the list names and no longer has is shown as it is, so that it can be dropped. */
static void
add_strays (GPtrArray *choices, char *const *taken)
{
  for (gsize i = 0; taken != NULL && taken[i] != NULL; i++)
    {
      gboolean found = FALSE;

      for (guint j = 0; j < choices->len; j++)
        found |= g_str_equal (((AciesChoice *) choices->pdata[j])->id, taken[i]);
      if (!found)
        acies_choices_add (choices, taken[i], taken[i], TRUE);
    }
}

static gboolean
may_name (const AciesValue *value, const AciesItem *item, const AciesItem *other)
{
  if (value->type == ACIES_VALUE_OPTIONS || value->type == ACIES_VALUE_ALLY_OPTIONS)
    return other->kind == ACIES_ITEM_OPTION && other != item;
  if (acies_item_is_within (item, other) || acies_item_get_shown (other) != other)
    return FALSE;
  if (value->type == ACIES_VALUE_LINE || other->kind == ACIES_ITEM_LINE)
    return other->kind == ACIES_ITEM_LINE;
  if (other->kind == ACIES_ITEM_ALLY)
    return item->kind == ACIES_ITEM_BAN || item->kind == ACIES_ITEM_EXCLUSION;
  if (other->kind == ACIES_ITEM_UPGRADE || other->kind == ACIES_ITEM_STRATEGIST)
    return item->kind == ACIES_ITEM_BAN;
  return other->kind == ACIES_ITEM_PROFILE
         || (other->kind == ACIES_ITEM_BLOCK && other->name != NULL);
}

static void
add_items (GPtrArray *choices, const AciesValue *value, const AciesSubject *subject,
           const AciesList *list, char *const *taken)
{
  g_autoptr (GPtrArray) items =
      list != NULL ? acies_item_list (list->page, ACIES_N_ITEM_KINDS) : g_ptr_array_new ();

  for (guint i = 0; i < items->len; i++)
    {
      const AciesItem *other = items->pdata[i];
      if (!may_name (value, subject->item, other))
        continue;

      g_autofree char *name = other->kind == ACIES_ITEM_UPGRADE
                                  ? acies_upgrade_dup_subject (subject->game, list, other)
                                  : acies_item_dup_name (subject->game, other);
      acies_choices_add (choices, other->key, name, acies_set_has (taken, other->key));
    }
}

static void
add_lists (GPtrArray *choices, const AciesSubject *subject, const char *taken)
{
  g_autoptr (GPtrArray) lists = acies_book_list (subject->book, subject->game, 0, NULL);

  acies_choices_add (
      choices, "",
      subject->item->kind == ACIES_ITEM_ALLY ? _ ("None: its lines are here") : _ ("None"), FALSE);
  for (guint i = 0; i < lists->len; i++)
    {
      const AciesList *list = lists->pdata[i];
      g_autofree char *name =
          list->number != NULL
              ? g_strdup_printf ("%s (%s)", acies_list_get_title (list), list->number)
              : g_strdup (acies_list_get_title (list));

      acies_choices_add (choices, list->id, name, g_strcmp0 (list->id, taken) == 0);
    }
}

static void
add_entries (GPtrArray *choices, const AciesGame *game, AciesKind kind, char *const *taken)
{
  for (guint i = 0; i < game->entries[kind]->len; i++)
    {
      const AciesEntry *entry = game->entries[kind]->pdata[i];

      acies_choices_add (choices, entry->id, entry->name, acies_set_has (taken, entry->id));
    }
}

static void
add_one_of (GPtrArray *choices, const AciesValue *value, const AciesSubject *subject, char *taken)
{
  char *set[] = { taken, NULL };

  if (value->type == ACIES_VALUE_LIST)
    add_lists (choices, subject, taken);
  else if (value->type == ACIES_VALUE_LINE)
    {
      acies_choices_add (choices, "", _ ("Nothing"), FALSE);
      add_items (choices, value, subject, subject->list, set);
    }
  else if (value->type == ACIES_VALUE_EDITION)
    {
      acies_choices_add (choices, "", _ ("Every edition"), FALSE);
      add_entries (choices, subject->game, ACIES_KIND_EDITION, set);
    }
  else
    {
      acies_choices_add (choices, "", _ ("Any commanders"), FALSE);
      acies_choices_add (choices, ACIES_COMMANDER_CHIEF, _ ("The commander-in-chief"),
                         acies_set_has (set, ACIES_COMMANDER_CHIEF));
      acies_choices_add (choices, ACIES_COMMANDER_ONE, _ ("Any one commander"),
                         acies_set_has (set, ACIES_COMMANDER_ONE));
    }
  add_strays (choices, set);
}

static void
add_any_of (GPtrArray *choices, const AciesValue *value, const AciesSubject *subject,
            char *const *taken)
{
  if (value->type == ACIES_VALUE_REGIONS)
    add_entries (choices, subject->game, ACIES_KIND_REGION, taken);
  else if (value->type == ACIES_VALUE_ALLY_OPTIONS)
    add_items (choices, value, subject,
               acies_book_find (subject->book, subject->game, subject->item->list), taken);
  else
    add_items (choices, value, subject, subject->list, taken);
  add_strays (choices, taken);
}

GPtrArray *
acies_value_list_choices (const AciesValue *value, const AciesSubject *subject, const char *title)
{
  const char *const shares[ACIES_N_SHARES] = { _ ("Any"), _ ("At most half"), _ ("All or none"),
                                               _ ("All, half or none"), _ ("All") };
  const char *const hosts[ACIES_N_HOSTS] = {
    subject->item->kind == ACIES_ITEM_LINE ? _ ("No commander") : _ ("As its line"),
    _ ("Any commander"), _ ("The commander-in-chief"), _ ("A sub-commander")
  };
  gpointer at = acies_value_locate (value, subject);
  GPtrArray *choices = acies_choices_new ();

  if (value->type == ACIES_VALUE_SHARE)
    add_numbered (choices, shares, ACIES_N_SHARES, *(AciesShare *) at);
  else if (value->type == ACIES_VALUE_HOSTS)
    add_numbered (choices, hosts, ACIES_N_HOSTS, *(AciesHosts *) at);
  else if (value->type == ACIES_VALUE_FLAG)
    acies_choices_add (choices, value->name, title, *(gboolean *) at);
  else if (value->type < ACIES_VALUE_FLAG)
    add_one_of (choices, value, subject, *(char **) at);
  else
    add_any_of (choices, value, subject, *(GStrv *) at);
  return choices;
}

void
acies_value_choose (const AciesValue *value, const AciesSubject *subject, const char *id,
                    gboolean taken)
{
  gpointer at = acies_value_locate (value, subject);

  if (value->type == ACIES_VALUE_SHARE)
    *(AciesShare *) at = (guint) g_ascii_digit_value (*id);
  else if (value->type == ACIES_VALUE_HOSTS)
    *(AciesHosts *) at = (guint) g_ascii_digit_value (*id);
  else if (value->type == ACIES_VALUE_FLAG)
    *(gboolean *) at = taken;
  else if (value->type < ACIES_VALUE_FLAG)
    acies_set_text (at, id);
  else
    (taken ? acies_set_add : acies_set_remove) (at, id);

  const AciesList *other =
      value->type == ACIES_VALUE_LIST ? acies_book_find (subject->book, subject->game, id) : NULL;
  if (other != NULL)
    acies_set_text (&subject->item->name, other->name);
}
