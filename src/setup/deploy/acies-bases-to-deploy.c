#include "setup/deploy/acies-bases-to-deploy.h"

#include "rules/army/acies-ratings.h"
#include "rules/army/acies-troops.h"
#include "setup/deploy/acies-bases.h"

static void
add_due (GArray *troops, const AciesSide *side, AciesDue due)
{
  due.count = acies_side_count_present (side, due.subject);
  due.ranks = due.unit != NULL ? acies_unit_get_ranks (due.unit) : 1;
  acies_row_get_size (due.entry, due.unit, &due.width, &due.depth);
  if (due.count > 0)
    g_array_append_val (troops, due);
}

static void
add_rows (GArray *troops, const AciesGame *game, const AciesSide *side, const AciesCommand *command,
          const GPtrArray *rows)
{
  const AciesUnit *host = command != NULL ? acies_find_host (game, command) : NULL;

  for (guint i = 0; i < rows->len; i++)
    {
      const AciesUnit *unit = rows->pdata[i];

      if (acies_unit_has_base (game, unit))
        add_due (troops, side,
                 (AciesDue){ unit->id, 0, command, acies_unit_get_troop (game, unit), unit == host,
                             unit });
    }
}

GArray *
acies_troops_due (const AciesGame *game, const AciesSide *side)
{
  g_autoptr (GPtrArray) commands = acies_side_list_commands (side);
  GArray *troops = g_array_new (FALSE, FALSE, sizeof (AciesDue));

  for (guint i = 0; i < commands->len; i++)
    {
      const AciesCommand *command = commands->pdata[i];
      const AciesGeneral *general = command->general;

      if (general != NULL)
        add_due (troops, side,
                 (AciesDue){ general->id, 0, command,
                             acies_game_find (game, ACIES_KIND_GRADE, general->grade), TRUE });
      add_rows (troops, game, side, command, command->units);
    }
  for (guint i = 0; i < side->armies->len; i++)
    add_rows (troops, game, side, NULL, ((AciesArmy *) side->armies->pdata[i])->train);
  return troops;
}
