#include "setup/deploy/acies-base-placer.h"

#include <math.h>
#include <string.h>

#include "setup/deploy/acies-bases.h"
#include "setup/deploy/acies-grid.h"
#include "setup/deploy/acies-zones.h"

/* A unit takes the cheapest legal place on a lattice around its wish. Costs are for each of the
 * game's units. */
#define COST_ASIDE 1.1
#define COST_HINDRANCE 1.2
#define COST_OUT_OF_RANGE 1000
#define MOST_STEPS 160

/* Bounds that cross by more than this do so whatever the rounding. */
#define SURELY (3 * ACIES_TOUCHING)

typedef struct
{
  AciesPendingUnit pending;
  double facing;
  const AciesShape *area;
  double cost;
  AciesPoint best;
  AciesBox bounds;  /* Of the unit at its wish. */
  AciesPoint right; /* A step to its right, */
  AciesPoint front; /* and one to its front. */
  gboolean square;  /* It stands square to the table, and so fills its bounds. */
  guint last_box;   /* The box that was last in its way, which is the likeliest to be so again. */
} Search;

typedef struct
{
  const AciesEntry *troop;
  double width;
  double depth;
  GPtrArray *zones;
} Misfit;

static void
misfit_clear (Misfit *misfit)
{
  g_ptr_array_unref (misfit->zones);
}

static GPtrArray *
list_taken (const AciesGame *game, const AciesBattle *battle, guint side)
{
  g_autoptr (GArray) markers = acies_battle_plan_list_markers (&battle->sides[side].plan);
  g_autoptr (GPtrArray) bases = acies_bases_list (game, battle);
  GPtrArray *taken = g_ptr_array_new_with_free_func ((GDestroyNotify) acies_shape_free);

  for (guint i = 0; i < bases->len; i++)
    g_ptr_array_add (taken, acies_shape_new (((AciesBase *) bases->pdata[i])->outline));
  for (guint i = 0; i < markers->len; i++)
    g_ptr_array_add (taken, acies_shape_new_box (g_array_index (markers, AciesBox, i)));
  return taken;
}

AciesBasePlacer *
acies_base_placer_new (const AciesGame *game, AciesBattle *battle, guint side)
{
  AciesBasePlacer placer = { game,
                             battle,
                             side,
                             acies_ground_new (game, battle->board),
                             acies_zones_list_unreserved (game, battle),
                             list_taken (game, battle, side),
                             .boxes = g_array_new (FALSE, FALSE, sizeof (AciesBox)),
                             .misfits = g_array_new (FALSE, FALSE, sizeof (Misfit)) };

  g_array_set_clear_func (placer.misfits, (GDestroyNotify) misfit_clear);
  return g_memdup2 (&placer, sizeof placer);
}

void
acies_base_placer_free (AciesBasePlacer *placer)
{
  acies_ground_free (placer->ground);
  g_ptr_array_unref (placer->zones);
  g_ptr_array_unref (placer->taken);
  g_array_unref (placer->boxes);
  g_array_unref (placer->misfits);
  g_free (placer);
}

void
acies_base_placer_add_pending (const AciesBasePlacer *placer, const AciesBasesToDeploy *to_deploy,
                               GArray *pending_units)
{
  for (guint nth = 0; nth < to_deploy->count; nth += to_deploy->ranks)
    if (acies_battle_find_base (placer->battle, to_deploy->subject, nth) == NULL)
      g_array_append_vals (pending_units, &(AciesPendingUnit){ to_deploy, nth }, 1);
}

static guint
count_ranks (const AciesPendingUnit *pending)
{
  return MIN (pending->to_deploy->ranks, pending->to_deploy->count - pending->nth);
}

double
acies_pending_unit_get_depth (const AciesPendingUnit *pending)
{
  return count_ranks (pending) * pending->to_deploy->depth
         + (pending->rider != NULL ? pending->rider->depth : 0);
}

/* On the table, @back behind the middle of its front. */
static AciesPoint
locate (const AciesPendingUnit *pending, double facing, double back)
{
  return acies_point_rotate ((AciesPoint){ pending->wish.x, pending->wish.y - back },
                             (AciesPoint){ 0 }, facing);
}

AciesShape *
acies_pending_unit_new_shape (const AciesPendingUnit *pending, double facing)
{
  double depth = acies_pending_unit_get_depth (pending);
  g_autoptr (GArray) outline = acies_base_new_outline (locate (pending, facing, depth / 2), facing,
                                                       pending->to_deploy->width, depth);

  return acies_shape_new (outline);
}

