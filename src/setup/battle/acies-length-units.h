#pragma once

#include "model/acies-board.h"
#include "rules/game/acies-game.h"

/* How a table's lengths are shown. */
typedef struct
{
  double factor;    /* Shown units to one of the game's. */
  const char *name; /* "UD", "cm" or "in". */
  double grid;      /* The step that things snap to, in the game's unit. */
} AciesGauge;

/* Centimetres to the game's unit on @board; zero where neither gives a scale. */
double acies_board_get_centimetres (const AciesGame *game, const AciesBoard *board);

/* The game's figure scale that @board is at, or NULL for one of the player's own. */
const AciesEntry *acies_board_get_scale (const AciesGame *game, const AciesBoard *board);

/* Without a scale, every gauge is in the game's unit. */
AciesGauge acies_gauge_in (const AciesGame *game, const AciesBoard *board, AciesUnits units);

/* In the board's own units. */
AciesGauge acies_gauge_of (const AciesGame *game, const AciesBoard *board);

/* The same, but in centimetres where those are the game's unit: for use beside it. */
AciesGauge acies_gauge_of_tape (const AciesGame *game, const AciesBoard *board);

/* @length in the shown unit, to two decimals, for "%g". */
double acies_gauge_show (AciesGauge gauge, double length);

/* The same to one decimal, which is as near as a tape can be read. */
double acies_gauge_show_roughly (AciesGauge gauge, double length);

/* Returns: (transfer full): "12.5 cm". */
char *acies_gauge_format (AciesGauge gauge, double length);

AciesPoint acies_gauge_snap (AciesGauge gauge, AciesPoint point);

/* The least shift that brings a side of @bounds onto the grid, along each axis. */
AciesPoint acies_gauge_snap_box (AciesGauge gauge, AciesBox bounds);
