#include "rules/checks/acies-check-minima.h"

#include <glib/gi18n.h>

#include "rules/army/acies-prices.h"
#include "rules/lists/acies-list-describe.h"
#include "rules/lists/acies-profile-fit.h"

/* Items, summed over the cases tried. It is far above what a book's longest page needs. */
#define MAX_WORK 100000

/* The list in one year, with some options. */
typedef struct
{
  const AciesChecker *checker;
  const AciesArmy *army;
  GHashTable *blamed; /* Each item is reported once. */
  AciesResolvedList *resolved;
  GPtrArray *profiles;
} Case;

/* The fewest and the most units that bounds leave possible. */
typedef struct
{
  gint64 least;
  gint64 most;
} Reach;

G_GNUC_PRINTF (3, 4)
static void
contradict (const Case *c, const AciesItem *item, const char *format, ...)
{
  const AciesArmy *army = c->army;
  AciesWhen when = { { army->year, army->year }, army->options };
  va_list args;

  if (!g_hash_table_add (c->blamed, (gpointer) item))
    return;
  va_start (args, format);
  g_autofree char *cause = g_strdup_vprintf (format, args);
  va_end (args);

  g_autofree char *where = acies_when_describe (c->checker->game, army->list, &when);
  g_autofree char *message =
      where != NULL ? g_strdup_printf ("%s (%s)", cause, where) : g_strdup (cause);
  acies_checker_add (c->checker, "page.contradiction", item->id, "%s.", message);
}

static Reach
reach_of (const AciesItem *item)
{
  return item->bounds.set ? (Reach){ item->bounds.least, item->bounds.most }
                          : (Reach){ 0, ACIES_NO_MOST };
}

/* What the profiles among @keys must and may come to, by their own bounds and their lines'. */
static Reach
reach_keys (const Case *c, char *const *keys)
{
  g_autoptr (GHashTable) pools = g_hash_table_new (NULL, NULL);
  Reach reach = { 0 };

  for (guint i = 0; i < c->profiles->len; i++)
    {
      const AciesItem *profile = c->profiles->pdata[i];
      const AciesItem *pool = acies_resolved_list_get_pool (c->resolved, profile->parent);
      if (!acies_resolved_list_is_among (c->resolved, profile, keys)
          || !g_hash_table_add (pools, (gpointer) pool))
        continue;

      Reach parts = { 0 };
      gboolean whole = TRUE;
      for (guint j = 0; j < c->profiles->len; j++)
        {
          const AciesItem *other = c->profiles->pdata[j];
          gboolean among = acies_resolved_list_is_among (c->resolved, other, keys);

          whole &= among || !acies_resolved_list_counts_toward (c->resolved, other->parent, pool);
          if (among && acies_resolved_list_get_pool (c->resolved, other->parent) == pool)
            parts =
                (Reach){ parts.least + reach_of (other).least, parts.most + reach_of (other).most };
        }
      if (!pool->replaces_some)
        reach.least += MAX (parts.least, whole ? reach_of (pool).least : 0);
      reach.most += MIN (parts.most, reach_of (pool).most);
    }
  return reach;
}

static void
check_bounds (const Case *c, const AciesItem *item, const char *name, Reach own, Reach parts)
{
  if (own.least > own.most)
    return;
  if (parts.least > own.most)
    contradict (c, item, _ ("%s: at most %d are allowed, but other minima come to %d"), name,
                (int) own.most, (int) parts.least);
  else if (parts.most < own.least)
    contradict (c, item, _ ("%s: at least %d are asked for, but other maxima come to %d"), name,
                (int) own.least, (int) parts.most);
}

/* Returns the least that the minimum of @pool can cost. */
static gint64
check_pool (const Case *c, const AciesItem *line, const AciesItem *pool)
{
  const AciesGame *game = c->checker->game;
  g_autofree char *name = acies_item_dup_name (game, line);
  int cheapest = ACIES_MAX_PRICE;
  Reach parts = { 0 };

  for (guint i = 0; i < c->profiles->len; i++)
    {
      const AciesItem *profile = c->profiles->pdata[i];
      if (!acies_resolved_list_counts_toward (c->resolved, profile->parent, pool))
        continue;

      g_autoptr (AciesUnit) unit = acies_profile_new_unit (game, profile);
      g_autoptr (GPtrArray) upgrades = acies_profile_list_upgrades (c->resolved, profile);
      parts =
          (Reach){ parts.least + reach_of (profile).least, parts.most + reach_of (profile).most };
      unit->profile = g_strdup (profile->key);
      for (guint j = 0; reach_of (pool).least > 0 && j <= upgrades->len; j++)
        {
          g_autoptr (AciesUnit) variant = acies_unit_copy (unit);

          if (j < upgrades->len)
            acies_upgrade_apply (game, upgrades->pdata[j], variant);
          cheapest = MIN (cheapest, acies_unit_get_price (game, c->army, variant));
        }
    }
  if (parts.most == 0)
    return 0;
  check_bounds (c, line, name, reach_of (pool), parts);
  return pool->replaces_some ? 0 : reach_of (pool).least * cheapest;
}