double
acies_base_placer_get_cost (const AciesBasePlacer *placer, const AciesBasesToDeploy *to_deploy,
                            const AciesShape *shape)
{
  gboolean is_camp =
      acies_entry_flag (acies_troop_get_category (placer->game, to_deploy->entry), "camp");
  double cost = 0;

  for (guint i = 0; i < placer->taken->len; i++)
    if (acies_shape_overlaps (shape, placer->taken->pdata[i]))
      return G_MAXDOUBLE;
  for (guint i = 0; i < placer->ground->features->len; i++)
    {
      const AciesFeature *feature = placer->ground->features->pdata[i];

      if (!acies_shape_overlaps (shape, feature->shape))
        continue;
      if (acies_feature_bars (placer->game, feature, to_deploy->entry)
          || (is_camp && (feature->is_road || !acies_feature_is_open (feature))))
        return G_MAXDOUBLE;
      cost += COST_HINDRANCE * acies_feature_hinders (placer->game, feature, to_deploy->entry);
    }
  if (placer->leader != NULL
      && acies_shape_distance (shape, placer->leader) > acies_general_get_range (
             placer->game, to_deploy->command->general, to_deploy->entry))
    cost += COST_OUT_OF_RANGE;
  return cost;
}

static gboolean
is_in_the_way (const AciesBasePlacer *placer, Search *search, AciesBox bounds)
{
  const AciesBox *boxes = (const AciesBox *) (gconstpointer) placer->boxes->data;

  for (guint n = 0, i = search->last_box; n < placer->boxes->len;
       n++, i = i + 1 < placer->boxes->len ? i + 1 : 0)
    if (bounds.x0 + SURELY < boxes[i].x1 && boxes[i].x0 + SURELY < bounds.x1
        && bounds.y0 + SURELY < boxes[i].y1 && boxes[i].y0 + SURELY < bounds.y1)
      {
        search->last_box = i;
        return TRUE;
      }
  return FALSE;
}

/* Notes what @shape has run into, so that the next places there are ruled out without geometry. */
static void
note_boxes (AciesBasePlacer *placer, const AciesShape *shape)
{
  for (guint i = 0; i < placer->taken->len; i++)
    {
      AciesBox box = acies_shape_get_bounds (placer->taken->pdata[i]);

      if (acies_box_is_near (box, acies_shape_get_bounds (shape), -SURELY)
          && acies_shape_measure_area (placer->taken->pdata[i], box)
                 > (box.x1 - box.x0) * (box.y1 - box.y0) - ACIES_TOUCHING * ACIES_TOUCHING)
        g_array_append_val (placer->boxes, box);
    }
}

static void
try_place (AciesBasePlacer *placer, Search *search, double aside, double ahead)
{
  double x = aside * search->right.x + ahead * search->front.x;
  double y = aside * search->right.y + ahead * search->front.y;
  AciesBox bounds = { search->bounds.x0 + x, search->bounds.y0 + y, search->bounds.x1 + x,
                      search->bounds.y1 + y };
  AciesBox area = acies_shape_get_bounds (search->area);

  if (bounds.x0 + SURELY < area.x0 || bounds.y0 + SURELY < area.y0 || bounds.x1 - SURELY > area.x1
      || bounds.y1 - SURELY > area.y1 || (search->square && is_in_the_way (placer, search, bounds)))
    return;

  AciesPendingUnit pending = search->pending;
  pending.wish = (AciesPoint){ pending.wish.x + aside, pending.wish.y + ahead };

  g_autoptr (AciesShape) shape = acies_pending_unit_new_shape (&pending, search->facing);
  if (!acies_shape_contains (search->area, shape))
    return;

  double cost = COST_ASIDE * fabs (aside) + fabs (ahead)
                + acies_base_placer_get_cost (placer, pending.to_deploy, shape);
  if (cost < search->cost)
    {
      search->cost = cost;
      search->best = pending.wish;
    }
  else if (cost == G_MAXDOUBLE && search->square)
    note_boxes (placer, shape);
}

/* How far the area reaches from the unit's wish, along @direction or against it. */
static double
measure_reach (const Search *search, AciesPoint direction)
{
  AciesBox area = acies_shape_get_bounds (search->area);
  AciesPoint centre = acies_box_get_centre (search->bounds);

  return fabs (direction.x) * MAX (area.x1 - centre.x, centre.x - area.x0)
         + fabs (direction.y) * MAX (area.y1 - centre.y, centre.y - area.y0);
}

