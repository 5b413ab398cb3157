#include "games/plane.h"

#include <math.h>

typedef struct
{
  AciesPoint centre;
  double radius;
} Circle;

static AciesPoint
corner (const GArray *outline, guint index)
{
  return g_array_index (outline, AciesPoint, index % outline->len);
}

static AciesPoint
minus (AciesPoint a, AciesPoint b)
{
  return (AciesPoint){ a.x - b.x, a.y - b.y };
}

static double
dot (AciesPoint a, AciesPoint b)
{
  return a.x * b.x + a.y * b.y;
}

static double
cross (AciesPoint a, AciesPoint b)
{
  return a.x * b.y - a.y * b.x;
}

static double
norm (AciesPoint a)
{
  return sqrt (dot (a, a));
}

AciesBox
plane_bounds (const GArray *outline)
{
  AciesBox box = { G_MAXDOUBLE, G_MAXDOUBLE, -G_MAXDOUBLE, -G_MAXDOUBLE };

  for (guint i = 0; i < outline->len; i++)
    {
      AciesPoint p = corner (outline, i);

      box =
          (AciesBox){ MIN (box.x0, p.x), MIN (box.y0, p.y), MAX (box.x1, p.x), MAX (box.y1, p.y) };
    }
  return box;
}

static gboolean
encloses (const GArray *outline, AciesPoint point)
{
  int winding = 0;

  for (guint i = 0; i < outline->len; i++)
    {
      AciesPoint a = minus (corner (outline, i), point);
      AciesPoint b = minus (corner (outline, i + 1), point);

      winding +=
          (a.y <= 0 && b.y > 0 && cross (a, b) > 0) - (b.y <= 0 && a.y > 0 && cross (a, b) < 0);
    }
  return winding != 0;
}

static gboolean
parts (AciesPoint a, AciesPoint b, AciesPoint c, AciesPoint d)
{
  return cross (minus (b, a), minus (c, a)) * cross (minus (b, a), minus (d, a)) < 0;
}

static gboolean
sides_cross (const GArray *a, const GArray *b)
{
  for (guint i = 0; i < a->len; i++)
    {
      AciesPoint from = corner (a, i);
      AciesPoint to = corner (a, i + 1);

      for (guint j = 0; j < b->len; j++)
        if (parts (from, to, corner (b, j), corner (b, j + 1))
            && parts (corner (b, j), corner (b, j + 1), from, to))
          return TRUE;
    }
  return FALSE;
}

/* From the corners of @corners to the sides of @sides. */
static double
reach (const GArray *corners, const GArray *sides)
{
  double least = G_MAXDOUBLE;

  for (guint i = 0; i < sides->len; i++)
    {
      AciesPoint from = corner (sides, i);
      AciesPoint side = minus (corner (sides, i + 1), from);

      for (guint j = 0; j < corners->len; j++)
        {
          AciesPoint p = minus (corner (corners, j), from);
          double share = dot (p, side) / MAX (dot (side, side), 1e-12);

          share = CLAMP (share, 0, 1);
          p = minus (p, (AciesPoint){ share * side.x, share * side.y });
          least = MIN (least, dot (p, p));
        }
    }
  return sqrt (least);
}

double
plane_distance (const GArray *a, const GArray *b)
{
  if (encloses (a, corner (b, 0)) || encloses (b, corner (a, 0)) || sides_cross (a, b))
    return 0;
  return fmin (reach (a, b), reach (b, a));
}

static gboolean
is_outside (Circle circle, AciesPoint point)
{
  return norm (minus (point, circle.centre)) > circle.radius + 1e-9;
}

static Circle
circle_across (AciesPoint a, AciesPoint b)
{
  return (Circle){ { (a.x + b.x) / 2, (a.y + b.y) / 2 }, norm (minus (a, b)) / 2 };
}

static Circle
circle_through (AciesPoint a, AciesPoint b, AciesPoint c)
{
  AciesPoint u = minus (b, a);
  AciesPoint v = minus (c, a);
  AciesPoint centre = { (v.y * dot (u, u) - u.y * dot (v, v)) / (2 * cross (u, v)),
                        (u.x * dot (v, v) - v.x * dot (u, u)) / (2 * cross (u, v)) };

  return (Circle){ { a.x + centre.x, a.y + centre.y }, norm (centre) };
}

/* The smallest circle around the first @count corners that has @edge on its rim. */
static Circle
circle_touching (const GArray *outline, guint count, AciesPoint edge)
{
  Circle circle = { edge, 0 };

  for (guint i = 0; i < count; i++)
    {
      if (!is_outside (circle, corner (outline, i)))
        continue;
      circle = circle_across (edge, corner (outline, i));
      for (guint j = 0; j < i; j++)
        if (is_outside (circle, corner (outline, j)))
          circle = circle_through (edge, corner (outline, i), corner (outline, j));
    }
  return circle;
}

double
plane_diameter (const GArray *outline)
{
  Circle circle = { corner (outline, 0), 0 };

  for (guint i = 1; i < outline->len; i++)
    if (is_outside (circle, corner (outline, i)))
      circle = circle_touching (outline, i, corner (outline, i));
  return 2 * circle.radius;
}

gboolean
plane_is_rectangle (const GArray *outline)
{
  for (guint i = 0; i < outline->len; i++)
    {
      AciesPoint a = minus (corner (outline, i + 1), corner (outline, i));
      AciesPoint b = minus (corner (outline, i + 2), corner (outline, i + 1));

      if (fabs (dot (a, b)) > 0.002 * norm (a) * norm (b))
        return FALSE;
    }
  return outline->len == 4;
}

static gboolean
holds_at (const GArray *outline, GArray *trial, AciesPoint centre, AciesPoint along,
          AciesPoint across)
{
  for (guint i = 0; i < 4; i++)
    {
      double u = i < 2 ? 1 : -1;
      double v = i == 1 || i == 2 ? 1 : -1;
      AciesPoint point = { centre.x + u * along.x + v * across.x,
                           centre.y + u * along.y + v * across.y };

      if (!encloses (outline, point))
        return FALSE;
      g_array_index (trial, AciesPoint, i) = point;
    }
  return !sides_cross (trial, outline);
}

/* Tries places on a spiral out from the mean of the corners, and ever finer angles at each. */
gboolean
plane_holds_rectangle (const GArray *outline, double length, double width)
{
  g_autoptr (GArray) trial = g_array_set_size (g_array_new (FALSE, TRUE, sizeof (AciesPoint)), 4);
  AciesPoint mean = { 0 };

  for (guint i = 0; i < outline->len; i++)
    mean = (AciesPoint){ mean.x + corner (outline, i).x / outline->len,
                         mean.y + corner (outline, i).y / outline->len };

  for (int place = 0; place < 1500; place++)
    {
      double out = 0.025 * sqrt (place);
      AciesPoint centre = { mean.x + out * cos (2.4 * place), mean.y + out * sin (2.4 * place) };

      for (int turn = 0; turn < 144; turn++)
        {
          double angle = G_PI * (turn * 89 % 144) / 144;
          AciesPoint unit = { cos (angle) / 2, sin (angle) / 2 };

          if (holds_at (outline, trial, centre, (AciesPoint){ unit.x * length, unit.y * length },
                        (AciesPoint){ -unit.y * width, unit.x * width }))
            return TRUE;
        }
    }
  return FALSE;
}
