#pragma once

#include "model/acies-geometry.h"

/* Answers geometric questions about areas and lines, through GEOS. */

/* An area or a line. No other file calls GEOS. A shape belongs to the thread that made it. */
typedef struct _AciesShape AciesShape;

/* Whether @outline has three points or more and does not cross itself. */
gboolean acies_outline_is_valid (const GArray *outline);

AciesShape *acies_shape_new (const GArray *outline);
AciesShape *acies_shape_new_line (const GArray *path);
AciesShape *acies_shape_new_box (AciesBox box);

/* All of @outlines that is in @within, and whatever touches that. It is only for
 * acies_shape_contains() as the outer shape, for its bounds, and for measuring its room. */
AciesShape *acies_shape_new_union (const GPtrArray *outlines, AciesBox within);

void acies_shape_free (AciesShape *shape);

AciesBox acies_shape_get_bounds (const AciesShape *shape);

/* Of the smallest circle around it. */
double acies_shape_get_diameter (const AciesShape *shape);

gboolean acies_shape_is_rectangle (const AciesShape *shape);

/* The narrowest rectangle around an area. */
typedef struct
{
  double length;
  double width;
  double turn; /* Of its length, clockwise from the x axis: over −90, and up to 90. */
} AciesFrame;

AciesFrame acies_shape_get_frame (const AciesShape *shape);

/* Zero when @point is inside. */
double acies_shape_distance_to (const AciesShape *shape, AciesPoint point);

/* Between nearest points. */
double acies_shape_distance (const AciesShape *a, const AciesShape *b);

/* Whether they come within @distance. Much quicker than measuring, above all when @b is
 * asked about often. */
gboolean acies_shape_is_near (const AciesShape *a, const AciesShape *b, double distance);

/* Whether two areas do more than touch. */
gboolean acies_shape_overlaps (const AciesShape *a, const AciesShape *b);

gboolean acies_shape_contains (const AciesShape *outer, const AciesShape *inner);

/* The length of @line that is inside @area. */
double acies_shape_measure_inside (const AciesShape *line, const AciesShape *area);

/* The area of the part of @shape that is inside @box. */
double acies_shape_measure_area (const AciesShape *shape, AciesBox box);

/* Returns: whether any of @shape is inside @box. If so, @bounds is set to that part's. */
gboolean acies_shape_clip (const AciesShape *shape, AciesBox box, AciesBox *bounds);

/* The area of a union that is clear of @obstacles, which may be NULL, and at least @width wide. */
double acies_shape_measure_room (const AciesShape *shape, const GPtrArray *obstacles, double width);

/* Whether a way @width wide leads from @from to @to, inside @within and between the shapes in
 * @obstacles. */
gboolean acies_shape_has_passage (const AciesShape *from, const AciesShape *to,
                                  const GPtrArray *obstacles, AciesBox within, double width);

/* Returns: (transfer full): the outline of a band @width wide along @spine, cut off at @within;
 * empty when none of it is inside. */
GArray *acies_outline_new_band (const GArray *spine, double width, AciesBox within);

/* Returns: (transfer full): the outline of all that is within @distance of @shape, in @within. */
GArray *acies_outline_new_around (const AciesShape *shape, double distance, AciesBox within);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AciesShape, acies_shape_free)
