#pragma once

#include "model/acies-basics.h"

/* Provides points, boxes, motions and paths on the board. Lengths are in the game's unit, from the
 * defender's left corner; y grows toward the attacker. Angles are degrees, clockwise from above,
 * with zero toward the attacker's edge. A path is a GArray of AciesPoint; an outline is a closed
 * path that does not repeat its first point. */

/* Things this close count as touching. */
#define ACIES_TOUCHING 0.01

typedef struct
{
  double x;
  double y;
} AciesPoint;

typedef struct
{
  double x0;
  double y0;
  double x1;
  double y1;
} AciesBox;

/* Rounds to the 0.001 that files hold. */
double acies_round (double length);

double acies_point_distance (AciesPoint a, AciesPoint b);
AciesPoint acies_point_rotate (AciesPoint point, AciesPoint pivot, double degrees);

/* The direction of @to as seen from @from, from 0 up to 360. */
double acies_point_bearing (AciesPoint from, AciesPoint to);

/* How sharply a way from @from to @to turns at @by, from 0 to 180. */
double acies_point_get_turn (AciesPoint from, AciesPoint by, AciesPoint to);

GArray *acies_path_new (void);
GArray *acies_path_new_box (AciesBox box);

/* Every call that makes or changes a path rounds its points. */
void acies_path_add (GArray *path, double x, double y);

void acies_path_assign (GArray *path, const GArray *from);

/* A change of size, direction and place. */
typedef struct
{
  AciesPoint pivot;
  double scale;     /* About the pivot, first. */
  double degrees;   /* About the pivot, second. */
  AciesPoint shift; /* Last. */
} AciesMotion;

void acies_path_move (GArray *path, AciesMotion motion);

AciesBox acies_path_get_bounds (const GArray *path);
AciesPoint acies_box_get_centre (AciesBox box);

static inline AciesBox
acies_box_at (AciesPoint point)
{
  return (AciesBox){ point.x, point.y, point.x, point.y };
}

/* Either may leave a box that is inside out, and holds nothing. */
AciesBox acies_box_inset (AciesBox box, double margin);
AciesBox acies_box_intersect (AciesBox a, AciesBox b);

/* How far @inner reaches outside @outer; negative when it is clear of every side. */
double acies_box_get_overhang (AciesBox outer, AciesBox inner);

/* Whether @inner is inside @outer, give or take ACIES_TOUCHING. */
gboolean acies_box_holds (AciesBox outer, AciesBox inner);

/* Whether they come within @distance along both axes. */
static inline gboolean
acies_box_is_near (AciesBox a, AciesBox b, double distance)
{
  return a.x0 - b.x1 <= distance && b.x0 - a.x1 <= distance && a.y0 - b.y1 <= distance
         && b.y0 - a.y1 <= distance;
}

static inline AciesPoint
acies_path_at (const GArray *path, guint index)
{
  return g_array_index (path, AciesPoint, index);
}
