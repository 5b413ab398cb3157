#include "rules/lists/acies-resolved-list.h"

#include <math.h>

#include "rules/army/acies-troops.h"
#include "rules/lists/acies-profile-fit.h"

/* A longer chain of replacements is taken for a circle. */
#define MAX_CHAIN 32

/* Enough for the two armies of a battle, with their allies. */
#define MOST_RECENT 8

/* A muster of an army, with what it was made from. It keeps the lists alive. */
typedef struct
{
  AciesMuster *muster;
  guint game;
  AciesList *own;
  AciesList *list;
  GStrv options;
} Recent;

static const AciesItem *
find_key (const AciesMuster *muster, const char *key)
{
  return key != NULL ? g_hash_table_lookup (muster->keys, key) : NULL;
}

static const AciesEntry *
first_troop (const AciesGame *game, const AciesItem *item)
{
  const AciesEntry *troop = acies_game_find (game, ACIES_KIND_TROOP, item->troop);

  for (guint i = 0; troop == NULL && i < item->children->len; i++)
    troop = first_troop (game, item->children->pdata[i]);
  return troop;
}

/* Lowers the answer for @item, and all within it, to at most @answer. */
static void
lower (AciesMuster *muster, const AciesItem *item, AciesAnswer answer)
{
  if (item == NULL || item == muster->root || acies_muster_test (muster, item) <= answer)
    return;
  g_hash_table_insert (muster->answers, (gpointer) item, GUINT_TO_POINTER (answer));
  for (guint i = 0; i < item->children->len; i++)
    lower (muster, item->children->pdata[i], answer);
}

/* An ally's lines are read as if the ally were allowed, so that one which is not is reported once.
 */
static void
read_conditions (AciesMuster *muster, const AciesItem *holder, AciesAnswer outer,
                 char *const *options, gboolean own)
{
  if (holder == muster->root)
    outer = ACIES_YES;
  own = holder == muster->root || (own && holder->kind != ACIES_ITEM_ALLY);
  for (guint i = 0; i < holder->children->len; i++)
    {
      AciesItem *item = holder->children->pdata[i];
      AciesAnswer answer = MIN (outer, acies_when_test (&item->when, muster->year, options));

      g_hash_table_insert (muster->answers, item, GUINT_TO_POINTER (answer));
      if (item->key != NULL)
        g_hash_table_insert (muster->keys, item->key, item);
      if (own)
        g_ptr_array_add (muster->items, item);
      if (own && item->kind == ACIES_ITEM_UPGRADE)
        g_ptr_array_add (muster->upgrades, item);
      read_conditions (muster, item, answer, options, own);
    }
}

/* Lets each item of @kind remove what it names. They act at once, so that a line which is itself
 * replaced still replaces another. */
static void
read_removals (AciesMuster *muster, AciesItemKind kind)
{
  g_autoptr (GPtrArray) items = acies_item_list (muster->list->page, kind);
  g_autofree AciesAnswer *left = g_new (AciesAnswer, items->len);

  for (guint i = 0; i < items->len; i++)
    {
      const AciesItem *ally = acies_item_get_ancestor (items->pdata[i], ACIES_ITEM_ALLY);

      left[i] = ally == NULL || ally == muster->root
                    ? ACIES_YES - acies_muster_test (muster, items->pdata[i])
                    : ACIES_YES;
    }
  for (guint i = 0; i < items->len; i++)
    {
      const AciesItem *item = items->pdata[i];

      for (gsize j = 0; item->targets != NULL && item->targets[j] != NULL; j++)
        lower (muster, find_key (muster, item->targets[j]), left[i]);
      if (!item->replaces_some)
        lower (muster, find_key (muster, item->replaces), left[i]);
    }
}

/* An ally brings no camp, and has no commander-in-chief. */
static void
drop_from_ally (AciesMuster *muster)
{
  for (guint i = 0; i < muster->items->len; i++)
    {
      const AciesItem *item = muster->items->pdata[i];

      if (item->kind == ACIES_ITEM_LINE
          && (acies_item_is_train (muster->game, item)
              || g_strcmp0 (item->commander, ACIES_COMMANDER_CHIEF) == 0))
        lower (muster, item, ACIES_NO);
    }
}

static AciesMuster *
muster_new (AciesMuster fields, char *const *options)
{
  AciesMuster *muster = g_rc_box_dup (sizeof fields, &fields);

  muster->items = g_ptr_array_new ();
  muster->upgrades = g_ptr_array_new ();
  muster->keys = g_hash_table_new (g_str_hash, g_str_equal);
  muster->answers = g_hash_table_new (NULL, NULL);
  muster->reaching = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_ptr_array_unref);
  muster->fits =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) acies_fit_free);
  read_conditions (muster, muster->list->page, ACIES_YES, options, FALSE);
  read_removals (muster, ACIES_ITEM_BAN);
  read_removals (muster, ACIES_ITEM_LINE);
  if (muster->ally != NULL)
    drop_from_ally (muster);
  return muster;
}

