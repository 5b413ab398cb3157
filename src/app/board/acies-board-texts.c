#include "app/board/acies-board-texts.h"

#include <glib/gi18n.h>

static const AciesBoardTexts texts[ACIES_N_BOARD_TYPES] = {
  [ACIES_BOARD_TABLE] = {
    .page = "table",
    .roll_terrain = N_ ("Roll Terrain"),
    .select_hint = N_ ("Double-click selects a group; drag a front corner to wheel it."),
  },
  [ACIES_BOARD_HEXES] = {
    .page = "map",
    .roll_terrain = N_ ("Generate a Field"),
    .select_hint = N_ ("Drag to move. Double-click selects a group."),
  },
};

const AciesBoardTexts *
acies_board_get_texts (const AciesBoard *board)
{
  return &texts[acies_board_get_kind (board)->type];
}
