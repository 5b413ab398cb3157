#include "rules/charts/acies-odds-grid.h"

#include <glib/gi18n.h>

#include "rules/game/acies-procedures.h"

/* For an advantage whose odds are not known. */
#define PLAIN_LEAN 0.4

static void
cell_clear (AciesOddsCell *cell)
{
  g_free (cell->brief);
  g_free (cell->later);
  g_free (cell->verdict);
}

static AciesOddsCell
resolve_cell (const AciesGame *game, AciesMatchUp match_up, const AciesTroopKind *attacker,
              const AciesTroopKind *defender)
{
  match_up.attacker = attacker->unit;
  match_up.defender = defender->unit;

  g_autoptr (AciesOutcome) outcome = acies_match_up_resolve (game, &match_up);
  return (AciesOddsCell){ outcome->chances, g_steal_pointer (&outcome->brief),
                          g_steal_pointer (&outcome->later),
                          outcome->chances.known ? NULL : g_steal_pointer (&outcome->verdict),
                          outcome->lean };
}

GArray *
acies_odds_grid_new (const AciesGame *game, const AciesMatchUp *match_up,
                     const GPtrArray *attackers, const GPtrArray *defenders)
{
  GArray *cells = g_array_new (FALSE, TRUE, sizeof (AciesOddsCell));

  g_array_set_clear_func (cells, (GDestroyNotify) cell_clear);
  g_array_set_size (cells, attackers->len * defenders->len);
  if (match_up->combat == ACIES_COMBAT_MELEE && game->procedures->fill_melee_grid != NULL)
    game->procedures->fill_melee_grid (game, match_up, attackers, defenders, cells);
  else
    for (guint i = 0; i < cells->len; i++)
      g_array_index (cells, AciesOddsCell, i) =
          resolve_cell (game, *match_up, attackers->pdata[i / defenders->len],
                        defenders->pdata[i % defenders->len]);
  return cells;
}

double
acies_odds_cell_get_lean (const AciesOddsCell *cell)
{
  return cell->chances.known ? cell->chances.win - cell->chances.lose
                             : CLAMP (cell->lean, -1, 1) * PLAIN_LEAN;
}

GPtrArray *
acies_kinds_list_for_combat (const AciesGame *game, const GPtrArray *kinds, AciesCombat combat)
{
  GPtrArray *able = g_ptr_array_new ();

  for (guint i = 0; i < kinds->len; i++)
    if (combat == ACIES_COMBAT_MELEE
        || game->procedures->can_shoot (game, ((const AciesTroopKind *) kinds->pdata[i])->unit))
      g_ptr_array_add (able, kinds->pdata[i]);
  return able;
}

char *
acies_combat_dup_heading (AciesCombat combat, const char *own, const char *other)
{
  return g_strdup_printf (combat == ACIES_COMBAT_SHOOTING ? _ ("%s shooting at %s")
                                                          : _ ("%s attacking %s"),
                          own, other);
}