static void
muster_clear (AciesMuster *muster)
{
  g_ptr_array_unref (muster->items);
  g_ptr_array_unref (muster->upgrades);
  g_hash_table_unref (muster->keys);
  g_hash_table_unref (muster->answers);
  g_hash_table_unref (muster->reaching);
  g_hash_table_unref (muster->fits);
}

static void
recent_clear (Recent *recent)
{
  acies_muster_free (recent->muster);
  acies_list_unref (recent->own);
  acies_list_unref (recent->list);
  g_strfreev (recent->options);
}

/* Pricing and checking ask for an army's muster again for each row, so each thread keeps its last
 * few. */
static AciesMuster *
recall (const AciesArmy *army, AciesMuster fields, char *const *options)
{
  static GPrivate key = G_PRIVATE_INIT ((GDestroyNotify) g_array_unref);
  GArray *recents = g_private_get (&key);

  if (recents == NULL)
    {
      recents = g_array_new (FALSE, FALSE, sizeof (Recent));
      g_array_set_clear_func (recents, (GDestroyNotify) recent_clear);
      g_private_set (&key, recents);
    }
  for (guint i = recents->len; i-- > 0;)
    {
      const Recent *recent = &g_array_index (recents, Recent, i);
      AciesMuster *muster = recent->muster;

      if (muster->root == fields.root && muster->ally == fields.ally
          && recent->game == fields.game->serial && muster->year == fields.year
          && muster->budget == fields.budget && acies_set_equal (recent->options, options))
        return g_rc_box_acquire (muster);
    }

  Recent made = { muster_new (fields, options), fields.game->serial, acies_list_ref (army->list),
                  acies_list_ref (fields.list), g_strdupv ((GStrv) options) };
  if (recents->len == MOST_RECENT)
    g_array_remove_index (recents, 0);
  g_array_append_val (recents, made);
  return g_rc_box_acquire (made.muster);
}

static gboolean
is_unconfirmed (const AciesFigure *figure)
{
  return figure != NULL && figure->standing == ACIES_STANDING_UNCONFIRMED;
}

static void
multiply (AciesScaled *scaled, const AciesEntry *entry, const char *field)
{
  const AciesFigure *times = acies_entry_figure (entry, field);
  if (times == NULL)
    return;

  double exact = scaled->value * times->number;
  scaled->value = (int) CLAMP (acies_entry_flag (entry, "round-up") ? ceil (exact) : floor (exact),
                               0, ACIES_MAX_POINTS);
  scaled->doubtful |=
      is_unconfirmed (times)
      || (scaled->value != exact && is_unconfirmed (acies_entry_figure (entry, "round-up")));
}

static gboolean
is_between_formats (const AciesMuster *muster, const AciesEntry *format)
{
  return format != NULL && acies_entry_int (format, "budget") != muster->budget;
}

AciesMuster *
acies_muster_new (const AciesGame *game, const AciesList *list, int year, char *const *options,
                  int budget)
{
  return muster_new ((AciesMuster){ game, list, list->page, NULL, FALSE, year, budget }, options);
}

AciesMuster *
acies_muster_new_for_ally (const AciesGame *game, const AciesArmy *army, const AciesItem *ally)
{
  gboolean borrowed = army->list != NULL && ally != NULL && ally->list != NULL;
  const AciesList *list = borrowed ? acies_army_find_ally_list (army, ally->list) : army->list;

  if (list == NULL)
    return NULL;
  return recall (army,
                 (AciesMuster){ game, list, ally != NULL && !borrowed ? ally : list->page, ally,
                                borrowed, army->year, army->budget },
                 borrowed ? ally->options : army->options);
}

AciesMuster *
acies_muster_new_for_command (const AciesGame *game, const AciesArmy *army,
                              const AciesCommand *command)
{
  const AciesItem *ally = acies_command_get_ally (army, command);

  return ally != NULL || !acies_command_is_allied (command)
             ? acies_muster_new_for_ally (game, army, ally)
             : NULL;
}

void
acies_muster_free (AciesMuster *muster)
{
  g_rc_box_release_full (muster, (GDestroyNotify) muster_clear);
}

const AciesItem *
acies_command_get_ally (const AciesArmy *army, const AciesCommand *command)
{
  const AciesItem *ally = army->list != NULL && acies_command_is_allied (command)
                              ? acies_list_find_key (army->list, command->ally)
                              : NULL;

  return ally != NULL && ally->kind == ACIES_ITEM_ALLY ? ally : NULL;
}

AciesAnswer
acies_muster_test (const AciesMuster *muster, const AciesItem *item)
{
  return GPOINTER_TO_UINT (g_hash_table_lookup (muster->answers, item));
}

GPtrArray *
acies_muster_list (const AciesMuster *muster, AciesItemKind kind)
{
  GPtrArray *items = g_ptr_array_new ();

  for (guint i = 0; i < muster->items->len; i++)
    {
      AciesItem *item = muster->items->pdata[i];

      if (item->kind == kind && acies_muster_test (muster, item) != ACIES_NO)
        g_ptr_array_add (items, item);
    }
  return items;
}

