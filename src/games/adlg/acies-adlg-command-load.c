#include "games/adlg/acies-adlg-command-load.h"

#include "rules/charts/acies-distribution.h"

/* Returns: (transfer full): text that is the same for troops which usually move as one group. */
static char *
dup_pace (const AciesEntry *troop, const AciesEntry *category)
{
  if (acies_entry_flag (category, "rare"))
    return g_strdup (category->id);
  return g_strdup_printf ("%d %d %g", acies_entry_flag (category, "mounted"),
                          acies_entry_flag (category, "light"),
                          acies_entry_number (troop, "move-open"));
}

static guint
count_groups (const AciesGame *game, const AciesCommand *command, guint widest)
{
  g_autoptr (GHashTable) paces = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  guint groups = 0;

  for (guint i = 0; i < command->units->len; i++)
    {
      const AciesUnit *row = command->units->pdata[i];
      const AciesEntry *troop = acies_unit_get_troop (game, row);
      if (acies_entry_number (troop, "move-open") <= 0)
        continue;

      char *pace = dup_pace (troop, acies_unit_get_category (game, row));
      guint before = GPOINTER_TO_UINT (g_hash_table_lookup (paces, pace));

      groups += (before + row->count + widest - 1) / widest - (before + widest - 1) / widest;
      g_hash_table_insert (paces, pace, GUINT_TO_POINTER (before + row->count));
    }
  return groups;
}

void
acies_adlg_weigh_command (const AciesGame *game, AciesCommandLoad *load)
{
  const AciesEntry *rule = acies_game_find (game, ACIES_KIND_RULE, "command-points");
  const AciesEntry *grade = acies_game_find (game, ACIES_KIND_GRADE, load->command->general->grade);
  int divisor = MAX (1, acies_entry_int (rule, "pips-per-point"));
  AciesDistribution points;
  int faces[6];

  for (int roll = 1; roll <= 6; roll++)
    faces[roll - 1] = MAX (0, roll + acies_entry_int (grade, "bonus") + divisor - 1) / divisor;
  acies_distribution_init_die (&points, faces, 6);
  load->mean_points = acies_distribution_get_mean (&points);
  load->groups =
      count_groups (game, load->command, (guint) MAX (1, acies_entry_int (rule, "widest-group")));
}