/* Works outward, and stops where the distance alone would cost more than the best so far. */
static void
search_lattice (AciesBasePlacer *placer, Search *search, double pitch, double step)
{
  double reach = search->pending.reach > 0 ? search->pending.reach : G_MAXDOUBLE;
  double most_aside = measure_reach (search, search->right);
  double most_ahead = measure_reach (search, search->front);

  for (int i = 0; i < 2 * ACIES_MOST_FILES; i++)
    for (int j = 0; j < 2 * MOST_STEPS; j++)
      {
        double aside = acies_nth_offset (i) * pitch;
        double ahead = acies_nth_offset (j) * step;

        if (COST_ASIDE * fabs (aside) + fabs (ahead) >= MIN (search->cost, reach)
            || fabs (aside) > most_aside || fabs (ahead) > most_ahead)
          break;
        try_place (placer, search, aside, ahead);
      }
}

const AciesShape *
acies_base_placer_put (AciesBasePlacer *placer, AciesPendingUnit pending, double facing)
{
  AciesShape *shape = acies_pending_unit_new_shape (&pending, facing);

  for (guint rank = 0; rank < count_ranks (&pending); rank++)
    acies_battle_place (placer->battle, pending.to_deploy->subject, pending.nth + rank,
                        locate (&pending, facing, (rank + 0.5) * pending.to_deploy->depth), facing);
  if (pending.rider != NULL)
    acies_battle_place (placer->battle, pending.rider->subject, pending.rider_nth,
                        locate (&pending, facing,
                                acies_pending_unit_get_depth (&pending) - pending.rider->depth / 2),
                        facing);
  g_ptr_array_add (placer->taken, shape);
  return shape;
}

const AciesShape *
acies_base_placer_put_best (AciesBasePlacer *placer, AciesPendingUnit pending, double facing,
                            const AciesShape *area)
{
  /* What is tried must be just what is kept. */
  pending.wish = (AciesPoint){ acies_round (pending.wish.x), acies_round (pending.wish.y) };

  Search search = { pending, facing, area, G_MAXDOUBLE };
  g_autoptr (AciesShape) shape = acies_pending_unit_new_shape (&pending, facing);

  search.bounds = acies_shape_get_bounds (shape);
  search.right = acies_point_rotate ((AciesPoint){ 1, 0 }, (AciesPoint){ 0 }, facing);
  search.front = acies_point_rotate ((AciesPoint){ 0, 1 }, (AciesPoint){ 0 }, facing);
  search.square = fmod (facing, 90) == 0;

  /* Rows of fortifications must stand a base's width apart. */
  gboolean works = acies_troop_is_works (placer->game, pending.to_deploy->entry);

  search_lattice (placer, &search, 1,
                  works ? pending.to_deploy->depth + pending.to_deploy->width : ACIES_GRID_STEP);
  if (search.cost == G_MAXDOUBLE && !works)
    search_lattice (placer, &search, ACIES_GRID_STEP, ACIES_GRID_STEP);
  pending.wish = search.best;
  return search.cost < G_MAXDOUBLE ? acies_base_placer_put (placer, pending, facing) : NULL;
}

gboolean
acies_base_placer_is_full (const AciesBasePlacer *placer, const AciesPendingUnit *pending,
                           const GPtrArray *zones)
{
  for (guint i = 0; i < placer->misfits->len; i++)
    {
      const Misfit *misfit = &g_array_index (placer->misfits, Misfit, i);

      if (misfit->troop == pending->to_deploy->entry && misfit->width == pending->to_deploy->width
          && misfit->depth == acies_pending_unit_get_depth (pending)
          && misfit->zones->len == zones->len
          && memcmp (misfit->zones->pdata, zones->pdata, zones->len * sizeof (gpointer)) == 0)
        return TRUE;
    }
  return FALSE;
}

void
acies_base_placer_set_full (AciesBasePlacer *placer, const AciesPendingUnit *pending,
                            GPtrArray *zones)
{
  Misfit misfit = { pending->to_deploy->entry, pending->to_deploy->width,
                    acies_pending_unit_get_depth (pending), g_ptr_array_ref (zones) };

  g_array_append_val (placer->misfits, misfit);
}
