#include "model/acies-list.h"

#include <glib/gi18n.h>

#include "model/acies-ids.h"
#include "model/acies-starters.h"

#define MAX_KEY_LENGTH 40

static const char *const kind_ids[ACIES_N_ITEM_KINDS] = {
  [ACIES_ITEM_BLOCK] = "block",
  [ACIES_ITEM_OPTION] = "option",
  [ACIES_ITEM_STRATEGIST] = "strategist",
  [ACIES_ITEM_ALLY] = "ally",
  [ACIES_ITEM_ENEMY] = "enemy",
  [ACIES_ITEM_LINE] = "line",
  [ACIES_ITEM_PROFILE] = "profile",
  [ACIES_ITEM_UPGRADE] = "upgrade",
  [ACIES_ITEM_RATIO] = "ratio",
  [ACIES_ITEM_TOTAL] = "total",
  [ACIES_ITEM_EXCLUSION] = "exclusion",
  [ACIES_ITEM_BAN] = "ban",
  [ACIES_ITEM_NOTE] = "note",
};

/* Where an item's texts and sets are, for copying and freeing. */
static const glong texts[] = {
  offsetof (AciesItem, key),      offsetof (AciesItem, name),      offsetof (AciesItem, troop),
  offsetof (AciesItem, quality),  offsetof (AciesItem, dismounts), offsetof (AciesItem, commander),
  offsetof (AciesItem, replaces), offsetof (AciesItem, list),      offsetof (AciesItem, group),
  offsetof (AciesItem, kept),
};
static const glong sets[] = {
  offsetof (AciesItem, when.with), offsetof (AciesItem, when.without),
  offsetof (AciesItem, options),   offsetof (AciesItem, targets),
  offsetof (AciesItem, others),    offsetof (AciesItem, ratings),
  offsetof (AciesItem, regions),
};
static const glong header_texts[] = {
  offsetof (AciesList, id),      offsetof (AciesList, game),   offsetof (AciesList, edition),
  offsetof (AciesList, name),    offsetof (AciesList, number), offsetof (AciesList, section),
  offsetof (AciesList, history), offsetof (AciesList, credit), offsetof (AciesList, kept),
};

static gboolean
parse_count (char *text, int *count)
{
  gint64 value = 0;
  gboolean read =
      g_ascii_string_to_signed (g_strstrip (text), 10, 0, ACIES_MAX_UNITS, &value, NULL);

  *count = (int) value;
  return read;
}

gboolean
acies_range_parse (const char *text, AciesRange *range)
{
  g_autoptr (GString) plain = g_string_new (text);
  g_string_replace (plain, "–", "-", 0);

  g_auto (GStrv) ends = g_strsplit_set (g_strstrip (plain->str), "-+", 2);
  AciesRange read = { TRUE };
  if (ends[0] == NULL || !parse_count (ends[0], &read.least))
    return FALSE;
  read.most = read.least;
  if (ends[1] != NULL && strchr (text, '+') != NULL)
    {
      if (*ends[1] != '\0')
        return FALSE;
      read.most = ACIES_NO_MOST;
    }
  else if (ends[1] != NULL && !parse_count (ends[1], &read.most))
    return FALSE;
  *range = read;
  return TRUE;
}

char *
acies_range_format (AciesRange range, const char *dash)
{
  if (!range.set)
    return NULL;
  if (range.most == ACIES_NO_MOST)
    return g_strdup_printf ("%d+", range.least);
  return range.least == range.most ? g_strdup_printf ("%d", range.least)
                                   : g_strdup_printf ("%d%s%d", range.least, dash, range.most);
}

gboolean
acies_key_is_valid (const char *text)
{
  for (const char *at = text; *at != '\0'; at = g_utf8_next_char (at))
    if (!g_unichar_isalnum (g_utf8_get_char (at)) && (at == text || strchr ("-_.", *at) == NULL))
      return FALSE;
  return *text != '\0';
}

