#include "setup/edit/acies-snap.h"

#include <math.h>

#include "model/acies-ids.h"
#include "setup/checks/acies-checks.h"
#include "setup/deploy/acies-zones.h"

/* Bases move in steps of this, so that a line stays dressed. */
#define PACE 0.25

#define GOLDEN_ANGLE 2.39996

AciesPoint
acies_nth_nudge (int nth)
{
  double out = 0.12 * sqrt (nth) + 0.006 * nth;

  return (AciesPoint){ out * cos (GOLDEN_ANGLE * nth), out * sin (GOLDEN_ANGLE * nth) };
}

AciesPoint
acies_box_limit_shift (AciesBox bounds, AciesPoint shift, AciesBox room)
{
  return (AciesPoint){ fmax (fmin (shift.x, room.x1 - bounds.x1), room.x0 - bounds.x0),
                       fmax (fmin (shift.y, room.y1 - bounds.y1), room.y0 - bounds.y0) };
}

static gboolean
is_moving (const AciesCheckContext *context, const GArray *ids, guint index)
{
  return acies_ids_contain (ids, ((AciesBase *) context->bases->pdata[index])->placement->id);
}

/* The shifts that keep every moving base in @room and its zone. */
static AciesBox
find_play (const AciesCheckContext *context, const GArray *ids, AciesBox room)
{
  g_autoptr (GPtrArray) zones = acies_zones_list (context->game, context->battle);
  AciesBox play = acies_box_inset ((AciesBox){ 0 }, -2 * ACIES_MAX_LENGTH);

  for (guint i = 0; i < context->bases->len; i++)
    {
      const AciesBase *base = context->bases->pdata[i];
      const AciesZone *zone = acies_zones_find (zones, base->side, base->entry);
      AciesBox at = acies_path_get_bounds (base->outline);
      AciesBox own =
          zone != NULL ? acies_box_intersect (room, acies_path_get_bounds (zone->outline)) : room;

      if (is_moving (context, ids, i))
        play = acies_box_intersect (
            play, (AciesBox){ own.x0 - at.x0, own.y0 - at.y0, own.x1 - at.x1, own.y1 - at.y1 });
    }
  return play;
}

/* The game's own zones are boxes, which the play has allowed for. */
static gboolean
is_in_drawn_zone (const AciesCheckContext *context, const AciesBase *base, const AciesShape *shape)
{
  g_autoptr (GPtrArray) zones = acies_zones_list (context->game, context->battle);

  if (acies_zones_find (zones, base->side, base->entry) != NULL)
    return TRUE;

  g_autoptr (GPtrArray) open =
      acies_zones_list_open (zones, base->side, base->command, base->entry);
  return acies_zones_hold (open, context->battle->board, shape);
}

static gboolean
can_stand (const AciesCheckContext *context, const GArray *ids, const AciesBase *base,
           AciesPoint shift, AciesStandFunc stand)
{
  g_autoptr (GArray) outline = g_array_copy (base->outline);

  acies_path_move (outline, (AciesMotion){ .scale = 1, .shift = shift });

  g_autoptr (AciesShape) shape = acies_shape_new (outline);
  if (!is_in_drawn_zone (context, base, shape))
    return FALSE;
  for (guint i = 0; i < context->bases->len; i++)
    if (acies_shape_overlaps (shape, context->shapes->pdata[i]) && !is_moving (context, ids, i))
      return FALSE;
  for (guint i = 0; i < context->ground->features->len; i++)
    {
      const AciesFeature *feature = context->ground->features->pdata[i];

      if (acies_shape_overlaps (shape, feature->shape)
          && acies_feature_bars (context->game, feature, base->entry))
        return FALSE;
    }
  return stand == NULL || stand (context->ground, shape);
}

static gboolean
can_shift (const AciesCheckContext *context, const GArray *ids, AciesPoint shift,
           AciesStandFunc stand)
{
  for (guint i = 0; i < context->bases->len; i++)
    if (is_moving (context, ids, i)
        && !can_stand (context, ids, context->bases->pdata[i], shift, stand))
      return FALSE;
  return TRUE;
}

static void
shift_bases (AciesBattle *battle, const GArray *ids, AciesPoint shift)
{
  for (guint i = 0; i < battle->placements->len; i++)
    {
      AciesPlacement *placement = battle->placements->pdata[i];

      if (acies_ids_contain (ids, placement->id))
        placement->centre = (AciesPoint){ acies_round (placement->centre.x + shift.x),
                                          acies_round (placement->centre.y + shift.y) };
    }
}

gboolean
acies_bases_snap (const AciesGame *game, AciesBattle *battle, const GArray *ids, AciesPoint shift,
                  AciesBox room, AciesStandFunc stand)
{
  g_autoptr (AciesCheckContext) context = acies_check_context_new (game, battle, NULL);
  AciesBox play = find_play (context, ids, room);
  AciesPoint wish = acies_box_limit_shift ((AciesBox){ 0 }, shift, play);

  if (ids->len == 0 || play.x0 > play.x1 + ACIES_TOUCHING || play.y0 > play.y1 + ACIES_TOUCHING)
    return FALSE;

  for (int i = 0; i < ACIES_N_NUDGES; i++)
    {
      AciesPoint nudge = acies_nth_nudge (i);
      AciesPoint paced = { PACE * round ((wish.x + nudge.x) / PACE),
                           PACE * round ((wish.y + nudge.y) / PACE) };
      AciesPoint trial = acies_box_limit_shift ((AciesBox){ 0 }, paced, play);

      if (can_shift (context, ids, trial, stand))
        {
          shift_bases (battle, ids, trial);
          return TRUE;
        }
    }
  return FALSE;
}
