#include "setup/terrain/acies-reach.h"

#include <math.h>

#include "setup/edit/acies-snap.h"
#include "setup/terrain/acies-terrain-site.h"

/* What rounding may have added up to over many small turns. */
#define SLACK 0.05

static gboolean
is_image (const GArray *origin, AciesMotion motion, const GArray *outline, double slack)
{
  g_autoptr (GArray) image = g_array_copy ((GArray *) origin);

  acies_path_move (image, motion);
  for (guint i = 0; i < image->len; i++)
    if (acies_point_distance (acies_path_at (image, i), acies_path_at (outline, i)) > slack)
      return FALSE;
  return TRUE;
}

static double
get_heading (const GArray *outline)
{
  return acies_point_bearing (acies_path_at (outline, 0),
                              acies_path_at (outline, outline->len / 2));
}

AciesAdjustment
acies_reach_measure (AciesReach reach, const GArray *outline)
{
  if (reach.origin->len != outline->len || outline->len < 3)
    return ACIES_ADJUSTMENT_TOO_MUCH;

  AciesPoint from = acies_path_at (reach.origin, 0);
  AciesPoint to = acies_path_at (outline, 0);
  AciesMotion motion = { .scale = 1, .shift = { to.x - from.x, to.y - from.y } };
  double way = acies_point_distance (from, to);

  if (is_image (reach.origin, motion, outline, ACIES_TOUCHING))
    {
      if (way > reach.distance + ACIES_TOUCHING)
        return ACIES_ADJUSTMENT_TOO_MUCH;
      return way > ACIES_TOUCHING ? ACIES_ADJUSTMENT_MOVED : ACIES_ADJUSTMENT_NONE;
    }

  /* The pivot is on the line halfway between a point and its image. */
  double degrees = get_heading (outline) - get_heading (reach.origin);
  double aside = 0.5 / tan (degrees * G_PI / 360);
  AciesPoint pivot = { (from.x + to.x) / 2 + aside * motion.shift.y,
                       (from.y + to.y) / 2 - aside * motion.shift.x };
  g_autoptr (AciesShape) shape = acies_shape_new (reach.origin);

  return reach.turns && isfinite (aside) && acies_shape_distance_to (shape, pivot) <= SLACK
                 && is_image (reach.origin, (AciesMotion){ pivot, 1, degrees }, outline, SLACK)
             ? ACIES_ADJUSTMENT_TURNED
             : ACIES_ADJUSTMENT_TOO_MUCH;
}

GArray *
acies_reach_new_outline (AciesReach reach, AciesBox table)
{
  g_autoptr (AciesShape) shape = acies_shape_new (reach.origin);

  return acies_outline_new_around (shape, reach.distance, table);
}

static gboolean
try_motion (AciesReach reach, const AciesGround *ground, const GArray *start, AciesMotion motion,
            GArray *outline)
{
  g_autoptr (GArray) trial = g_array_copy ((GArray *) start);

  acies_path_move (trial, motion);

  g_autoptr (AciesShape) shape = acies_shape_new (trial);
  if (!acies_box_holds (ground->table, acies_shape_get_bounds (shape))
      || !acies_ground_has_room (ground, shape, 0)
      || acies_reach_measure (reach, trial) == ACIES_ADJUSTMENT_TOO_MUCH)
    return FALSE;

  acies_path_assign (outline, trial);
  return TRUE;
}

/* An angle that is blocked is passed over for the next that is free. */
static gboolean
turn (AciesReach reach, const AciesGround *ground, GArray *outline, AciesMotion motion)
{
  const GArray *start =
      acies_reach_measure (reach, outline) == ACIES_ADJUSTMENT_TURNED ? outline : reach.origin;

  for (int i = 1; i < 360 && fabs (i * motion.degrees) < 360; i++)
    if (try_motion (reach, ground, start, (AciesMotion){ motion.pivot, 1, i * motion.degrees },
                    outline))
      return TRUE;
  return FALSE;
}

static AciesPoint
shorten (AciesPoint shift, double most)
{
  double length = hypot (shift.x, shift.y);

  return length > most ? (AciesPoint){ shift.x * most / length, shift.y * most / length } : shift;
}

gboolean
acies_reach_snap (AciesReach reach, const AciesGround *ground, GArray *outline, AciesMotion motion)
{
  if (motion.degrees != 0)
    return turn (reach, ground, outline, motion);

  AciesBox origin = acies_path_get_bounds (reach.origin);
  AciesPoint from = acies_box_get_centre (origin);
  AciesPoint now = acies_box_get_centre (acies_path_get_bounds (outline));
  AciesPoint wish =
      shorten ((AciesPoint){ now.x + motion.shift.x - from.x, now.y + motion.shift.y - from.y },
               reach.distance);

  for (int i = 0; i < ACIES_N_NUDGES; i++)
    {
      AciesPoint nudge = acies_nth_nudge (i);
      AciesPoint shift =
          shorten ((AciesPoint){ wish.x + nudge.x, wish.y + nudge.y }, reach.distance);

      if (try_motion (
              reach, ground, reach.origin,
              (AciesMotion){ .scale = 1,
                             .shift = acies_box_limit_shift (origin, shift, ground->table) },
              outline))
        return TRUE;
    }
  return FALSE;
}
