#include "model/acies-shape.h"

#define GEOS_USE_ONLY_R_API
#include <geos_c.h>

struct _AciesShape
{
  GEOSGeometry *geometry;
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

/* The outline of the largest area in @geometry. */
static GArray *
outline_of (const GEOSGeometry *geometry)
{
  GArray *outline = acies_path_new ();
  const GEOSGeometry *largest = NULL;
  double most = 0;

  for (int i = 0; geometry != NULL && i < GEOSGetNumGeometries_r (geos (), geometry); i++)
    {
      const GEOSGeometry *part = GEOSGetGeometryN_r (geos (), geometry, i);
      double area = 0;

      GEOSArea_r (geos (), part, &area);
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
  return GEOSisValid_r (geos (), shape->geometry) == 1;
}

AciesShape *
acies_shape_new (const GArray *outline)
{
  if (outline->len < 3)
    return wrap (GEOSGeom_createEmptyPolygon_r (geos ()));

  GEOSGeometry *ring = GEOSGeom_createLinearRing_r (geos (), new_sequence (outline, TRUE));
  return wrap (GEOSGeom_createPolygon_r (geos (), ring, NULL, 0));
}

void
acies_shape_free (AciesShape *shape)
{
  GEOSGeom_destroy_r (geos (), shape->geometry);
  g_free (shape);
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

  GEOSDistance_r (geos (), a->geometry, b->geometry, &distance);
  return distance;
}

GArray *
acies_outline_new_band (const GArray *spine, double width, AciesBox within)
{
  g_return_val_if_fail (spine->len >= 2, NULL);

  g_autoptr (AciesShape) line =
      wrap (GEOSGeom_createLineString_r (geos (), new_sequence (spine, FALSE)));
  g_autoptr (AciesShape) band = wrap (GEOSBufferWithStyle_r (
      geos (), line->geometry, width / 2, 4, GEOSBUF_CAP_SQUARE, GEOSBUF_JOIN_ROUND, 0));
  g_autoptr (AciesShape) cut =
      wrap (GEOSClipByRect_r (geos (), band->geometry, within.x0, within.y0, within.x1, within.y1));

  return outline_of (cut->geometry);
}
