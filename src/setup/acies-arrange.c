#include "setup/acies-arrange.h"

#include <math.h>

#include "model/acies-shape.h"
#include "setup/acies-bases.h"

#define LEAST_SIZE 0.5
#define MOST_SIZE 60

static gboolean
has_id (const GArray *ids, AciesId id)
{
  for (guint i = 0; i < ids->len; i++)
    if (g_array_index (ids, AciesId, i) == id)
      return TRUE;
  return FALSE;
}

static void
thing_clear (AciesThing *thing)
{
  g_array_unref (thing->outline);
}

static void
add_thing (GArray *things, const GArray *ids, AciesId id, GArray *outline)
{
  if (outline->len > 0 && (ids == NULL || has_id (ids, id)))
    g_array_append_vals (things, &(AciesThing){ id, g_array_ref (outline) }, 1);
}

GArray *
acies_things_list (const AciesGame *game, const AciesBattle *battle, AciesLayer layer,
                   const GArray *ids)
{
  GArray *things = g_array_new (FALSE, FALSE, sizeof (AciesThing));

  g_array_set_clear_func (things, (GDestroyNotify) thing_clear);
  if (layer == ACIES_LAYER_TERRAIN)
    {
      for (guint i = 0; i < battle->board->pieces->len; i++)
        {
          const AciesPiece *piece = battle->board->pieces->pdata[i];

          add_thing (things, ids, piece->id, piece->outline);
        }
      return things;
    }

  g_autoptr (GPtrArray) bases = acies_bases_list (game, battle);
  for (guint i = 0; i < bases->len; i++)
    {
      const AciesBase *base = bases->pdata[i];

      add_thing (things, ids, base->placement->id, base->outline);
    }
  return things;
}

AciesId
acies_things_find (const GArray *things, AciesPoint point, double reach)
{
  AciesId found = 0;

  for (guint i = 0; i < things->len; i++)
    {
      const AciesThing *thing = &g_array_index (things, AciesThing, i);
      g_autoptr (AciesShape) shape = acies_shape_new (thing->outline);
      double distance = acies_shape_distance_to (shape, point);

      if (distance <= reach)
        {
          reach = distance;
          found = thing->id;
        }
    }
  return found;
}

GArray *
acies_things_find_within (const GArray *things, AciesBox box)
{
  GArray *ids = g_array_new (FALSE, FALSE, sizeof (AciesId));

  for (guint i = 0; i < things->len; i++)
    {
      const AciesThing *thing = &g_array_index (things, AciesThing, i);

      if (acies_box_holds (box, acies_path_get_bounds (thing->outline)))
        g_array_append_val (ids, thing->id);
    }
  return ids;
}

AciesBox
acies_things_get_bounds (const GArray *things)
{
  g_autoptr (GArray) points = acies_path_new ();

  for (guint i = 0; i < things->len; i++)
    {
      const GArray *outline = g_array_index (things, AciesThing, i).outline;

      g_array_append_vals (points, outline->data, outline->len);
    }
  return acies_path_get_bounds (points);
}

double
acies_arrange_limit_scale (AciesBox bounds, double scale)
{
  double size = MAX (ACIES_TOUCHING, MAX (bounds.x1 - bounds.x0, bounds.y1 - bounds.y0));

  return CLAMP (scale, MIN (1, LEAST_SIZE / size), MAX (1, MOST_SIZE / size));
}

static void
move_placement (AciesPlacement *placement, AciesMotion motion)
{
  AciesPoint turned = acies_point_rotate (placement->centre, motion.pivot, motion.degrees);

  placement->centre.x = acies_round (turned.x + motion.shift.x);
  placement->centre.y = acies_round (turned.y + motion.shift.y);
  placement->facing =
      fmod (acies_round (fmod (placement->facing + motion.degrees, 360) + 360), 360);
}

void
acies_arrange_move (AciesBattle *battle, const GArray *ids, AciesMotion motion)
{
  const AciesBoard *board = battle->board;

  motion.shift.x = CLAMP (motion.shift.x, -motion.pivot.x, board->width - motion.pivot.x);
  motion.shift.y = CLAMP (motion.shift.y, -motion.pivot.y, board->depth - motion.pivot.y);
  for (guint i = 0; i < ids->len; i++)
    {
      AciesPiece *piece = acies_board_find_piece (board, g_array_index (ids, AciesId, i));
      AciesPlacement *placement =
          acies_battle_find_placement (battle, g_array_index (ids, AciesId, i));

      if (piece != NULL)
        acies_piece_move (piece, motion);
      if (placement != NULL)
        move_placement (placement, motion);
    }
}

void
acies_arrange_remove (AciesBattle *battle, const GArray *ids)
{
  for (guint i = 0; i < ids->len; i++)
    {
      AciesId id = g_array_index (ids, AciesId, i);

      g_ptr_array_remove (battle->board->pieces, acies_board_find_piece (battle->board, id));
      g_ptr_array_remove (battle->placements, acies_battle_find_placement (battle, id));
    }
}
