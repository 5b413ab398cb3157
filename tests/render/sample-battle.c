#include "sample-battle.h"

AciesPiece *
sample_battle_add_piece (AciesBattle *battle, const char *kind, AciesBox box)
{
  AciesPiece *piece = acies_piece_new (kind);

  g_array_unref (piece->outline);
  piece->outline = acies_path_new_box (box);
  g_ptr_array_add (battle->board->pieces, piece);
  acies_battle_settle (battle);
  return piece;
}

AciesArmy *
sample_battle_add_army (const AciesGame *game, AciesBattle *battle, guint side, const char *recipe)
{
  AciesArmy *army = support_army (game, recipe);
  AciesPoint at = { 4.5, side == 0 ? 4.5 : 15.5 };

  acies_battle_add_army (battle, side, army);
  for (guint i = 0; i < army->commands->len; i++)
    {
      const GPtrArray *units = ((const AciesCommand *) army->commands->pdata[i])->units;

      for (guint j = 0; j < units->len; j++)
        {
          const AciesUnit *unit = units->pdata[j];

          for (guint nth = 0; nth < unit->count; nth++)
            {
              acies_battle_place (battle, unit->id, nth, at, side * 180.0);
              at.x++;
            }
        }
    }
  acies_battle_settle (battle);
  return army;
}
