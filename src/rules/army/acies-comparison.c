#include "rules/army/acies-comparison.h"

#include <glib/gi18n.h>

#include "rules/army/acies-troops.h"
#include "rules/checks/acies-evaluate.h"

static void
line_clear (AciesComparison *line)
{
  g_free (line->name);
}

static void
count (GArray *lines, const char *section, const char *name, guint side, int value)
{
  guint index = 0;

  while (index < lines->len
         && !g_str_equal (g_array_index (lines, AciesComparison, index).name, name))
    index++;
  if (index == lines->len)
    g_array_append_vals (lines, &(AciesComparison){ section, g_strdup (name) }, 1);
  g_array_index (lines, AciesComparison, index).values[side] += value;
}

static void
count_totals (GArray *lines, const AciesGame *game, const AciesArmy *army, guint side)
{
  g_autoptr (AciesTotals) totals = acies_army_total (game, army);

  count (lines, _ ("Totals"), _ ("Points"), side, totals->points);
  count (lines, _ ("Totals"), _ ("Units"), side, totals->units);
  count (lines, _ ("Totals"), _ ("Break value"), side, totals->break_value);
  for (guint i = 0; i < totals->stats->len; i++)
    {
      const AciesStat *stat = &g_array_index (totals->stats, AciesStat, i);

      count (lines, _ ("Totals"), stat->name, side, stat->value);
    }
}

static void
count_generals (GArray *lines, const AciesGame *game, const AciesArmy *army, guint side)
{
  for (guint i = 0; i < army->commands->len; i++)
    {
      const AciesGeneral *general = ((AciesCommand *) army->commands->pdata[i])->general;
      g_autofree char *name = general != NULL ? acies_general_describe (game, general) : NULL;

      if (name != NULL)
        count (lines, _ ("Generals"), name, side, 1);
    }
}

static void
count_troops (GArray *lines, const AciesGame *game, const AciesArmy *army, guint side)
{
  g_autoptr (GPtrArray) units = acies_army_list_units (army);

  for (guint i = 0; i < units->len; i++)
    {
      const AciesUnit *unit = units->pdata[i];
      g_autofree char *name = acies_unit_describe (game, unit);

      count (lines, _ ("Troops"), name, side, (int) unit->count);
    }
}

static int
compare_names (gconstpointer a, gconstpointer b, gpointer data)
{
  return g_utf8_collate (((const AciesComparison *) a)->name, ((const AciesComparison *) b)->name);
}

GArray *
acies_armies_compare (const AciesGame *const games[2], const AciesArmy *const armies[2])
{
  GArray *lines = g_array_new (FALSE, FALSE, sizeof (AciesComparison));

  g_array_set_clear_func (lines, (GDestroyNotify) line_clear);
  for (guint side = 0; side < 2; side++)
    count_totals (lines, games[side], armies[side], side);
  for (guint side = 0; side < 2; side++)
    count_generals (lines, games[side], armies[side], side);

  guint first = lines->len;
  for (guint side = 0; side < 2; side++)
    count_troops (lines, games[side], armies[side], side);
  g_qsort_with_data (&g_array_index (lines, AciesComparison, first), (int) (lines->len - first),
                     sizeof (AciesComparison), compare_names, NULL);
  return lines;
}
