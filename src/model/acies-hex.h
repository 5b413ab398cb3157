#pragma once

#include "model/acies-geometry.h"

/* Converts between hexes, their names and points, and finds neighbours and distances. Hexes lie one
 * unit from centre to centre. A direction counts their sides clockwise from 0, which is north where
 * tops are flat and north-east where they are pointy. */

#define ACIES_MAX_HEXES_ACROSS 200
#define ACIES_MAX_FIRST_HEX 700
#define ACIES_N_DIRECTIONS 6
/* From a hex's centre to a corner, and the length of a side. */
#define ACIES_HEX_RADIUS 0.57735026919
/* Between one line of hexes and the next. */
#define ACIES_HEX_PITCH 0.86602540378

/* From 0, with rows counted downward. It need not be on the map. */
typedef struct
{
  int column;
  int row;
} AciesHex;

typedef struct
{
  int columns;
  int rows;
  gboolean pointy;
  gboolean first_shifted; /* The first column sits lower than the second; or the first row, to the
                             right. */
  int first_column;       /* Its number in names; A is 1. */
  int first_row;
  gboolean lettered; /* G10, and not 0710. */
  gboolean vertex;   /* Counters face a corner, and not a side. */
} AciesHexLayout;

static inline gboolean
acies_hex_equal (AciesHex a, AciesHex b)
{
  return a.column == b.column && a.row == b.row;
}

static inline gboolean
acies_hex_is_on (const AciesHexLayout *layout, AciesHex hex)
{
  return hex.column >= 0 && hex.row >= 0 && hex.column < layout->columns && hex.row < layout->rows;
}

/* For arrays with a place for each hex of the map. */
static inline int
acies_hex_get_index (const AciesHexLayout *layout, AciesHex hex)
{
  return hex.row * layout->columns + hex.column;
}

static inline AciesHex
acies_hex_from_index (const AciesHexLayout *layout, int index)
{
  return (AciesHex){ index % layout->columns, index / layout->columns };
}

static inline int
acies_hexes_count (const AciesHexLayout *layout)
{
  return layout->columns * layout->rows;
}

/* The width and depth of the whole map. */
AciesPoint acies_hexes_get_size (const AciesHexLayout *layout);
AciesPoint acies_hex_get_centre (const AciesHexLayout *layout, AciesHex hex);
/* The corner at which the side @direction starts, going clockwise. */
AciesPoint acies_hex_get_corner (const AciesHexLayout *layout, AciesHex hex, int direction);
AciesHex acies_hex_at (const AciesHexLayout *layout, AciesPoint point);
AciesHex acies_hex_step (const AciesHexLayout *layout, AciesHex hex, int direction);
int acies_hex_distance (const AciesHexLayout *layout, AciesHex a, AciesHex b);
/* The direction that is nearest to @bearing. */
int acies_hexes_get_direction (const AciesHexLayout *layout, double bearing);
/* From @hex toward @other. */
int acies_hex_get_direction (const AciesHexLayout *layout, AciesHex hex, AciesHex other);
/* Returns: (transfer full) (element-type AciesHex): the straight line, with both its ends. Where it
 * runs along a side, @other_way takes the other hex. */
GArray *acies_hex_list_line (const AciesHexLayout *layout, AciesHex from, AciesHex to,
                             gboolean other_way);

/* Facings are numbered from 1, clockwise from north. */
double acies_hexes_get_facing (const AciesHexLayout *layout, int number);
int acies_hexes_number_facing (const AciesHexLayout *layout, double facing);
/* The facing that is nearest to @bearing. */
double acies_hexes_snap_facing (const AciesHexLayout *layout, double bearing);

/* Each returns a new string. A hex is its column's name and then its row's. */
char *acies_hexes_name_column (const AciesHexLayout *layout, int column);
char *acies_hexes_name_row (const AciesHexLayout *layout, int row);
char *acies_hex_dup_name (const AciesHexLayout *layout, AciesHex hex);
/* Returns: whether @name has the form of a hex's, on the map or off it. */
gboolean acies_hex_parse (const AciesHexLayout *layout, const char *name, AciesHex *hex);
