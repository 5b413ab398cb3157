#include "model/acies-hex.h"

#include <math.h>
#include <string.h>

#define N_LETTERS 26

/* Hexes stand in lines: columns where tops are flat, and rows where they are pointy. Counting half
 * hexes along a line makes every step the same, whatever the stagger. */
typedef struct
{
  int line;
  int half;
} Place;

static int
get_shift (const AciesHexLayout *layout, int line)
{
  return (line % 2 != 0) != (layout->first_shifted != FALSE);
}

static Place
to_place (const AciesHexLayout *layout, AciesHex hex)
{
  int line = layout->pointy ? hex.row : hex.column;

  return (Place){ line, 2 * (layout->pointy ? hex.column : hex.row) + get_shift (layout, line) };
}

static AciesHex
to_hex (const AciesHexLayout *layout, Place place)
{
  int along = (place.half - get_shift (layout, place.line)) / 2;

  return layout->pointy ? (AciesHex){ along, place.line } : (AciesHex){ place.line, along };
}

AciesPoint
acies_hexes_get_size (const AciesHexLayout *layout)
{
  double across = 2 * ACIES_HEX_RADIUS
                  + ((layout->pointy ? layout->rows : layout->columns) - 1) * ACIES_HEX_PITCH;
  double along = (layout->pointy ? layout->columns : layout->rows) + 0.5;

  return layout->pointy ? (AciesPoint){ along, acies_round (across) }
                        : (AciesPoint){ acies_round (across), along };
}

AciesPoint
acies_hex_get_centre (const AciesHexLayout *layout, AciesHex hex)
{
  Place place = to_place (layout, hex);
  double across = ACIES_HEX_RADIUS + place.line * ACIES_HEX_PITCH;
  double along = (place.half + 1) / 2.0;
  double depth = acies_hexes_get_size (layout).y;

  return layout->pointy ? (AciesPoint){ along, depth - across }
                        : (AciesPoint){ across, depth - along };
}

AciesPoint
acies_hex_get_corner (const AciesHexLayout *layout, AciesHex hex, int direction)
{
  /* The sines of every 30 degrees, at a hex's radius. */
  static const double sines[] = { 0,    ACIES_HEX_RADIUS / 2, 0.5,  ACIES_HEX_RADIUS,
                                  0.5,  ACIES_HEX_RADIUS / 2, 0,    -ACIES_HEX_RADIUS / 2,
                                  -0.5, -ACIES_HEX_RADIUS,    -0.5, -ACIES_HEX_RADIUS / 2 };
  AciesPoint centre = acies_hex_get_centre (layout, hex);
  int twelfth = 2 * direction + (layout->pointy ? 0 : 11);

  return (AciesPoint){ centre.x + sines[twelfth % 12], centre.y + sines[(twelfth + 3) % 12] };
}

AciesHex
acies_hex_at (const AciesHexLayout *layout, AciesPoint point)
{
  double down = acies_hexes_get_size (layout).y - point.y;
  double across = ((layout->pointy ? down : point.x) - ACIES_HEX_RADIUS) / ACIES_HEX_PITCH;
  double along = (layout->pointy ? point.x : down) - 0.5;
  AciesHex nearest[2];

  for (int i = 0; i < 2; i++)
    {
      int line = (int) floor (across) + i;
      int shift = get_shift (layout, line);

      nearest[i] = to_hex (layout, (Place){ line, 2 * (int) round (along - shift / 2.0) + shift });
    }
  return nearest[acies_point_distance (point, acies_hex_get_centre (layout, nearest[1]))
                 < acies_point_distance (point, acies_hex_get_centre (layout, nearest[0]))];
}

AciesHex
acies_hex_step (const AciesHexLayout *layout, AciesHex hex, int direction)
{
  static const Place flat[] = { { 0, -2 }, { 1, -1 }, { 1, 1 }, { 0, 2 }, { -1, 1 }, { -1, -1 } };
  static const Place pointy[] = { { -1, 1 }, { 0, 2 }, { 1, 1 }, { 1, -1 }, { 0, -2 }, { -1, -1 } };
  Place step = (layout->pointy ? pointy : flat)[direction % ACIES_N_DIRECTIONS];
  Place place = to_place (layout, hex);

  return to_hex (layout, (Place){ place.line + step.line, place.half + step.half });
}

int
acies_hex_distance (const AciesHexLayout *layout, AciesHex a, AciesHex b)
{
  int lines = ABS (to_place (layout, a).line - to_place (layout, b).line);
  int halves = ABS (to_place (layout, a).half - to_place (layout, b).half);

  return lines + MAX (halves - lines, 0) / 2;
}

