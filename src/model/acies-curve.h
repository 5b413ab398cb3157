#pragma once

#include "model/acies-geometry.h"

/* Smooths, simplifies and reshapes paths. Those that are @closed are outlines. */

/* The place on a path that is nearest to a point. */
typedef struct
{
  guint index; /* It lies between this point of the path and the next. */
  AciesPoint at;
  double distance;
  double bearing; /* Of the path there. */
} AciesPathFoot;

/* @path has two points or more. */
AciesPathFoot acies_path_find_foot (const GArray *path, gboolean closed, AciesPoint point);

/* Returns: (transfer full) (element-type guint): in order, the points that keep @path to within
 * @tolerance of itself. */
GArray *acies_path_find_knots (const GArray *path, gboolean closed, double tolerance);

/* Returns: (transfer full): just those points. */
GArray *acies_path_new_simplified (const GArray *path, gboolean closed, double tolerance);

/* Returns: (transfer full): a smooth curve that passes through each of @knots. */
GArray *acies_path_new_curve (const GArray *knots, gboolean closed);

/* Moves the point @index by @shift. The points between it and the @knots on either side follow, the
 * nearest most. */
void acies_path_pull (GArray *path, gboolean closed, const GArray *knots, guint index,
                      AciesPoint shift);

/* Maps @from onto @to. A box that is inside out mirrors. */
AciesPoint acies_point_stretch (AciesPoint point, AciesBox from, AciesBox to);
void acies_path_stretch (GArray *path, AciesBox from, AciesBox to);

/* The point @distance from @point on @bearing. */
AciesPoint acies_point_advance (AciesPoint point, double bearing, double distance);
