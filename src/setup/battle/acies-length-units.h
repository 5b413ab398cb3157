#pragma once

#include "model/acies-board.h"
#include "rules/game/acies-game.h"

/* Converts the game's lengths into the units that the player sees: its own, centimetres or inches.
 */

/* How a table's lengths are shown. */
typedef struct
{
  double factor;    /* Shown units to one of the game's. */
  const char *name; /* "UD", "cm" or "in". */
  double grid;      /* The step that things snap to, in the game's unit. */
} AciesLengthUnits;

/* Centimetres to the game's unit on @board; zero where neither gives a scale. */
double acies_board_get_centimetres (const AciesGame *game, const AciesBoard *board);

/* The game's figure scale that @board is at, or NULL for one of the player's own. */
const AciesEntry *acies_board_get_scale (const AciesGame *game, const AciesBoard *board);

/* For a board without a scale, these all give the game's unit. */
AciesLengthUnits acies_length_units_for (const AciesGame *game, const AciesBoard *board,
                                         AciesUnits units);

/* In the board's own units. */
AciesLengthUnits acies_length_units_of_board (const AciesGame *game, const AciesBoard *board);

/* The units of a tape measure: the board's own, or centimetres if the board uses the game's unit.
 */
AciesLengthUnits acies_length_units_of_tape (const AciesGame *game, const AciesBoard *board);

/* @length in the shown unit, to two decimals, for "%g". */
double acies_length_units_show (AciesLengthUnits length_units, double length);

/* The same to one decimal, which is as near as a tape can be read. */
double acies_length_units_show_roughly (AciesLengthUnits length_units, double length);

/* Returns: (transfer full): "12.5 cm". */
char *acies_length_units_format (AciesLengthUnits length_units, double length);

AciesPoint acies_length_units_snap (AciesLengthUnits length_units, AciesPoint point);

/* The least shift that brings a side of @bounds onto the grid, along each axis. */
AciesPoint acies_length_units_snap_box (AciesLengthUnits length_units, AciesBox bounds);