char *
acies_key_from_name (const char *name)
{
  g_autofree char *plain = name == NULL || g_str_is_ascii (name)
                               ? g_strdup (name)
                               : g_utf8_normalize (name, -1, G_NORMALIZE_NFKD);
  GString *key = g_string_new (NULL);
  gboolean gap = FALSE;

  for (const char *at = plain; at != NULL && *at != '\0'; at = g_utf8_next_char (at))
    {
      gunichar c = g_utf8_get_char (at);

      if (g_unichar_isalnum (c))
        g_string_append_unichar (g_string_append (key, gap ? "-" : ""), g_unichar_tolower (c));
      if (!g_unichar_ismark (c))
        gap = key->len > 0 && !g_unichar_isalnum (c);
    }
  return g_string_free (key, FALSE);
}

gboolean
acies_names_agree (const char *a, const char *b)
{
  /* Most pairs are settled by their first letters, without making keys. */
  if (a == NULL || b == NULL)
    return FALSE;
  if (g_ascii_isalnum (*a) && g_ascii_isalnum (*b)
      && (g_ascii_tolower (*a) != g_ascii_tolower (*b) || g_str_equal (a, b)))
    return g_str_equal (a, b);

  g_autofree char *one = acies_key_from_name (a);
  g_autofree char *two = acies_key_from_name (b);
  gsize n = MIN (strlen (one), strlen (two));

  return n > 0 && strncmp (one, two, n) == 0
         && (one[n] == two[n] || one[n] == '-' || two[n] == '-');
}

const char *
acies_item_kind_get_id (AciesItemKind kind)
{
  return kind_ids[kind];
}

gboolean
acies_item_can_hold (const AciesItem *parent, AciesItemKind kind)
{
  gboolean in_ally =
      parent->kind == ACIES_ITEM_ALLY || acies_item_get_ancestor (parent, ACIES_ITEM_ALLY) != NULL;
  gboolean of_header = kind == ACIES_ITEM_OPTION || kind == ACIES_ITEM_STRATEGIST
                       || kind == ACIES_ITEM_ALLY || kind == ACIES_ITEM_ENEMY;

  switch (parent->kind)
    {
    case ACIES_ITEM_BLOCK:
    case ACIES_ITEM_ALLY:
      return kind != ACIES_ITEM_PROFILE && !(in_ally && of_header);
    case ACIES_ITEM_LINE:
      return kind == ACIES_ITEM_PROFILE || kind == ACIES_ITEM_UPGRADE || kind == ACIES_ITEM_NOTE;
    case ACIES_ITEM_PROFILE:
      return kind == ACIES_ITEM_UPGRADE;
    default:
      return FALSE;
    }
}

gboolean
acies_item_can_take (const AciesItem *parent, const AciesItem *item)
{
  gboolean can = acies_item_can_hold (parent, item->kind);

  for (guint i = 0; can && item->kind == ACIES_ITEM_BLOCK && i < item->children->len; i++)
    can = acies_item_can_take (parent, item->children->pdata[i]);
  return can;
}

static void
item_free (AciesItem *item)
{
  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    g_free (G_STRUCT_MEMBER (char *, item, texts[i]));
  for (gsize i = 0; i < G_N_ELEMENTS (sets); i++)
    g_strfreev (G_STRUCT_MEMBER (GStrv, item, sets[i]));
  g_ptr_array_unref (item->children);
  g_free (item);
}

static AciesItem *
item_copy (const AciesItem *item, AciesItem *parent)
{
  AciesItem *copy = g_memdup2 (item, sizeof *item);

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    G_STRUCT_MEMBER (char *, copy, texts[i]) = g_strdup (G_STRUCT_MEMBER (char *, copy, texts[i]));
  for (gsize i = 0; i < G_N_ELEMENTS (sets); i++)
    G_STRUCT_MEMBER (GStrv, copy, sets[i]) = g_strdupv (G_STRUCT_MEMBER (GStrv, copy, sets[i]));
  copy->parent = parent;
  copy->children = g_ptr_array_new_with_free_func ((GDestroyNotify) item_free);
  for (guint i = 0; item->children != NULL && i < item->children->len; i++)
    g_ptr_array_add (copy->children, item_copy (item->children->pdata[i], copy));
  return copy;
}

static AciesItem *
item_new (AciesItemKind kind)
{
  return item_copy (
      &(AciesItem){ .kind = kind, .price = ACIES_UNSET, .command_value = ACIES_UNSET }, NULL);
}

static AciesItem *
insert (AciesItem *parent, int index, AciesItem *item)
{
  item->parent = parent;
  g_ptr_array_insert (parent->children, MIN (index, (int) parent->children->len), item);
  return item;
}

