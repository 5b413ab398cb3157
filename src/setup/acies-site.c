#include "setup/acies-site.h"

#include <math.h>

/* Kept from a site's inner borders and from other pieces, well clear of ACIES_TOUCHING. */
#define MARGIN 0.05

/* The gap left by sliding up to water: it touches, and rounding cannot make it overlap. */
#define HAIR 0.002

AciesTouch
acies_box_get_touch (AciesBox bounds, AciesBox table)
{
  return (bounds.x0 <= table.x0 + ACIES_TOUCHING ? ACIES_TOUCH_LEFT : 0)
         | (bounds.x1 >= table.x1 - ACIES_TOUCHING ? ACIES_TOUCH_RIGHT : 0)
         | (bounds.y0 <= table.y0 + ACIES_TOUCHING ? ACIES_TOUCH_NEAR : 0)
         | (bounds.y1 >= table.y1 - ACIES_TOUCHING ? ACIES_TOUCH_FAR : 0);
}

gboolean
acies_site_allows (AciesSite site, const AciesGround *ground, const AciesShape *shape)
{
  AciesBox bounds = acies_shape_get_bounds (shape);

  if (!acies_box_holds (site.within, bounds))
    return FALSE;

  if (site.touch == 0 || (site.touch & acies_box_get_touch (bounds, ground->table)) != 0)
    return TRUE;

  for (guint i = 0; (site.touch & ACIES_TOUCH_WATER) != 0 && i < ground->features->len; i++)
    {
      const AciesFeature *feature = ground->features->pdata[i];

      if (feature->is_water && acies_shape_is_near (shape, feature->shape, ACIES_TOUCHING))
        return TRUE;
    }

  return FALSE;
}

gboolean
acies_ground_has_room (const AciesGround *ground, const AciesShape *shape, double gap,
                       const AciesPiece *except)
{
  for (guint i = 0; i < ground->features->len; i++)
    {
      const AciesFeature *feature = ground->features->pdata[i];

      if (feature->piece != except && !feature->is_road
          && acies_shape_is_near (shape, feature->shape, feature->is_water ? HAIR / 4 : gap))
        return FALSE;
    }

  return TRUE;
}

static void
shift_path (GArray *path, double x, double y)
{
  acies_path_move (path, (AciesMotion){ .scale = 1, .shift = { x, y } });
}

/* One of the things that a piece in @site could touch, or zero. */
static AciesTouch
choose_touch (AciesSite site, const AciesGround *ground, GRand *rand)
{
  const AciesFeature *water = acies_ground_find_water (ground);
  AciesTouch possible = acies_box_get_touch (site.within, ground->table);
  AciesTouch chosen = 0;
  int seen = 0;

  if (water != NULL && acies_box_is_near (acies_shape_get_bounds (water->shape), site.within, 0))
    possible |= ACIES_TOUCH_WATER;

  for (guint touch = 1; touch <= ACIES_TOUCH_WATER; touch <<= 1)
    if ((touch & possible & site.touch) != 0 && g_rand_int_range (rand, 0, ++seen) == 0)
      chosen = touch;

  return chosen;
}

/* A piece mostly lies along what it touches, and a rectangle sits square against an edge. */
static double
choose_angle (AciesTouch touch, gboolean rectangle, GRand *rand)
{
  double along = (touch & ACIES_TOUCH_ENDS) != 0 ? 0 : 90;

  if (touch == 0)
    return g_rand_double_range (rand, 0, 360);

  if (g_rand_int_range (rand, 0, 4) == 0)
    along += 90;

  if (rectangle)
    return along;

  along += 180 * g_rand_int_range (rand, 0, 2);
  return along + g_rand_double_range (rand, -25, 25);
}

/* The shift that puts a span at one end of its room, or else anywhere in it; NAN if too long. */
static double
choose_shift (double from, double to, double room_from, double room_to, gboolean at_start,
              gboolean at_end, GRand *rand)
{
  double least = room_from - from;
  double most = room_to - to;

  if (most - least <= 2 * MARGIN)
    return NAN;
  if (at_start)
    return least;
  if (at_end)
    return most;

  return g_rand_double_range (rand, least + MARGIN, most - MARGIN);
}

