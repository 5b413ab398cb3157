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
  AciesFix fix = { find_offset (board, points, count, TRUE),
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
measure_band (AciesLay *lay, const AciesBoard *board)
{
  const GArray *spine = lay->piece->spine;
  g_autofree gboolean *taken = g_new0 (gboolean, spine->len);

  taken[0] = taken[spine->len - 1] = TRUE;
  for (guint count = 2; count < MOST_FIXES; count++)
    taken[find_bend (spine, taken)] = TRUE;
  for (guint i = 0; i < lay->piece->bridges->len; i++)
    add_fix (lay->crossings, board, lay->piece->bridges, i, 1);
  for (guint i = 0; i < lay->piece->fords->len; i++)
    add_fix (lay->crossings, board, lay->piece->fords, i, 1);
  lay->frame.width = lay->piece->width;
  for (guint i = 0; i < spine->len; i++)
    {
      if (i > 0)
        lay->frame.length +=
            acies_point_distance (acies_path_at (spine, i - 1), acies_path_at (spine, i));
      if (taken[i])
        add_fix (lay->fixes, board, spine, i, 1);
    }
}

static void
lay_clear (AciesLay *lay)
{
  g_array_unref (lay->fixes);
  g_array_unref (lay->crossings);
}

GArray *
acies_board_measure (const AciesBoard *board)
{
  GArray *lays = g_array_new (FALSE, FALSE, sizeof (AciesLay));

  g_array_set_clear_func (lays, (GDestroyNotify) lay_clear);
  for (guint i = 0; i < board->pieces->len; i++)
    {
      const AciesPiece *piece = board->pieces->pdata[i];
      if (piece->outline->len < 3)
        continue;

      AciesLay lay = { piece, lays->len + 1, .fixes = g_array_new (FALSE, FALSE, sizeof (AciesFix)),
                       .crossings = g_array_new (FALSE, FALSE, sizeof (AciesFix)) };
      g_autoptr (AciesShape) shape = acies_shape_new (piece->outline);
      if (piece->spine->len >= 2)
        measure_band (&lay, board);
      else
        {
          lay.frame = acies_shape_get_frame (shape);
          add_fix (lay.fixes, board, piece->outline, 0, piece->outline->len);
        }
      g_array_append_val (lays, lay);
    }
  return lays;
}
