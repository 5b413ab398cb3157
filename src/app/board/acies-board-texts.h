#pragma once

#include "model/acies-board-kind.h"

/* Lists the window's hints and labels for a measured table and for a map of hexes. */

typedef struct
{
  const char *page; /* The name of the page that edits the terrain. */

  /* These are marked with N_(). */
  const char *roll_terrain; /* The name of that edit in the undo history. */
  const char *select_hint;  /* For the tool that selects troops. */
} AciesBoardTexts;

const AciesBoardTexts *acies_board_get_texts (const AciesBoard *board);