AciesItem *
acies_item_add (AciesItem *parent, AciesItemKind kind, const char *name)
{
  AciesItem *item = insert (parent, -1, item_new (kind));

  acies_set_text (&item->name, name);
  return item;
}

AciesItem *
acies_item_add_after (AciesItem *last, AciesItemKind kind, const char *name)
{
  AciesItem *holder = last;
  const AciesItem *after = NULL;
  guint index = 0;

  while (holder->parent != NULL
         && (!acies_item_can_hold (holder, kind) || holder->list != NULL
             || (kind == ACIES_ITEM_BLOCK && holder->kind == kind)))
    {
      after = holder;
      holder = holder->parent;
    }

  AciesItem *item =
      insert (holder, g_ptr_array_find (holder->children, after, &index) ? (int) index + 1 : -1,
              item_new (kind));
  acies_set_text (&item->name, name);
  return item;
}

AciesItem *
acies_item_insert_copy (AciesItem *parent, int index, const AciesItem *item)
{
  return insert (parent, index, item_copy (item, NULL));
}

void
acies_item_move (AciesItem *item, AciesItem *parent, int index)
{
  guint from = 0;

  g_return_if_fail (!acies_item_is_within (parent, item));

  g_ptr_array_find (item->parent->children, item, &from);
  insert (parent, index, g_ptr_array_steal_index (item->parent->children, from));
}

void
acies_item_remove (AciesItem *item)
{
  g_ptr_array_remove (item->parent->children, item);
}

static void
collect (const AciesItem *item, AciesItemKind kind, GPtrArray *items)
{
  for (guint i = 0; i < item->children->len; i++)
    {
      AciesItem *child = item->children->pdata[i];

      if (kind == ACIES_N_ITEM_KINDS || child->kind == kind)
        g_ptr_array_add (items, child);
      collect (child, kind, items);
    }
}

GPtrArray *
acies_item_list (const AciesItem *item, AciesItemKind kind)
{
  GPtrArray *items = g_ptr_array_new ();

  collect (item, kind, items);
  return items;
}

AciesItem *
acies_item_get_ancestor (const AciesItem *item, AciesItemKind kind)
{
  AciesItem *ancestor = item->parent;

  while (ancestor != NULL && ancestor->kind != kind)
    ancestor = ancestor->parent;
  return ancestor;
}

gboolean
acies_item_is_within (const AciesItem *item, const AciesItem *outer)
{
  while (item != NULL && item != outer)
    item = item->parent;
  return item != NULL;
}

AciesList *
acies_list_new (const char *game, const char *edition)
{
  AciesList *list = g_atomic_rc_box_new0 (AciesList);

  list->game = g_strdup (game);
  list->edition = g_strdup (edition);
  list->command_value = ACIES_UNSET;
  list->page = item_new (ACIES_ITEM_BLOCK);
  return list;
}

AciesList *
acies_list_copy (const AciesList *list)
{
  AciesList *copy = g_atomic_rc_box_dup (sizeof *list, (AciesList *) list);

  for (gsize i = 0; i < G_N_ELEMENTS (header_texts); i++)
    {
      char **text = G_STRUCT_MEMBER_P (copy, header_texts[i]);

      *text = g_strdup (*text);
    }
  copy->regions = g_strdupv (list->regions);
  copy->page = item_copy (list->page, NULL);
  return copy;
}

AciesList *
acies_list_ref (const AciesList *list)
{
  return g_atomic_rc_box_acquire ((AciesList *) list);
}

static void
list_clear (AciesList *list)
{
  for (gsize i = 0; i < G_N_ELEMENTS (header_texts); i++)
    g_free (G_STRUCT_MEMBER (char *, list, header_texts[i]));
  g_strfreev (list->regions);
  item_free (list->page);
}

void
acies_list_unref (AciesList *list)
{
  g_atomic_rc_box_release_full (list, (GDestroyNotify) list_clear);
}

/* Keys come from what an item says, not from where it is, so that they last through changes to a
 * file that gives none. */
