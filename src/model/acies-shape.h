#pragma once

#include "model/acies-geometry.h"

/* An area or line to ask questions of. This is the only door to GEOS. A shape belongs to the thread
 * that made it. */
typedef struct _AciesShape AciesShape;

/* Whether @outline has three points or more and does not cross itself. */
gboolean acies_outline_is_valid (const GArray *outline);

AciesShape *acies_shape_new (const GArray *outline);
void acies_shape_free (AciesShape *shape);

/* Zero when @point is inside. */
double acies_shape_distance_to (const AciesShape *shape, AciesPoint point);

/* Between nearest points. */
double acies_shape_distance (const AciesShape *a, const AciesShape *b);

/* Returns: (transfer full): the outline of a band @width wide along @spine, cut off at @within;
 * empty when none of it is inside. */
GArray *acies_outline_new_band (const GArray *spine, double width, AciesBox within);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AciesShape, acies_shape_free)
