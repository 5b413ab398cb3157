#include "rules/army/acies-share-out.h"

#include "rules/army/acies-prices.h"
#include "rules/army/acies-troops.h"

static AciesCommand *
command_at (const AciesArmy *army, guint index)
{
  return army->commands->pdata[index];
}

static int
weigh_unit (const AciesGame *game, const AciesArmy *army, const AciesUnit *row)
{
  return MAX (acies_unit_get_price (game, army, row), 1);
}

static gboolean
is_light (const AciesGame *game, const AciesUnit *row)
{
  return acies_entry_flag (acies_unit_get_category (game, row), "light");
}

/* Mounted troops come first, and the rest in the game's order of categories. Light troops are last.
 */
static guint
rank_row (const AciesGame *game, const AciesUnit *row)
{
  const AciesEntry *category = acies_unit_get_category (game, row);
  GPtrArray *categories = game->entries[ACIES_KIND_CATEGORY];
  guint index = 0;

  g_ptr_array_find (categories, category, &index);
  return categories->len - index
         + categories->len * (is_light (game, row) ? 2 : !acies_entry_flag (category, "mounted"));
}

static int
compare_rows (gconstpointer a, gconstpointer b, gpointer game)
{
  return (int) rank_row (game, *(AciesUnit *const *) a)
         - (int) rank_row (game, *(AciesUnit *const *) b);
}

/* Takes out of the first command all but unread lines and its general's own unit. */
static GPtrArray *
take_rows (const AciesGame *game, AciesCommand *first)
{
  GPtrArray *rows = g_ptr_array_new_with_free_func ((GDestroyNotify) acies_unit_free);
  const AciesUnit *host = acies_find_host (game, first);

  for (guint i = 0; i < first->units->len;)
    {
      AciesUnit *row = first->units->pdata[i];

      if (row->troop != NULL && row != host)
        {
          g_ptr_array_add (rows, g_ptr_array_steal_index (first->units, i));
          continue;
        }
      if (row == host && row->count > 1)
        {
          AciesUnit *rest = acies_unit_copy (row);

          rest->id = 0;
          rest->count--;
          row->count = 1;
          g_ptr_array_add (rows, rest);
        }
      i++;
    }
  g_ptr_array_sort_with_data (rows, compare_rows, (gpointer) game);
  return rows;
}

static guint
find_cheapest (const gint64 *points, guint n)
{
  guint cheapest = 0;

  for (guint i = 1; i < n; i++)
    cheapest = points[i] < points[cheapest] ? i : cheapest;
  return cheapest;
}

gboolean
acies_army_is_unsplit (const AciesGame *game, const AciesArmy *army)
{
  if (army->commands->len < 2 || command_at (army, 0)->units->len < 2)
    return FALSE;
  for (guint i = 1; i < army->commands->len; i++)
    {
      const GPtrArray *units = command_at (army, i)->units;

      if (units->len > 1
          || (units->len == 1
              && (((AciesUnit *) units->pdata[0])->count > 1
                  || acies_find_host (game, command_at (army, i)) == NULL)))
        return FALSE;
    }
  return TRUE;
}

void
acies_army_share_out (const AciesGame *game, AciesArmy *army)
{
  guint n = army->commands->len;
  g_autoptr (GPtrArray) rows = take_rows (game, command_at (army, 0));
  g_autofree gint64 *points = g_new0 (gint64, n);
  gint64 line = 0;
  gint64 dealt = 0;

  for (guint i = 0; i < rows->len; i++)
    if (!is_light (game, rows->pdata[i]))
      line +=
          (gint64) weigh_unit (game, army, rows->pdata[i]) * ((AciesUnit *) rows->pdata[i])->count;
  for (guint i = 0; i < rows->len; i++)
    {
      AciesUnit *row = rows->pdata[i];
      int weight = weigh_unit (game, army, row);
      g_autofree guint *counts = g_new0 (guint, n);

      /* A unit of the battle line goes to the command that the middle of its points falls in. */
      for (guint k = 0; k < row->count; k++, dealt += weight)
        {
          guint to = is_light (game, row)
                         ? find_cheapest (points, n)
                         : (guint) ((2 * dealt + weight) * n / (2 * MAX (line, 1)));

          counts[to]++;
          points[to] += weight;
        }
      for (guint k = 0; k < n; k++)
        if (counts[k] > 0)
          {
            row->count = counts[k];
            g_ptr_array_add (command_at (army, k)->units, acies_unit_copy (row));
            row->id = 0;
          }
    }
}
