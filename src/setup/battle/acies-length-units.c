#include "setup/battle/acies-length-units.h"

#include <glib/gi18n.h>
#include <math.h>

#define CENTIMETRES_AN_INCH 2.54

double
acies_board_get_centimetres (const AciesGame *game, const AciesBoard *board)
{
  return board->centimetres > 0
             ? board->centimetres
             : acies_entry_number (acies_game_get_usual (game, ACIES_KIND_SCALE), "centimetres");
}

const AciesEntry *
acies_board_get_scale (const AciesGame *game, const AciesBoard *board)
{
  const GPtrArray *scales = game->entries[ACIES_KIND_SCALE];

  for (guint i = 0; i < scales->len; i++)
    if (acies_entry_number (scales->pdata[i], "centimetres")
        == acies_board_get_centimetres (game, board))
      return scales->pdata[i];
  return NULL;
}

AciesLengthUnits
acies_length_units_for (const AciesGame *game, const AciesBoard *board, AciesUnits units)
{
  double centimetres = acies_board_get_centimetres (game, board);
  double inches = centimetres / CENTIMETRES_AN_INCH;

  if (units == ACIES_UNITS_GAME || centimetres <= 0)
    return (AciesLengthUnits){ 1, game->unit, 0.5 };
  if (units == ACIES_UNITS_CENTIMETRES)
    return (AciesLengthUnits){ centimetres, _ ("cm"), 1 / centimetres };
  /* Translators: short for inches. */
  return (AciesLengthUnits){ inches, _ ("in"), 0.5 / inches };
}

AciesLengthUnits
acies_length_units_of_board (const AciesGame *game, const AciesBoard *board)
{
  return acies_length_units_for (game, board, board->units);
}

AciesLengthUnits
acies_length_units_of_tape (const AciesGame *game, const AciesBoard *board)
{
  return acies_length_units_for (game, board, MAX (board->units, ACIES_UNITS_CENTIMETRES));
}

double
acies_length_units_show (AciesLengthUnits length_units, double length)
{
  return round (length * length_units.factor * 100) / 100 + 0.0;
}

double
acies_length_units_show_roughly (AciesLengthUnits length_units, double length)
{
  return round (length * length_units.factor * 10) / 10;
}

char *
acies_length_units_format (AciesLengthUnits length_units, double length)
{
  return g_strdup_printf ("%g %s", acies_length_units_show (length_units, length),
                          length_units.name);
}

AciesPoint
acies_length_units_snap (AciesLengthUnits length_units, AciesPoint point)
{
  return (AciesPoint){ point.x - remainder (point.x, length_units.grid),
                       point.y - remainder (point.y, length_units.grid) };
}

static double
find_shift (double low, double high, double grid)
{
  low = remainder (low, grid);
  high = remainder (high, grid);
  return fabs (low) <= fabs (high) ? -low : -high;
}

AciesPoint
acies_length_units_snap_box (AciesLengthUnits length_units, AciesBox bounds)
{
  return (AciesPoint){ find_shift (bounds.x0, bounds.x1, length_units.grid),
                       find_shift (bounds.y0, bounds.y1, length_units.grid) };
}
