#include "model/acies-shape.h"

#define GEOS_USE_ONLY_R_API
#include <geos_c.h>
#include <math.h>

/* Most questions are settled by the bounds alone, so the rest is made when it is first needed. */
struct _AciesShape
{
  AciesBox bounds;
  GArray *path; /* NULL for a shape that GEOS made. */
  gboolean closed;
  GEOSGeometry *geometry;
  const GEOSPreparedGeometry *prepared;
  GEOSGeometry *core; /* Shrunk by ACIES_TOUCHING. */
};

static void
finish_context (gpointer context)
{
  GEOS_finish_r (context);
}

static GEOSContextHandle_t
geos (void)
{
  static GPrivate context = G_PRIVATE_INIT (finish_context);

  if (g_private_get (&context) == NULL)
    g_private_set (&context, GEOS_init_r ());
  return g_private_get (&context);
}

static AciesShape *
wrap (GEOSGeometry *geometry)
{
  AciesShape *shape = g_new0 (AciesShape, 1);

  shape->geometry = geometry;
  return shape;
}

static GEOSCoordSequence *
new_sequence (const GArray *path, gboolean closed)
{
  guint length = path->len + (closed ? 1 : 0);
  GEOSCoordSequence *sequence = GEOSCoordSeq_create_r (geos (), length, 2);

  for (guint i = 0; i < length; i++)
    {
      AciesPoint point = acies_path_at (path, i < path->len ? i : 0);

      GEOSCoordSeq_setXY_r (geos (), sequence, i, point.x, point.y);
    }
  return sequence;
}

static const GEOSGeometry *
geometry_of (const AciesShape *shape)
{
  AciesShape *cache = (AciesShape *) shape;

  if (shape->geometry != NULL || shape->path == NULL)
    return shape->geometry;

  if (!shape->closed)
    cache->geometry = GEOSGeom_createLineString_r (geos (), new_sequence (shape->path, FALSE));
  else if (shape->path->len < 3)
    cache->geometry = GEOSGeom_createEmptyPolygon_r (geos ());
  else
    cache->geometry = GEOSGeom_createPolygon_r (
        geos (), GEOSGeom_createLinearRing_r (geos (), new_sequence (shape->path, TRUE)), NULL, 0);

  return shape->geometry;
}

static const GEOSGeometry *
core_of (const AciesShape *shape)
{
  if (shape->core == NULL)
    ((AciesShape *) shape)->core = GEOSBuffer_r (geos (), geometry_of (shape), -ACIES_TOUCHING, 1);

  return shape->core;
}

static const GEOSPreparedGeometry *
prepare (const AciesShape *shape)
{
  if (shape->prepared == NULL)
    ((AciesShape *) shape)->prepared = GEOSPrepare_r (geos (), geometry_of (shape));

  return shape->prepared;
}

static gboolean
intersects (const GEOSGeometry *geometry, const AciesShape *shape)
{
  return GEOSPreparedIntersects_r (geos (), prepare (shape), geometry) == 1;
}

static AciesShape *
new_from_path (const GArray *path, gboolean closed)
{
  AciesShape *shape = g_new0 (AciesShape, 1);

  shape->path = g_array_copy ((GArray *) path);
  shape->closed = closed;
  shape->bounds = acies_path_get_bounds (path);
  return shape;
}

static AciesShape *
clip (const AciesShape *shape, AciesBox box)
{
  return wrap (GEOSClipByRect_r (geos (), geometry_of (shape), box.x0, box.y0, box.x1, box.y1));
}

static double
area_of (const GEOSGeometry *geometry)
{
  double area = 0;

  GEOSArea_r (geos (), geometry, &area);
  return area;
}

static double
length_of (const GEOSGeometry *geometry)
{
  double length = 0;

  GEOSLength_r (geos (), geometry, &length);
  return length;
}

/* The outline of the largest area in @exact. GEOS does the rounding, since rounding each point
 * alone can make an outline cross itself. */
