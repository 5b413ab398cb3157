#include "io/games/acies-updates.h"

#include <glib/gi18n.h>

#include "rules/army/acies-prices.h"
#include "rules/checks/acies-evaluate.h"
#include "rules/game/acies-corrections.h"

static void
add_effect (GPtrArray *changes, AciesBook *book, const AciesGame *game, const AciesArmy *army)
{
  g_autoptr (AciesArmy) updated = acies_army_copy (army);

  acies_army_take_updates (book, game, updated);

  g_autoptr (AciesTotals) before = acies_army_total (game, army);
  g_autoptr (AciesTotals) after = acies_army_total (game, updated);
  if (before->points != after->points)
    g_ptr_array_add (changes, g_strdup_printf (_ ("The army’s points go from %d to %d."),
                                               before->points, after->points));
}

GPtrArray *
acies_army_list_updates (AciesBook *book, const AciesGame *game, const AciesArmy *army)
{
  GPtrArray *changes = acies_book_list_changes (book, game, army);
  g_autoptr (GPtrArray) prices = acies_army_list_changed_prices (game, army);

  for (guint i = 0; i < prices->len; i++)
    {
      const AciesFigure *figure = prices->pdata[i];
      g_autofree char *name = acies_game_name_figure (game, figure->key);

      /* Translators: a figure's name, its old value and its new one. */
      g_ptr_array_add (
          changes,
          g_strdup_printf (_ ("%s goes from %d to %s."), name,
                           GPOINTER_TO_INT (g_hash_table_lookup (army->prices, figure->key)),
                           figure->text));
    }
  if (changes->len > 0)
    add_effect (changes, book, game, army);
  return changes;
}

void
acies_army_take_updates (AciesBook *book, const AciesGame *game, AciesArmy *army)
{
  acies_book_update (book, game, army);
  g_hash_table_remove_all (army->prices);
}
