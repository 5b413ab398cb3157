#include "rules/advice/acies-make-up.h"

#include "rules/army/acies-ratings.h"
#include "rules/game/acies-procedures.h"

static void
count_in_mix (GArray *mix, const AciesEntry *category, guint units)
{
  guint i = 0;

  while (i < mix->len && g_array_index (mix, AciesUnitCount, i).entry != category)
    i++;
  if (i == mix->len)
    g_array_append_vals (mix, &(AciesUnitCount){ category }, 1);
  g_array_index (mix, AciesUnitCount, i).units += units;
}

static double
get_width (const AciesGame *game, const AciesUnit *row)
{
  double width = acies_game_has_hexes (game)
                     ? acies_unit_count_hexes (game, row)
                     : acies_entry_number (acies_unit_get_troop (game, row), "width");

  return (width > 0 ? width : 1) * (row->count - acies_unit_count_rear (row));
}

static void
add_row (AciesMakeUp *make_up, const AciesGame *game, const AciesUnit *row)
{
  const AciesEntry *category = acies_unit_get_category (game, row);
  gboolean shoots = game->procedures->can_shoot != NULL ? game->procedures->can_shoot (game, row)
                                                        : acies_unit_sum (game, row, "shoots") > 0;

  make_up->units += row->count;
  *(acies_entry_flag (category, "light") ? &make_up->screen : &make_up->line) +=
      get_width (game, row);
  make_up->mounted += acies_entry_flag (category, "mounted") ? row->count : 0;
  make_up->shooters += shoots ? row->count : 0;
  count_in_mix (make_up->mix, category != NULL ? category : acies_unit_get_troop (game, row),
                row->count);
  for (guint i = 0; category != NULL && i < make_up->ground->len; i++)
    {
      AciesUnitCount *going = &g_array_index (make_up->ground, AciesUnitCount, i);

      if (acies_set_has (acies_entry_words (going->entry, "suits"), category->id))
        going->units += row->count;
    }
}

static int
compare_counts (gconstpointer a, gconstpointer b)
{
  return (int) ((const AciesUnitCount *) b)->units - (int) ((const AciesUnitCount *) a)->units;
}

AciesMakeUp *
acies_make_up_new (const AciesGame *game, const AciesArmy *army)
{
  const GPtrArray *goings = game->entries[ACIES_KIND_GOING];
  AciesMakeUp make_up = { .mix = g_array_new (FALSE, FALSE, sizeof (AciesUnitCount)),
                          .ground = g_array_new (FALSE, FALSE, sizeof (AciesUnitCount)),
                          .loads = g_array_new (FALSE, FALSE, sizeof (AciesCommandLoad)) };

  for (guint i = 0; i < goings->len; i++)
    if (acies_entry_words (goings->pdata[i], "suits") != NULL)
      g_array_append_vals (make_up.ground, &(AciesUnitCount){ goings->pdata[i] }, 1);
  for (guint i = 0; i < army->commands->len; i++)
    {
      AciesCommandLoad load = { army->commands->pdata[i] };

      for (guint j = 0; j < load.command->units->len; j++)
        if (acies_unit_get_troop (game, load.command->units->pdata[j]) != NULL
            && acies_unit_has_base (game, load.command->units->pdata[j]))
          add_row (&make_up, game, load.command->units->pdata[j]);
      if (game->procedures->weigh_command != NULL && load.command->general != NULL)
        {
          game->procedures->weigh_command (game, &load);
          g_array_append_val (make_up.loads, load);
        }
    }
  g_array_sort (make_up.mix, compare_counts);
  return g_memdup2 (&make_up, sizeof make_up);
}

void
acies_make_up_free (AciesMakeUp *make_up)
{
  g_array_unref (make_up->mix);
  g_array_unref (make_up->ground);
  g_array_unref (make_up->loads);
  g_free (make_up);
}