static GArray *
outline_of (const GEOSGeometry *exact)
{
  g_autoptr (AciesShape) rounded =
      wrap (exact != NULL ? GEOSGeom_setPrecision_r (geos (), exact, 0.001, 0) : NULL);
  const GEOSGeometry *geometry = rounded->geometry;
  GArray *outline = acies_path_new ();
  const GEOSGeometry *largest = NULL;
  double most = 0;

  for (int i = 0; geometry != NULL && i < GEOSGetNumGeometries_r (geos (), geometry); i++)
    {
      const GEOSGeometry *part = GEOSGetGeometryN_r (geos (), geometry, i);
      double area = area_of (part);

      if (area > most)
        {
          most = area;
          largest = part;
        }
    }
  if (largest == NULL)
    return outline;

  const GEOSCoordSequence *ring =
      GEOSGeom_getCoordSeq_r (geos (), GEOSGetExteriorRing_r (geos (), largest));
  guint length = 0;
  GEOSCoordSeq_getSize_r (geos (), ring, &length);
  for (guint i = 0; i + 1 < length; i++)
    {
      AciesPoint point;

      GEOSCoordSeq_getXY_r (geos (), ring, i, &point.x, &point.y);
      acies_path_add (outline, point.x, point.y);
    }
  return outline;
}

gboolean
acies_outline_is_valid (const GArray *outline)
{
  if (outline->len < 3)
    return FALSE;

  g_autoptr (AciesShape) shape = acies_shape_new (outline);
  return GEOSisValid_r (geos (), geometry_of (shape)) == 1;
}

AciesShape *
acies_shape_new (const GArray *outline)
{
  return new_from_path (outline, TRUE);
}

AciesShape *
acies_shape_new_line (const GArray *path)
{
  g_return_val_if_fail (path->len >= 2, NULL);

  return new_from_path (path, FALSE);
}

AciesShape *
acies_shape_new_box (AciesBox box)
{
  g_autoptr (GArray) outline = acies_path_new_box (box);

  return acies_shape_new (outline);
}

/* Corners stay sharp. A negative @margin shrinks. */
static AciesShape *
swell (const AciesShape *shape, double margin)
{
  return wrap (GEOSBufferWithStyle_r (geos (), geometry_of (shape), margin, 1, GEOSBUF_CAP_FLAT,
                                      GEOSBUF_JOIN_MITRE, 2));
}

AciesShape *
acies_shape_new_union (const GPtrArray *outlines, AciesBox within)
{
  g_autoptr (AciesShape) all = wrap (GEOSGeom_createEmptyPolygon_r (geos ()));
  g_autoptr (AciesShape) frame = acies_shape_new_box (within);

  for (guint i = 0; i < outlines->len; i++)
    {
      g_autoptr (AciesShape) before = all;
      g_autoptr (AciesShape) next = acies_shape_new (outlines->pdata[i]);

      all = wrap (GEOSUnion_r (geos (), before->geometry, geometry_of (next)));
    }

  g_autoptr (AciesShape) cut =
      wrap (GEOSIntersection_r (geos (), all->geometry, geometry_of (frame)));
  AciesShape *shape = swell (cut, ACIES_TOUCHING);
  AciesBox *bounds = &shape->bounds;

  if (GEOSisEmpty_r (geos (), shape->geometry) == 0)
    GEOSGeom_getExtent_r (geos (), shape->geometry, &bounds->x0, &bounds->y0, &bounds->x1,
                          &bounds->y1);
  return shape;
}

double
acies_shape_measure_room (const AciesShape *shape, const GPtrArray *obstacles, double width)
{
  g_autoptr (AciesShape) room = swell (shape, -ACIES_TOUCHING);

  for (guint i = 0; obstacles != NULL && i < obstacles->len; i++)
    {
      g_autoptr (AciesShape) before = room;

      room = wrap (GEOSDifference_r (geos (), before->geometry, geometry_of (obstacles->pdata[i])));
    }

  /* What is too narrow vanishes on shrinking, and does not grow back. */
  double margin = MAX (width / 2 - ACIES_TOUCHING, 0);
  g_autoptr (AciesShape) core = swell (room, -margin);
  g_autoptr (AciesShape) usable = swell (core, margin);
  return area_of (usable->geometry);
}

