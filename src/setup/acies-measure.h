#pragma once

#include "model/acies-board.h"
#include "rules/acies-game.h"

/* How a table's lengths are shown. */
typedef struct
{
  double factor;    /* Shown units to one of the game's. */
  const char *name; /* "UD", "cm" or "in". */
  double grid;      /* The step that things snap to, in the game's unit. */
} AciesMeasure;

/* Centimetres to the game's unit on @board; zero where neither gives a scale. */
double acies_board_get_centimetres (const AciesGame *game, const AciesBoard *board);

/* The game's figure scale that @board is at, or NULL for one of the player's own. */
const AciesEntry *acies_board_get_scale (const AciesGame *game, const AciesBoard *board);

/* Without a scale, every measure is in the game's unit. */
AciesMeasure acies_measure_in (const AciesGame *game, const AciesBoard *board, AciesUnits units);

/* In the board's own units. */
AciesMeasure acies_measure_of (const AciesGame *game, const AciesBoard *board);

/* The same, but in centimetres where those are the game's unit: for use beside it. */
AciesMeasure acies_measure_of_tape (const AciesGame *game, const AciesBoard *board);

/* @length in the shown unit, to two decimals, for "%g". */
double acies_measure_show (AciesMeasure measure, double length);

/* Returns: (transfer full): "12.5 cm". */
char *acies_measure_format (AciesMeasure measure, double length);

AciesPoint acies_measure_snap (AciesMeasure measure, AciesPoint point);

/* The least shift that brings a side of @bounds onto the grid, along each axis. */
AciesPoint acies_measure_snap_box (AciesMeasure measure, AciesBox bounds);
