#include "setup/battle/acies-entries-in-use.h"

#include "rules/army/acies-troops.h"
#include "rules/charts/acies-match-up.h"
#include "setup/battle/acies-board-setup.h"
#include "setup/battle/acies-length-units.h"
#include "setup/hexes/acies-hex-paint.h"

static void
add (GHashTable *present, const AciesEntry *entry)
{
  if (entry != NULL)
    g_hash_table_add (present, (gpointer) entry);
}

static void
add_army (GHashTable *present, const AciesGame *game, const AciesArmy *army)
{
  g_autoptr (GPtrArray) units = acies_army_list_units (army);

  for (guint i = 0; i < units->len; i++)
    {
      add (present, acies_unit_get_troop (game, units->pdata[i]));
      add (present, acies_unit_get_chart_type (game, units->pdata[i]));
    }
  for (guint i = 0; i < army->commands->len; i++)
    {
      const AciesGeneral *general = ((const AciesCommand *) army->commands->pdata[i])->general;

      if (general != NULL)
        add (present, acies_game_find (game, ACIES_KIND_GRADE, general->grade));
    }
}

static void
add_terrain (GHashTable *present, const AciesGame *game, const AciesBoard *board)
{
  g_autoptr (GArray) hex_paints = acies_board_get_setup (board)->list_hex_paints (game, board);

  for (guint i = 0; i < board->pieces->len; i++)
    add (present, acies_game_find (game, ACIES_KIND_TERRAIN,
                                   ((const AciesPiece *) board->pieces->pdata[i])->kind));
  for (guint i = 0; i < hex_paints->len; i++)
    add (present, g_array_index (hex_paints, AciesHexPaint, i).terrain);
}

GHashTable *
acies_battle_list_entries_in_use (const AciesGame *game, const AciesBattle *battle)
{
  GHashTable *present = g_hash_table_new (NULL, NULL);

  for (guint index = 0; index < ACIES_N_SIDES; index++)
    {
      const AciesSide *side = &battle->sides[index];

      for (guint i = 0; i < side->armies->len; i++)
        add_army (present, game, side->armies->pdata[i]);
      for (guint i = 0; i < side->aces.held->len; i++)
        add (present, acies_ace_get_entry (game, side->aces.held->pdata[i]));
    }
  for (guint i = 0; i < battle->placements->len; i++)
    add (present,
         acies_game_find (game, ACIES_KIND_TROOP,
                          ((const AciesPlacement *) battle->placements->pdata[i])->dismounted));
  add_terrain (present, game, battle->board);
  add (present, acies_board_get_scale (game, battle->board));
  return present;
}