void
acies_shape_free (AciesShape *shape)
{
  if (shape->prepared != NULL)
    GEOSPreparedGeom_destroy_r (geos (), shape->prepared);
  if (shape->geometry != NULL)
    GEOSGeom_destroy_r (geos (), shape->geometry);
  if (shape->core != NULL)
    GEOSGeom_destroy_r (geos (), shape->core);
  g_clear_pointer (&shape->path, g_array_unref);
  g_free (shape);
}

AciesBox
acies_shape_get_bounds (const AciesShape *shape)
{
  return shape->bounds;
}

double
acies_shape_get_diameter (const AciesShape *shape)
{
  double radius = 0;
  GEOSGeometry *centre = NULL;

  acies_shape_free (
      wrap (GEOSMinimumBoundingCircle_r (geos (), geometry_of (shape), &radius, &centre)));
  acies_shape_free (wrap (centre));
  return 2 * radius;
}

gboolean
acies_shape_is_rectangle (const AciesShape *shape)
{
  g_autoptr (AciesShape) frame =
      wrap (GEOSMinimumRotatedRectangle_r (geos (), geometry_of (shape)));

  return frame->geometry != NULL
         && area_of (frame->geometry) - area_of (shape->geometry)
                <= length_of (shape->geometry) * ACIES_TOUCHING / 2;
}

AciesFrame
acies_shape_get_frame (const AciesShape *shape)
{
  g_autoptr (AciesShape) frame =
      wrap (GEOSMinimumRotatedRectangle_r (geos (), geometry_of (shape)));
  g_autoptr (GArray) corners = outline_of (frame->geometry);

  if (corners->len < 3)
    return (AciesFrame){ 0 };

  AciesPoint corner = acies_path_at (corners, 1);
  double before = acies_point_distance (corner, acies_path_at (corners, 0));
  double after = acies_point_distance (corner, acies_path_at (corners, 2));
  double turn =
      fmod (acies_point_bearing (corner, acies_path_at (corners, before > after ? 0 : 2)), 180)
      - 90;

  return (AciesFrame){ MAX (before, after), MIN (before, after), turn < -89.5 ? turn + 180 : turn };
}

double
acies_shape_distance_to (const AciesShape *shape, AciesPoint point)
{
  g_autoptr (AciesShape) dot = wrap (GEOSGeom_createPointFromXY_r (geos (), point.x, point.y));

  return acies_shape_distance (shape, dot);
}

double
acies_shape_distance (const AciesShape *a, const AciesShape *b)
{
  double distance = G_MAXDOUBLE;

  GEOSDistance_r (geos (), geometry_of (a), geometry_of (b), &distance);
  return distance;
}

gboolean
acies_shape_is_near (const AciesShape *a, const AciesShape *b, double distance)
{
  return acies_box_is_near (a->bounds, b->bounds, distance)
         && (intersects (geometry_of (a), b)
             || (distance > 0
                 && GEOSDistanceWithin_r (geos (), geometry_of (a), geometry_of (b), distance)
                        == 1));
}

gboolean
acies_shape_overlaps (const AciesShape *a, const AciesShape *b)
{
  /* Shrink the simpler of the two. */
  if (a->path->len > b->path->len)
    return acies_shape_overlaps (b, a);

  return acies_box_is_near (a->bounds, b->bounds, -ACIES_TOUCHING)
         && intersects (geometry_of (a), b) && core_of (a) != NULL && intersects (a->core, b);
}

gboolean
acies_shape_contains (const AciesShape *outer, const AciesShape *inner)
{
  return acies_box_holds (outer->bounds, inner->bounds)
         && GEOSPreparedCovers_r (geos (), prepare (outer), geometry_of (inner)) == 1;
}