static int
count_sixths (double degrees)
{
  return ((int) floor (degrees / 60 + 0.5) % ACIES_N_DIRECTIONS + ACIES_N_DIRECTIONS)
         % ACIES_N_DIRECTIONS;
}

int
acies_hexes_get_direction (const AciesHexLayout *layout, double bearing)
{
  return count_sixths (bearing - (layout->pointy ? 30 : 0));
}

int
acies_hex_get_direction (const AciesHexLayout *layout, AciesHex hex, AciesHex other)
{
  return acies_hexes_get_direction (layout,
                                    acies_point_bearing (acies_hex_get_centre (layout, hex),
                                                         acies_hex_get_centre (layout, other)));
}

GArray *
acies_hex_list_line (const AciesHexLayout *layout, AciesHex from, AciesHex to, gboolean other_way)
{
  GArray *line = g_array_new (FALSE, FALSE, sizeof (AciesHex));
  AciesPoint start = acies_hex_get_centre (layout, from);
  AciesPoint end = acies_hex_get_centre (layout, to);
  int steps = acies_hex_distance (layout, from, to);
  double nudge = other_way ? -1e-6 : 1e-6;

  for (int i = 0; i <= steps; i++)
    {
      double part = (double) i / MAX (steps, 1);
      AciesHex hex =
          acies_hex_at (layout, (AciesPoint){ start.x + (end.x - start.x) * part + nudge,
                                              start.y + (end.y - start.y) * part + 0.3 * nudge });

      g_array_append_val (line, hex);
    }
  return line;
}

double
acies_hexes_get_facing (const AciesHexLayout *layout, int number)
{
  return (!layout->pointy == !layout->vertex ? 0 : 30) + 60 * (number - 1);
}

int
acies_hexes_number_facing (const AciesHexLayout *layout, double facing)
{
  return count_sixths (facing - acies_hexes_get_facing (layout, 1)) + 1;
}

double
acies_hexes_snap_facing (const AciesHexLayout *layout, double bearing)
{
  return acies_hexes_get_facing (layout, acies_hexes_number_facing (layout, bearing));
}

static int
count_digits (int first, int count)
{
  return first + count > 100 ? 3 : 2;
}

char *
acies_hexes_name_column (const AciesHexLayout *layout, int column)
{
  if (!layout->lettered)
    return g_strdup_printf ("%0*d", count_digits (layout->first_column, layout->columns),
                            layout->first_column + column);

  GString *name = g_string_new (NULL);
  for (int number = MAX (layout->first_column, 1) + column; number > 0;
       number = (number - 1) / N_LETTERS)
    g_string_prepend_c (name, (char) ('A' + (number - 1) % N_LETTERS));
  return g_string_free (name, FALSE);
}

char *
acies_hexes_name_row (const AciesHexLayout *layout, int row)
{
  return g_strdup_printf ("%0*d",
                          layout->lettered ? 1 : count_digits (layout->first_row, layout->rows),
                          layout->first_row + row);
}

char *
acies_hex_dup_name (const AciesHexLayout *layout, AciesHex hex)
{
  g_autofree char *column = acies_hexes_name_column (layout, hex.column);
  g_autofree char *row = acies_hexes_name_row (layout, hex.row);

  return g_strconcat (column, row, NULL);
}

gboolean
acies_hex_parse (const AciesHexLayout *layout, const char *name, AciesHex *hex)
{
  int row_digits = count_digits (layout->first_row, layout->rows);
  int length = (int) MIN (strlen (name), 8);
  int column = 0;
  int at = 0;
  guint64 row;

  for (; layout->lettered && at < 3 && g_ascii_isalpha (name[at]); at++)
    column = column * N_LETTERS + g_ascii_toupper (name[at]) - 'A' + 1;
  /* A spreadsheet drops a leading zero. */
  for (; !layout->lettered && at < MIN (length - row_digits, 3) && g_ascii_isdigit (name[at]); at++)
    column = column * 10 + g_ascii_digit_value (name[at]);
  if (at == 0 || !g_ascii_isdigit (name[at])
      || !g_ascii_string_to_unsigned (name + at, 10, 0, 999, &row, NULL))
    return FALSE;
  *hex = (AciesHex){ column - MAX (layout->first_column, layout->lettered ? 1 : 0),
                     (int) row - layout->first_row };
  return TRUE;
}
