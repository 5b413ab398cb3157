#pragma once

#include "model/acies-geometry.h"

/* Plane geometry by plain arithmetic, to measure set-ups without the code that made them. Paths are
 * closed outlines. */

AciesBox plane_bounds (const GArray *outline);

/* Zero when they meet, or one is inside the other. */
double plane_distance (const GArray *a, const GArray *b);

/* Of the smallest circle around @outline. */
double plane_diameter (const GArray *outline);

gboolean plane_is_rectangle (const GArray *outline);
gboolean plane_holds_rectangle (const GArray *outline, double length, double width);
