#include "rules/charts/acies-stages.h"

GPtrArray *
acies_game_list_stages (const AciesGame *game)
{
  const GPtrArray *terms = game->entries[ACIES_KIND_TERM];
  GPtrArray *stages = g_ptr_array_new ();

  for (guint i = 0; i < terms->len; i++)
    if (acies_entry_text (terms->pdata[i], "charts") != NULL)
      g_ptr_array_add (stages, terms->pdata[i]);
  return stages;
}

GPtrArray *
acies_stage_list_charts (const AciesGame *game, const AciesEntry *stage)
{
  g_auto (GStrv) ids = g_strsplit (acies_entry_text (stage, "charts"), " ", -1);
  GPtrArray *charts = g_ptr_array_new ();

  for (gsize i = 0; ids[i] != NULL; i++)
    {
      const AciesEntry *chart = acies_game_find (game, ACIES_KIND_CHART, ids[i]);

      if (chart != NULL)
        g_ptr_array_add (charts, (gpointer) chart);
    }
  return charts;
}

GPtrArray *
acies_game_list_other_charts (const AciesGame *game)
{
  g_autoptr (GPtrArray) stages = acies_game_list_stages (game);
  GPtrArray *others = g_ptr_array_new ();

  g_ptr_array_extend (others, game->entries[ACIES_KIND_CHART], NULL, NULL);
  for (guint i = 0; i < stages->len; i++)
    {
      g_autoptr (GPtrArray) charts = acies_stage_list_charts (game, stages->pdata[i]);

      for (guint j = 0; j < charts->len; j++)
        g_ptr_array_remove (others, charts->pdata[j]);
    }
  return others;
}