double
acies_shape_measure_inside (const AciesShape *line, const AciesShape *area)
{
  g_autoptr (AciesShape) inside =
      wrap (GEOSIntersection_r (geos (), geometry_of (line), geometry_of (area)));

  return inside->geometry != NULL ? length_of (inside->geometry) : 0;
}

double
acies_shape_measure_area (const AciesShape *shape, AciesBox box)
{
  g_autoptr (AciesShape) part = clip (shape, box);

  return part->geometry != NULL ? area_of (part->geometry) : 0;
}

gboolean
acies_shape_clip (const AciesShape *shape, AciesBox box, AciesBox *bounds)
{
  if (!acies_box_is_near (shape->bounds, box, 0))
    return FALSE;

  g_autoptr (AciesShape) part = clip (shape, box);

  return part->geometry != NULL && GEOSisEmpty_r (geos (), part->geometry) == 0
         && GEOSGeom_getExtent_r (geos (), part->geometry, &bounds->x0, &bounds->y0, &bounds->x1,
                                  &bounds->y1)
                == 1;
}

gboolean
acies_shape_has_passage (const AciesShape *from, const AciesShape *to, const GPtrArray *obstacles,
                         AciesBox within, double width)
{
  double radius = (width - ACIES_TOUCHING) / 2;
  /* Where the middle of a disc as wide as the passage can go. */
  g_autoptr (AciesShape) room = acies_shape_new_box (acies_box_inset (within, radius));

  for (guint i = 0; i < obstacles->len && geometry_of (room) != NULL; i++)
    {
      g_autoptr (AciesShape) before = room;
      g_autoptr (AciesShape) swollen =
          wrap (GEOSBuffer_r (geos (), geometry_of (obstacles->pdata[i]), radius, 4));

      room = wrap (GEOSDifference_r (geos (), before->geometry, swollen->geometry));
    }

  for (int i = 0;
       geometry_of (room) != NULL && i < GEOSGetNumGeometries_r (geos (), room->geometry); i++)
    {
      const GEOSGeometry *part = GEOSGetGeometryN_r (geos (), room->geometry, i);

      if (GEOSIntersects_r (geos (), part, geometry_of (to)) == 1
          && GEOSDistanceWithin_r (geos (), part, geometry_of (from), radius) == 1)
        return TRUE;
    }

  return FALSE;
}

/* Carries an end that is on the edge of @within well past it, so that a slanting band is cut clean.
 */
static void
overshoot (AciesPoint *end, AciesPoint before, double width, AciesBox within)
{
  double length = acies_point_distance (before, *end);

  if (length > 0 && acies_box_get_overhang (within, acies_box_at (*end)) > -ACIES_TOUCHING)
    *end = (AciesPoint){ end->x + (end->x - before.x) * width / length,
                         end->y + (end->y - before.y) * width / length };
}

GArray *
acies_outline_new_band (const GArray *spine, double width, AciesBox within)
{
  g_return_val_if_fail (spine->len >= 2, NULL);

  g_autoptr (AciesShape) line = acies_shape_new_line (spine);
  guint last = spine->len - 1;

  overshoot (&g_array_index (line->path, AciesPoint, 0), acies_path_at (spine, 1), width, within);
  overshoot (&g_array_index (line->path, AciesPoint, last), acies_path_at (spine, last - 1), width,
             within);

  g_autoptr (AciesShape) band = wrap (GEOSBufferWithStyle_r (
      geos (), geometry_of (line), width / 2, 4, GEOSBUF_CAP_SQUARE, GEOSBUF_JOIN_ROUND, 0));
  g_autoptr (AciesShape) cut = clip (band, within);

  return outline_of (cut->geometry);
}

GArray *
acies_outline_new_around (const AciesShape *shape, double distance, AciesBox within)
{
  g_autoptr (AciesShape) swollen = wrap (GEOSBuffer_r (geos (), geometry_of (shape), distance, 16));
  g_autoptr (AciesShape) cut = swollen->geometry != NULL ? clip (swollen, within) : NULL;

  return outline_of (cut != NULL ? cut->geometry : NULL);
}