static void
check_ratio (const Case *c, const AciesItem *ratio, const char *name, Reach own, Reach others)
{
  gint64 slack = ratio->round_up ? 1 : 0;
  Reach asked = { 0, ACIES_NO_MOST };

  if (ratio->least.over != 0)
    asked.least =
        (others.least * ratio->least.times + slack * (ratio->least.over - 1)) / ratio->least.over;
  if (ratio->most.over != 0 && others.most < ACIES_NO_MOST)
    asked.most =
        (others.most * ratio->most.times + slack * (ratio->most.over - 1)) / ratio->most.over;
  check_bounds (c, ratio, name, asked, own);
}

static void
check_note (const Case *c, const AciesItem *item)
{
  g_autofree char *name = acies_keys_dup_names (c->checker->game, c->army->list, item->targets);
  g_autofree char *other = acies_keys_dup_names (c->checker->game, c->army->list, item->others);
  Reach own = reach_keys (c, item->targets);
  Reach others = reach_keys (c, item->others);

  if (own.most == 0)
    return;
  if (item->kind == ACIES_ITEM_TOTAL)
    check_bounds (c, item, name, reach_of (item), own);
  else if (item->kind == ACIES_ITEM_RATIO && item->others != NULL)
    check_ratio (c, item, name, own, others);
  else if (item->kind == ACIES_ITEM_EXCLUSION && own.least > 0 && others.least > 0)
    contradict (c, item,
                _ ("%s and %s exclude each other, but the list asks for at least %d and %d"), name,
                other, (int) own.least, (int) others.least);
}

/* Whether an army could choose just @chosen, which is one option or none. */
static gboolean
is_possible (const AciesResolvedList *resolved, char *const *chosen)
{
  g_autoptr (GPtrArray) options = acies_resolved_list_list (resolved, ACIES_ITEM_OPTION);

  for (guint i = 0; i < options->len; i++)
    {
      const AciesItem *option = options->pdata[i];

      if (chosen != NULL ? acies_set_has (chosen, option->key) : option->required)
        return chosen != NULL;
    }
  return chosen == NULL;
}

static void
check_case (const AciesChecker *checker, const AciesArmy *army, GHashTable *blamed)
{
  g_autoptr (AciesResolvedList) resolved =
      acies_resolved_list_new_for_ally (checker->game, army, NULL);
  g_autoptr (GPtrArray) profiles = acies_resolved_list_list (resolved, ACIES_ITEM_PROFILE);
  g_autoptr (GHashTable) pools = g_hash_table_new (NULL, NULL);
  const Case c = { checker, army, blamed, resolved, profiles };
  gint64 cost = 0;

  if (!is_possible (resolved, army->options))
    return;
  for (guint i = 0; i < resolved->items->len; i++)
    {
      const AciesItem *item = resolved->items->pdata[i];
      const AciesItem *pool = acies_resolved_list_get_pool (resolved, item);

      if (acies_resolved_list_test (resolved, item) != ACIES_YES)
        continue;
      if (item->kind == ACIES_ITEM_LINE && g_hash_table_add (pools, (gpointer) pool))
        cost += check_pool (&c, item, pool);
      else if (item->kind >= ACIES_ITEM_RATIO && item->kind <= ACIES_ITEM_EXCLUSION)
        check_note (&c, item);
    }
  if (army->budget > 0 && cost > army->budget)
    contradict (&c, army->list->page,
                _ ("The compulsory troops cost at least %d points, more than the budget of %d"),
                (int) MIN (cost, G_MAXINT), army->budget);
}

static void
add_year (GArray *years, const AciesList *list, int year)
{
  for (guint i = 0; i < years->len; i++)
    if (g_array_index (years, int, i) == year)
      return;
  if (year != 0 && acies_years_contain (list->years, year))
    g_array_append_val (years, year);
}

/* A year from each span in which nothing changes; zero alone for a list with no dated items. */
static GArray *
list_years (const AciesList *list, const GPtrArray *items)
{
  GArray *years = g_array_new (FALSE, TRUE, sizeof (int));

  for (guint i = 0; i < items->len; i++)
    {
      AciesYears span = ((AciesItem *) items->pdata[i])->when.years;

      add_year (years, list, span.from);
      add_year (years, list, span.to);
      if (span.from != 0)
        add_year (years, list, span.from == 1 ? -1 : span.from - 1);
      if (span.to != 0)
        add_year (years, list, span.to == -1 ? 1 : span.to + 1);
    }
  return g_array_set_size (years, MAX (years->len, 1));
}

void
acies_check_minima (const AciesChecker *checker, const AciesList *list)
{
  const AciesGame *game = checker->game;
  g_autoptr (AciesArmy) army = acies_army_new (game->id, game->edition->id);
  g_autoptr (GPtrArray) items = acies_item_list (list->page, ACIES_N_ITEM_KINDS);
  g_autoptr (GPtrArray) options = acies_item_list (list->page, ACIES_ITEM_OPTION);
  g_autoptr (GArray) years = list_years (list, items);
  g_autoptr (GHashTable) blamed = g_hash_table_new (NULL, NULL);

  army->list = acies_list_ref (list);
  army->budget = acies_entry_int (acies_game_get_usual (game, ACIES_KIND_FORMAT), "budget");
  for (guint i = 0; i < years->len * (options->len + 1) && i * items->len <= MAX_WORK; i++)
    {
      guint option = i / years->len;

      army->year = g_array_index (years, int, i % years->len);
      g_clear_pointer (&army->options, g_strfreev);
      if (option > 0)
        acies_set_add (&army->options, ((AciesItem *) options->pdata[option - 1])->key);
      check_case (checker, army, blamed);
    }
}
