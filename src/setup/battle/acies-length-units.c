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

AciesGauge
acies_gauge_in (const AciesGame *game, const AciesBoard *board, AciesUnits units)
{
  double centimetres = acies_board_get_centimetres (game, board);
  double inches = centimetres / CENTIMETRES_AN_INCH;

  if (units == ACIES_UNITS_GAME || centimetres <= 0)
    return (AciesGauge){ 1, game->unit, 0.5 };
  if (units == ACIES_UNITS_CENTIMETRES)
    return (AciesGauge){ centimetres, _ ("cm"), 1 / centimetres };
  /* Translators: short for inches. */
  return (AciesGauge){ inches, _ ("in"), 0.5 / inches };
}

AciesGauge
acies_gauge_of (const AciesGame *game, const AciesBoard *board)
{
  return acies_gauge_in (game, board, board->units);
}

AciesGauge
acies_gauge_of_tape (const AciesGame *game, const AciesBoard *board)
{
  return acies_gauge_in (game, board, MAX (board->units, ACIES_UNITS_CENTIMETRES));
}

double
acies_gauge_show (AciesGauge gauge, double length)
{
  return round (length * gauge.factor * 100) / 100 + 0.0;
}

double
acies_gauge_show_roughly (AciesGauge gauge, double length)
{
  return round (length * gauge.factor * 10) / 10;
}

char *
acies_gauge_format (AciesGauge gauge, double length)
{
  return g_strdup_printf ("%g %s", acies_gauge_show (gauge, length), gauge.name);
}

AciesPoint
acies_gauge_snap (AciesGauge gauge, AciesPoint point)
{
  return (AciesPoint){ point.x - remainder (point.x, gauge.grid),
                       point.y - remainder (point.y, gauge.grid) };
}

static double
find_shift (double low, double high, double grid)
{
  low = remainder (low, grid);
  high = remainder (high, grid);
  return fabs (low) <= fabs (high) ? -low : -high;
}

AciesPoint
acies_gauge_snap_box (AciesGauge gauge, AciesBox bounds)
{
  return (AciesPoint){ find_shift (bounds.x0, bounds.x1, gauge.grid),
                       find_shift (bounds.y0, bounds.y1, gauge.grid) };
}