gboolean
acies_muster_is_complete (const AciesMuster *muster)
{
  if (muster->root->kind == ACIES_ITEM_ALLY)
    return first_troop (muster->game, muster->root) != NULL;
  return acies_list_get_coverage (muster->list) == ACIES_COVERAGE_COMPLETE;
}

char *
acies_muster_dup_key (const AciesMuster *muster, const AciesItem *item)
{
  return muster->borrowed ? g_strjoin ("/", muster->list->id, item->key, NULL)
                          : g_strdup (item->key);
}

const AciesItem *
acies_muster_find (const AciesMuster *muster, AciesItemKind kind, const char *key)
{
  const char *slash = key != NULL ? strchr (key, '/') : NULL;
  const AciesItem *item = find_key (muster, slash != NULL ? slash + 1 : key);

  return item != NULL && item->kind == kind ? item : NULL;
}

gboolean
acies_muster_is_among (const AciesMuster *muster, const AciesItem *item, char *const *keys)
{
  for (; item != NULL && item != muster->root; item = item->parent)
    if (acies_set_has (keys, item->key))
      return TRUE;
  return FALSE;
}

const AciesItem *
acies_muster_get_pool (const AciesMuster *muster, const AciesItem *line)
{
  for (int i = 0; i < MAX_CHAIN && !line->bounds.set && !line->replaces_some; i++)
    {
      const AciesItem *replaced = acies_muster_find (muster, ACIES_ITEM_LINE, line->replaces);

      if (replaced == NULL)
        break;
      line = replaced;
    }
  return line;
}

gboolean
acies_muster_counts_toward (const AciesMuster *muster, const AciesItem *line, const AciesItem *pool)
{
  for (int i = 0; i < MAX_CHAIN && line != NULL; i++)
    {
      line = acies_muster_get_pool (muster, line);
      if (line == pool)
        return TRUE;
      line =
          line->replaces_some ? acies_muster_find (muster, ACIES_ITEM_LINE, line->replaces) : NULL;
    }
  return FALSE;
}

AciesScaled
acies_muster_scale (const AciesMuster *muster, const AciesItem *item, gboolean least)
{
  int bound = least ? item->bounds.least : item->bounds.most;
  const AciesGame *game = muster->game;
  const AciesEntry *format = acies_game_get_format (game, muster->budget);
  const char *category = acies_entry_text (first_troop (game, item), "category");
  AciesScaled scaled = { bound };

  if (bound == 0 || bound == ACIES_NO_MOST
      || acies_entry_flag (acies_game_find (game, ACIES_KIND_CATEGORY, category), "camp"))
    return scaled;
  if (muster->borrowed)
    multiply (&scaled, acies_game_find (game, ACIES_KIND_RULE, "list.ally-bounds"), "bounds-times");
  multiply (&scaled, format, "bounds-times");
  if (least)
    multiply (&scaled, format, "least-times");
  scaled.doubtful |= is_between_formats (muster, format);
  return scaled;
}

AciesScaled
acies_muster_get_command_value (const AciesMuster *muster)
{
  const AciesEntry *format = acies_game_get_format (muster->game, muster->budget);
  g_autoptr (GPtrArray) blocks = acies_muster_list (muster, ACIES_ITEM_BLOCK);
  AciesScaled scaled = { muster->list->command_value };

  for (guint i = 0; i < blocks->len; i++)
    {
      const AciesItem *block = blocks->pdata[i];

      if (block->command_value != ACIES_UNSET
          && (acies_muster_test (muster, block) == ACIES_YES
              || block->command_value > scaled.value))
        scaled.value = block->command_value;
    }
  if (scaled.value == ACIES_UNSET)
    return scaled;
  multiply (&scaled, format, "value-times");
  scaled.value += acies_entry_int (format, "value-plus");
  scaled.doubtful |= is_between_formats (muster, format)
                     || is_unconfirmed (acies_entry_figure (format, "value-plus"));
  return scaled;
}

char *const *
acies_muster_get_regions (const AciesMuster *muster)
{
  char *const *regions = muster->list->regions;

  for (guint i = 0; i < muster->items->len; i++)
    {
      const AciesItem *item = muster->items->pdata[i];

      if (item->regions != NULL && acies_muster_test (muster, item) == ACIES_YES)
        regions = item->regions;
    }
  return regions;
}

gboolean
acies_item_is_train (const AciesGame *game, const AciesItem *item)
{
  return acies_troop_is_train (game, first_troop (game, item));
}

static void
fit_clear (AciesFit *fit)
{
  g_ptr_array_unref (fit->upgrades);
}

/* Fits are shared with the cache of the muster that they were worked out for. */
void
acies_fit_free (AciesFit *fit)
{
  g_rc_box_release_full (fit, (GDestroyNotify) fit_clear);
}