static char *
dup_stem (const AciesItem *item)
{
  const char *words[] = { item->kind != ACIES_ITEM_NOTE ? item->name : NULL,
                          item->list,
                          item->troop,
                          item->kind == ACIES_ITEM_LINE && item->children->len > 0
                              ? ((AciesItem *) item->children->pdata[0])->troop
                              : NULL,
                          item->quality,
                          item->options != NULL ? item->options[0] : NULL,
                          kind_ids[item->kind] };
  g_autofree char *stem = NULL;

  for (gsize i = 0; stem == NULL || *stem == '\0'; i++)
    {
      g_free (stem);
      stem = acies_key_from_name (words[i]);
    }
  if (g_utf8_strlen (stem, -1) > MAX_KEY_LENGTH)
    *g_utf8_offset_to_pointer (stem, MAX_KEY_LENGTH) = '\0';
  if (item->parent->kind == ACIES_ITEM_LINE || item->parent->kind == ACIES_ITEM_PROFILE)
    return g_strjoin (".", item->parent->key, stem, NULL);
  /* A line or an option has first call on a name that a heading or a general shares. */
  if ((item->kind == ACIES_ITEM_BLOCK && item->name != NULL) || item->kind == ACIES_ITEM_STRATEGIST
      || item->kind == ACIES_ITEM_ENEMY)
    return g_strjoin (".", kind_ids[item->kind], stem, NULL);
  return g_steal_pointer (&stem);
}

static void
give_key (AciesItem *item, GHashTable *keys)
{
  g_autofree char *stem = dup_stem (item);

  item->key = g_strdup (stem);
  for (int n = 2; g_hash_table_contains (keys, item->key); n++)
    {
      g_free (item->key);
      item->key = g_strdup_printf ("%s-%d", stem, n);
    }
  g_hash_table_add (keys, item->key);
}

void
acies_list_make_id (AciesList *list)
{
  g_autofree char *both =
      list->name != NULL ? g_strjoin (" ", list->name, list->number, NULL) : NULL;
  g_autofree char *id = acies_key_from_name (both);

  acies_set_text (&list->id, id);
}

void
acies_list_settle (AciesList *list)
{
  g_autoptr (GPtrArray) items = acies_item_list (list->page, ACIES_N_ITEM_KINDS);
  g_autoptr (GHashTable) keys = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  g_autoptr (GPtrArray) ids = g_ptr_array_new ();
  g_autofree char *id = acies_key_from_name (list->name);

  if (list->id == NULL)
    acies_set_text (&list->id, id);
  for (guint i = 0; i < items->len; i++)
    {
      AciesItem *item = items->pdata[i];

      if (!g_hash_table_add (seen, GUINT_TO_POINTER (item->id)))
        item->id = 0;
      if (item->key != NULL && g_hash_table_contains (keys, item->key))
        g_clear_pointer (&item->key, g_free);
      if (item->key != NULL)
        g_hash_table_add (keys, item->key);
      g_ptr_array_add (ids, &item->id);
    }
  acies_ids_settle (ids);
  for (guint i = 0; i < items->len; i++)
    if (((AciesItem *) items->pdata[i])->key == NULL)
      give_key (items->pdata[i], keys);
}

/* By @key or, when that is NULL, by @id. */
static AciesItem *
find (const AciesItem *item, AciesId id, const char *key)
{
  AciesItem *found = NULL;

  for (guint i = 0; found == NULL && i < item->children->len; i++)
    {
      AciesItem *child = item->children->pdata[i];

      found = (key != NULL ? g_strcmp0 (child->key, key) == 0 : child->id == id)
                  ? child
                  : find (child, id, key);
    }
  return found;
}

AciesItem *
acies_list_find (const AciesList *list, AciesId id)
{
  return find (list->page, id, NULL);
}

AciesItem *
acies_list_find_key (const AciesList *list, const char *key)
{
  return key != NULL ? find (list->page, 0, key) : NULL;
}

AciesCoverage
acies_list_get_coverage (const AciesList *list)
{
  g_autoptr (GPtrArray) lines = acies_item_list (list->page, ACIES_ITEM_LINE);

  for (guint i = 0; i < lines->len; i++)
    if (acies_item_get_ancestor (lines->pdata[i], ACIES_ITEM_ALLY) == NULL)
      return list->partial ? ACIES_COVERAGE_PARTIAL : ACIES_COVERAGE_COMPLETE;
  return ACIES_COVERAGE_HEADER;
}

const char *
acies_list_get_title (const AciesList *list)
{
  return list->name != NULL ? acies_starter_text (list->name) : _ ("Unnamed list");
}