/* Slides @outline sideways until it touches @water. A step as long as the gap cannot overshoot. */
static gboolean
slide_to (GArray *outline, const AciesShape *water, double direction)
{
  for (int i = 0; i < 10; i++)
    {
      g_autoptr (AciesShape) shape = acies_shape_new (outline);
      double gap = acies_shape_distance (shape, water);

      if (gap <= 2 * HAIR)
        return gap > 0;

      shift_path (outline, direction * (gap - HAIR), 0);
    }

  return FALSE;
}

/* Moves @outline, which lies around the origin, to a random place in @site. */
static gboolean
propose (GArray *outline, AciesSite site, const AciesGround *ground, gboolean rectangle,
         GRand *rand)
{
  AciesTouch touch = choose_touch (site, ground, rand);
  const AciesFeature *water = touch == ACIES_TOUCH_WATER ? acies_ground_find_water (ground) : NULL;
  AciesBox room = site.within;

  /* Start from the side of the water that has more room. */
  if (water != NULL)
    {
      AciesBox wet = acies_shape_get_bounds (water->shape);

      touch = wet.x0 - room.x0 > room.x1 - wet.x1 ? ACIES_TOUCH_LEFT : ACIES_TOUCH_RIGHT;
      room = acies_box_inset (room, MARGIN);
    }

  acies_path_move (outline,
                   (AciesMotion){ .scale = 1, .degrees = choose_angle (touch, rectangle, rand) });

  AciesBox bounds = acies_path_get_bounds (outline);
  double x = choose_shift (bounds.x0, bounds.x1, room.x0, room.x1, touch == ACIES_TOUCH_LEFT,
                           touch == ACIES_TOUCH_RIGHT, rand);
  double y = choose_shift (bounds.y0, bounds.y1, room.y0, room.y1, touch == ACIES_TOUCH_NEAR,
                           touch == ACIES_TOUCH_FAR, rand);

  if (isnan (x) || isnan (y))
    return FALSE;

  shift_path (outline, x, y);
  return water == NULL || slide_to (outline, water->shape, touch == ACIES_TOUCH_LEFT ? 1 : -1);
}

AciesFit
acies_site_fit (AciesSite site, const AciesGround *ground, AciesPiece *piece,
                AciesAreaLimits limits, AciesApproveFunc approve, GRand *rand)
{
  static const struct
  {
    double share; /* Of the size first wished for. */
    double gap;
    int tries;
  } rounds[] = { { 1, 0.6, 8 }, { 0.6, 0.3, 8 }, { 0.3, 0.15, 8 }, { 0, MARGIN, 40 } };
  const AciesEntry *terrain = acies_game_find (ground->game, ACIES_KIND_TERRAIN, piece->kind);
  /* A table less than five pieces wide gets smaller ones. */
  double roominess = MIN (ground->table.x1 / (5 * limits.across), 1);
  double size = g_rand_double_range (rand, 0.6, 1) * roominess * roominess;

  for (gsize i = 0; i < G_N_ELEMENTS (rounds); i++)
    {
      g_autoptr (GArray) pattern =
          acies_outline_new_area (terrain, limits, size * rounds[i].share, rand);

      for (int j = 0; j < rounds[i].tries; j++)
        {
          g_autoptr (GArray) outline = g_array_copy (pattern);

          if (!propose (outline, site, ground, acies_terrain_is_rectangle (terrain), rand))
            continue;

          g_autoptr (AciesShape) shape = acies_shape_new (outline);

          if (acies_site_allows (site, ground, shape)
              && acies_ground_has_room (ground, shape, rounds[i].gap, NULL)
              && (approve == NULL || approve (ground, piece, shape)))
            {
              g_array_unref (piece->outline);
              piece->outline = g_steal_pointer (&outline);
              return i == 0 ? ACIES_FIT_WHOLE : ACIES_FIT_SMALLER;
            }
        }
    }

  return ACIES_FIT_NONE;
}
