#include "setup/terrain/acies-piece-measurements.h"

#include <math.h>

/* A river or road that strays less from the line between two fixes needs none between them. */
#define LEAST_BEND 0.5
#define MOST_FIXES 7

static AciesOffset
find_offset (const AciesBoard *board, const AciesPoint *points, guint count, gboolean across)
{
  double length = across ? board->width : board->depth;
  AciesOffset best = { .distance = G_MAXDOUBLE };

  for (guint i = 0; i < 2 * count; i++)
    {
      AciesPoint point = points[i % count];
      gboolean far = i >= count;
      double edge = far ? length : 0;
      double distance = ((across ? point.x : point.y) - edge) * (far ? -1 : 1);

      if (distance < best.distance - ACIES_TOUCHING / 10)
        best = (AciesOffset){
          far, distance, point, { across ? edge : point.x, across ? point.y : edge }
        };
    }
  if (best.distance <= ACIES_TOUCHING)
    best.distance = 0;
  return best;
}

static void
add_fix (GArray *fixes, const AciesBoard *board, const GArray *path, guint first, guint count)
{
  const AciesPoint *points = &g_array_index (path, AciesPoint, first);
  AciesEdgeOffsets fix = { find_offset (board, points, count, TRUE),
                           find_offset (board, points, count, FALSE) };

  g_array_append_val (fixes, fix);
}

/* The point of @spine that is farthest from the lines between those @taken, or zero if none is far.
 */
static guint
find_bend (const GArray *spine, const gboolean *taken)
{
  double most = LEAST_BEND;
  guint bend = 0;

  for (guint from = 0, to = 1; to < spine->len; to++)
    {
      if (!taken[to])
        continue;

      AciesPoint a = acies_path_at (spine, from);
      AciesPoint b = acies_path_at (spine, to);
      double chord = MAX (acies_point_distance (a, b), ACIES_TOUCHING);
      for (guint i = from + 1; i < to; i++)
        {
          AciesPoint point = acies_path_at (spine, i);
          double stray =
              fabs ((b.x - a.x) * (point.y - a.y) - (b.y - a.y) * (point.x - a.x)) / chord;

          if (stray > most)
            {
              most = stray;
              bend = i;
            }
        }
      from = to;
    }
  return bend;
}

static void
measure_band (AciesPieceMeasurements *measurements, const AciesBoard *board)
{
  const GArray *spine = measurements->piece->spine;
  g_autofree gboolean *taken = g_new0 (gboolean, spine->len);

  taken[0] = taken[spine->len - 1] = TRUE;
  for (guint count = 2; count < MOST_FIXES; count++)
    taken[find_bend (spine, taken)] = TRUE;
  for (guint i = 0; i < measurements->piece->bridges->len; i++)
    add_fix (measurements->crossings, board, measurements->piece->bridges, i, 1);
  for (guint i = 0; i < measurements->piece->fords->len; i++)
    add_fix (measurements->crossings, board, measurements->piece->fords, i, 1);
  measurements->frame.width = measurements->piece->width;
  for (guint i = 0; i < spine->len; i++)
    {
      if (i > 0)
        measurements->frame.length +=
            acies_point_distance (acies_path_at (spine, i - 1), acies_path_at (spine, i));
      if (taken[i])
        add_fix (measurements->fixes, board, spine, i, 1);
    }
}

static void
measurements_clear (AciesPieceMeasurements *measurements)
{
  g_array_unref (measurements->fixes);
  g_array_unref (measurements->crossings);
}

GArray *
acies_board_measure (const AciesBoard *board)
{
  GArray *measured_pieces = g_array_new (FALSE, FALSE, sizeof (AciesPieceMeasurements));

  g_array_set_clear_func (measured_pieces, (GDestroyNotify) measurements_clear);
  for (guint i = 0; i < board->pieces->len; i++)
    {
      const AciesPiece *piece = board->pieces->pdata[i];
      if (piece->outline->len < 3)
        continue;

      AciesPieceMeasurements measurements = {
        piece, measured_pieces->len + 1,
        .fixes = g_array_new (FALSE, FALSE, sizeof (AciesEdgeOffsets)),
        .crossings = g_array_new (FALSE, FALSE, sizeof (AciesEdgeOffsets))
      };
      g_autoptr (AciesShape) shape = acies_shape_new (piece->outline);
      if (piece->spine->len >= 2)
        measure_band (&measurements, board);
      else
        {
          measurements.frame = acies_shape_get_frame (shape);
          add_fix (measurements.fixes, board, piece->outline, 0, piece->outline->len);
        }
      g_array_append_val (measured_pieces, measurements);
    }
  return measured_pieces;
}
