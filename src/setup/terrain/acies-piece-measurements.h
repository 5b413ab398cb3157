#pragma once

#include "model/acies-board.h"
#include "model/acies-shape.h"

/* Measures each piece's distances from the edges, so that players can lay out the table with a
 * tape. */

/* How far something is from the nearer of two opposite edges. */
typedef struct
{
  gboolean far; /* From the right edge or the attacker's, and not the left or the defender's. */
  double distance;
  AciesPoint from; /* Its nearest point, */
  AciesPoint to;   /* and the edge's. */
} AciesOffset;

/* Where an area lies, or one point of a river or road. */
typedef struct
{
  AciesOffset across;
  AciesOffset along;
} AciesEdgeOffsets;

typedef struct
{
  const AciesPiece *piece;
  guint number;     /* From 1, in the board's order. */
  AciesFrame frame; /* A river's or road's is its length and width, unturned. */
  GArray *fixes;    /* AciesEdgeOffsets: one for an area; otherwise the ends and the chief bends. */
  GArray *crossings; /* AciesEdgeOffsets: its bridges, and then its fords. */
} AciesPieceMeasurements;

/* Returns: (transfer full) (element-type AciesPieceMeasurements): for each piece that has an
 * outline. */
GArray *acies_board_measure (const AciesBoard *board);
