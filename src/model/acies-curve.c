#include "model/acies-curve.h"

#include <math.h>

#define CURVE_STEP 0.25
#define MOST_CURVE_POINTS 400

static AciesPoint
mix (AciesPoint a, AciesPoint b, double part)
{
  return (AciesPoint){ a.x + (b.x - a.x) * part, a.y + (b.y - a.y) * part };
}

static AciesPoint
wrapped_at (const GArray *path, guint index)
{
  return acies_path_at (path, index % path->len);
}

static AciesPoint
project (AciesPoint point, AciesPoint a, AciesPoint b)
{
  double square = (b.x - a.x) * (b.x - a.x) + (b.y - a.y) * (b.y - a.y);
  double along = (point.x - a.x) * (b.x - a.x) + (point.y - a.y) * (b.y - a.y);

  return square > 0 ? mix (a, b, CLAMP (along / square, 0, 1)) : a;
}

AciesPathFoot
acies_path_find_foot (const GArray *path, gboolean closed, AciesPoint point)
{
  AciesPathFoot best = { .distance = G_MAXDOUBLE };

  for (guint i = 0; i + (closed ? 0 : 1) < path->len; i++)
    {
      AciesPoint a = acies_path_at (path, i);
      AciesPoint b = wrapped_at (path, i + 1);
      AciesPoint at = project (point, a, b);
      double distance = acies_point_distance (point, at);

      if (distance < best.distance)
        best = (AciesPathFoot){ i, at, distance, acies_point_bearing (a, b) };
    }
  return best;
}

/* Douglas and Peucker's method. Returns: the knot between @first and @last, or zero for none. */
static guint
find_farthest (const GArray *path, guint first, guint last, double tolerance)
{
  guint farthest = 0;

  for (guint i = first + 1; i < last; i++)
    {
      AciesPoint point = acies_path_at (path, i);
      double distance = acies_point_distance (
          point, project (point, acies_path_at (path, first), wrapped_at (path, last)));

      if (distance > tolerance)
        {
          tolerance = distance;
          farthest = i;
        }
    }
  return farthest;
}

GArray *
acies_path_find_knots (const GArray *path, gboolean closed, double tolerance)
{
  g_return_val_if_fail (path->len >= 2, NULL);

  GArray *knots = g_array_new (FALSE, FALSE, sizeof (guint));

  g_array_append_vals (knots, (guint[]){ 0, closed ? path->len : path->len - 1 }, 2);
  for (guint i = 1; i < knots->len;)
    {
      guint knot = find_farthest (path, g_array_index (knots, guint, i - 1),
                                  g_array_index (knots, guint, i), tolerance);

      if (knot != 0)
        g_array_insert_val (knots, i, knot);
      else
        i++;
    }
  return g_array_set_size (knots, knots->len - (closed ? 1 : 0));
}

GArray *
acies_path_new_simplified (const GArray *path, gboolean closed, double tolerance)
{
  g_autoptr (GArray) knots = acies_path_find_knots (path, closed, tolerance);
  GArray *simple = acies_path_new ();

  for (guint i = 0; i < knots->len; i++)
    g_array_append_val (simple, g_array_index (path, AciesPoint, g_array_index (knots, guint, i)));
  return simple;
}

/* A curve passes a knot parallel to the line between its neighbours. */
static double
get_heading (const GArray *knots, gboolean closed, guint index)
{
  guint before = closed ? index + knots->len - 1 : MAX (index, 1) - 1;
  guint after = closed ? index + 1 : MIN (index + 1, knots->len - 1);

  return acies_point_bearing (wrapped_at (knots, before), wrapped_at (knots, after));
}

GArray *
acies_path_new_curve (const GArray *knots, gboolean closed)
{
  if (knots->len < 3)
    return g_array_copy ((GArray *) knots);

  GArray *curve = acies_path_new ();
  guint most = MAX (1, MOST_CURVE_POINTS / knots->len);

  for (guint i = 0; i + (closed ? 0 : 1) < knots->len; i++)
    {
      AciesPoint a = acies_path_at (knots, i);
      AciesPoint d = wrapped_at (knots, i + 1);
      double length = acies_point_distance (a, d);
      AciesPoint b = acies_point_advance (a, get_heading (knots, closed, i), length / 3);
      AciesPoint c = acies_point_advance (d, get_heading (knots, closed, i + 1), -length / 3);
      guint steps = MIN (most, (guint) ceil (length / CURVE_STEP));

      for (guint step = 0; step < steps; step++)
        {
          double t = (double) step / steps;
          AciesPoint middle = mix (b, c, t);
          AciesPoint at = mix (mix (mix (a, b, t), middle, t), mix (middle, mix (c, d, t), t), t);

          acies_path_add (curve, at.x, at.y);
        }
    }
  if (!closed)
    g_array_append_val (curve, g_array_index (knots, AciesPoint, knots->len - 1));
  return curve;
}

static void
shift_point (GArray *path, guint index, AciesPoint shift, double part)
{
  AciesPoint *point = &g_array_index (path, AciesPoint, index % path->len);

  *point = (AciesPoint){ acies_round (point->x + shift.x * part),
                         acies_round (point->y + shift.y * part) };
}

void
acies_path_pull (GArray *path, gboolean closed, const GArray *knots, guint index, AciesPoint shift)
{
  guint ahead = closed ? path->len / 2 : path->len - 1 - index;
  guint behind = closed ? path->len / 2 : index;

  for (guint i = 0; i < knots->len; i++)
    {
      guint gap = (g_array_index (knots, guint, i) + path->len - index) % path->len;

      if (gap > 0)
        {
          ahead = MIN (ahead, gap);
          behind = MIN (behind, path->len - gap);
        }
    }
  shift_point (path, index, shift, 1);
  for (guint i = 1; i < ahead; i++)
    shift_point (path, index + i, shift, (1 + cos (G_PI * i / ahead)) / 2);
  for (guint i = 1; i < behind; i++)
    shift_point (path, index + path->len - i, shift, (1 + cos (G_PI * i / behind)) / 2);
}

AciesPoint
acies_point_stretch (AciesPoint point, AciesBox from, AciesBox to)
{
  double across = from.x1 > from.x0 ? (point.x - from.x0) / (from.x1 - from.x0) : 0.5;
  double up = from.y1 > from.y0 ? (point.y - from.y0) / (from.y1 - from.y0) : 0.5;

  return (AciesPoint){ acies_round (to.x0 + (to.x1 - to.x0) * across),
                       acies_round (to.y0 + (to.y1 - to.y0) * up) };
}

void
acies_path_stretch (GArray *path, AciesBox from, AciesBox to)
{
  for (guint i = 0; i < path->len; i++)
    g_array_index (path, AciesPoint, i) = acies_point_stretch (acies_path_at (path, i), from, to);
}

AciesPoint
acies_point_advance (AciesPoint point, double bearing, double distance)
{
  return acies_point_rotate ((AciesPoint){ point.x, point.y + distance }, point, bearing);
}
