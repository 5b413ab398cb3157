#include "setup/checks/acies-checks.h"

#include <glib/gi18n.h>

static void
check_outlines (const AciesCheckContext *context)
{
  const GPtrArray *pieces = context->battle->board->pieces;
  const GPtrArray *features = context->ground->features;
  guint next = 0;

  /* The ground holds the valid pieces, in the same order. */
  for (guint i = 0; i < pieces->len; i++)
    {
      const AciesPiece *piece = pieces->pdata[i];

      if (next < features->len && ((AciesFeature *) features->pdata[next])->piece == piece)
        {
          next++;
          continue;
        }

      g_autofree char *name =
          g_utf8_strdown (acies_game_name_of (context->game, ACIES_KIND_TERRAIN, piece->kind), -1);

      acies_checker_add (&context->terrain, "terrain.outline", piece->id,
                         _ ("The outline of the %s crosses itself or encloses nothing."), name);
    }
}

static gboolean
stands_on (const AciesFeature *top, const AciesFeature *hill)
{
  return top->piece->on_hill && acies_terrain_is_hill (hill->terrain);
}

static void
check_overlap (const AciesCheckContext *context, guint index)
{
  const AciesFeature *feature = context->ground->features->pdata[index];

  for (guint i = 0; i < index && !feature->is_road; i++)
    {
      const AciesFeature *other = context->ground->features->pdata[i];

      if (other->is_road || stands_on (feature, other) || stands_on (other, feature)
          || !acies_shape_overlaps (feature->shape, other->shape))
        continue;

      /* The piece that has been moved is the likelier culprit. */
      gboolean swap = other->piece->adjusted && !feature->piece->adjusted;
      const AciesFeature *culprit = swap ? other : feature;

      acies_checker_add (&context->terrain, "terrain.overlap", culprit->piece->id,
                         _ ("The %s overlaps the %s."), culprit->name,
                         (swap ? feature : other)->name);
      return;
    }
}

void
acies_check_pieces (const AciesCheckContext *context)
{
  check_outlines (context);

  for (guint i = 0; i < context->ground->features->len; i++)
    {
      const AciesFeature *feature = context->ground->features->pdata[i];
      double over =
          acies_box_get_overhang (context->ground->table, acies_shape_get_bounds (feature->shape));

      if (feature->terrain == NULL)
        acies_checker_add (&context->terrain, "terrain.kind", feature->piece->id,
                           _ ("This game has no terrain called “%s”."), feature->piece->kind);

      if (context->battle->scenario.free_terrain)
        continue;
      if (over > ACIES_TOUCHING)
        acies_checker_add (&context->terrain, "terrain.table", feature->piece->id,
                           _ ("The %s reaches %g %s past the table’s edge."), feature->name,
                           acies_length_shown (over), context->game->unit);

      check_overlap (context, i);
    }
}

void
acies_check_areas (const AciesCheckContext *context, AciesAreaLimits limits)
{
  const char *unit = context->game->unit;

  for (guint i = 0; i < context->ground->features->len; i++)
    {
      const AciesFeature *feature = context->ground->features->pdata[i];

      if (!acies_terrain_is_area (feature->terrain))
        continue;

      double across = acies_shape_get_diameter (feature->shape);

      if (across > limits.across + ACIES_TOUCHING)
        acies_checker_add (&context->terrain, "terrain.size", feature->piece->id,
                           _ ("The %s is %g %s across; it must fit in a circle of %g %s."),
                           feature->name, acies_length_shown (across), unit, limits.across, unit);
      else if (!acies_outline_holds_rectangle (feature->piece->outline, limits.length,
                                               limits.width))
        acies_checker_add (&context->terrain, "terrain.size", feature->piece->id,
                           _ ("The %s is too small; it must contain a rectangle of %g × %g %s."),
                           feature->name, limits.width, limits.length, unit);

      if (acies_terrain_is_rectangle (feature->terrain)
          && !acies_shape_is_rectangle (feature->shape))
        acies_checker_add (&context->terrain, "terrain.shape", feature->piece->id,
                           _ ("The %s must be a rectangle."), feature->name);
    }
}
