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
  AciesSeat seat;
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

AciesField *
acies_field_new (const AciesGame *game, AciesBattle *battle, guint side)
{
  AciesField field = { game,
                       battle,
                       side,
                       acies_ground_new (game, battle->board),
                       acies_zones_list_unreserved (game, battle),
                       list_taken (game, battle, side),
                       .boxes = g_array_new (FALSE, FALSE, sizeof (AciesBox)),
                       .misfits = g_array_new (FALSE, FALSE, sizeof (Misfit)) };

  g_array_set_clear_func (field.misfits, (GDestroyNotify) misfit_clear);
  return g_memdup2 (&field, sizeof field);
}

void
acies_field_free (AciesField *field)
{
  acies_ground_free (field->ground);
  g_ptr_array_unref (field->zones);
  g_ptr_array_unref (field->taken);
  g_array_unref (field->boxes);
  g_array_unref (field->misfits);
  g_free (field);
}

void
acies_field_add_seats (const AciesField *field, const AciesDue *due, GArray *seats)
{
  for (guint nth = 0; nth < due->count; nth += due->ranks)
    if (acies_battle_find_base (field->battle, due->subject, nth) == NULL)
      g_array_append_vals (seats, &(AciesSeat){ due, nth }, 1);
}

static guint
count_ranks (const AciesSeat *seat)
{
  return MIN (seat->due->ranks, seat->due->count - seat->nth);
}

double
acies_seat_get_depth (const AciesSeat *seat)
{
  return count_ranks (seat) * seat->due->depth + (seat->rider != NULL ? seat->rider->depth : 0);
}

/* On the table, @back behind the middle of its front. */
static AciesPoint
locate (const AciesSeat *seat, double facing, double back)
{
  return acies_point_rotate ((AciesPoint){ seat->wish.x, seat->wish.y - back }, (AciesPoint){ 0 },
                             facing);
}

AciesShape *
acies_seat_new_shape (const AciesSeat *seat, double facing)
{
  double depth = acies_seat_get_depth (seat);
  g_autoptr (GArray) outline =
      acies_base_new_outline (locate (seat, facing, depth / 2), facing, seat->due->width, depth);

  return acies_shape_new (outline);
}

double
acies_field_price (const AciesField *field, const AciesDue *due, const AciesShape *shape)
{
  gboolean is_camp = acies_entry_flag (acies_troop_get_category (field->game, due->entry), "camp");
  double cost = 0;

  for (guint i = 0; i < field->taken->len; i++)
    if (acies_shape_overlaps (shape, field->taken->pdata[i]))
      return G_MAXDOUBLE;
  for (guint i = 0; i < field->ground->features->len; i++)
    {
      const AciesFeature *feature = field->ground->features->pdata[i];

      if (!acies_shape_overlaps (shape, feature->shape))
        continue;
      if (acies_feature_bars (field->game, feature, due->entry)
          || (is_camp && (feature->is_road || !acies_feature_is_open (feature))))
        return G_MAXDOUBLE;
      cost += COST_HINDRANCE * acies_feature_hinders (field->game, feature, due->entry);
    }
  if (field->leader != NULL
      && acies_shape_distance (shape, field->leader)
             > acies_general_get_range (field->game, due->command->general, due->entry))
    cost += COST_OUT_OF_RANGE;
  return cost;
}

static gboolean
is_in_the_way (const AciesField *field, Search *search, AciesBox bounds)
{
  const AciesBox *boxes = (const AciesBox *) (gconstpointer) field->boxes->data;

  for (guint n = 0, i = search->last_box; n < field->boxes->len;
       n++, i = i + 1 < field->boxes->len ? i + 1 : 0)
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
note_boxes (AciesField *field, const AciesShape *shape)
{
  for (guint i = 0; i < field->taken->len; i++)
    {
      AciesBox box = acies_shape_get_bounds (field->taken->pdata[i]);

      if (acies_box_is_near (box, acies_shape_get_bounds (shape), -SURELY)
          && acies_shape_measure_area (field->taken->pdata[i], box)
                 > (box.x1 - box.x0) * (box.y1 - box.y0) - ACIES_TOUCHING * ACIES_TOUCHING)
        g_array_append_val (field->boxes, box);
    }
}

static void
try_place (AciesField *field, Search *search, double aside, double ahead)
{
  double x = aside * search->right.x + ahead * search->front.x;
  double y = aside * search->right.y + ahead * search->front.y;
  AciesBox bounds = { search->bounds.x0 + x, search->bounds.y0 + y, search->bounds.x1 + x,
                      search->bounds.y1 + y };
  AciesBox area = acies_shape_get_bounds (search->area);

  if (bounds.x0 + SURELY < area.x0 || bounds.y0 + SURELY < area.y0 || bounds.x1 - SURELY > area.x1
      || bounds.y1 - SURELY > area.y1 || (search->square && is_in_the_way (field, search, bounds)))
    return;

  AciesSeat seat = search->seat;
  seat.wish = (AciesPoint){ seat.wish.x + aside, seat.wish.y + ahead };

  g_autoptr (AciesShape) shape = acies_seat_new_shape (&seat, search->facing);
  if (!acies_shape_contains (search->area, shape))
    return;

  double cost =
      COST_ASIDE * fabs (aside) + fabs (ahead) + acies_field_price (field, seat.due, shape);
  if (cost < search->cost)
    {
      search->cost = cost;
      search->best = seat.wish;
    }
  else if (cost == G_MAXDOUBLE && search->square)
    note_boxes (field, shape);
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
search_lattice (AciesField *field, Search *search, double pitch, double step)
{
  double reach = search->seat.reach > 0 ? search->seat.reach : G_MAXDOUBLE;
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
        try_place (field, search, aside, ahead);
      }
}

const AciesShape *
acies_field_put (AciesField *field, AciesSeat seat, double facing)
{
  AciesShape *shape = acies_seat_new_shape (&seat, facing);

  for (guint rank = 0; rank < count_ranks (&seat); rank++)
    acies_battle_place (field->battle, seat.due->subject, seat.nth + rank,
                        locate (&seat, facing, (rank + 0.5) * seat.due->depth), facing);
  if (seat.rider != NULL)
    acies_battle_place (
        field->battle, seat.rider->subject, seat.rider_nth,
        locate (&seat, facing, acies_seat_get_depth (&seat) - seat.rider->depth / 2), facing);
  g_ptr_array_add (field->taken, shape);
  return shape;
}

const AciesShape *
acies_field_seat (AciesField *field, AciesSeat seat, double facing, const AciesShape *area)
{
  /* What is tried must be just what is kept. */
  seat.wish = (AciesPoint){ acies_round (seat.wish.x), acies_round (seat.wish.y) };

  Search search = { seat, facing, area, G_MAXDOUBLE };
  g_autoptr (AciesShape) shape = acies_seat_new_shape (&seat, facing);

  search.bounds = acies_shape_get_bounds (shape);
  search.right = acies_point_rotate ((AciesPoint){ 1, 0 }, (AciesPoint){ 0 }, facing);
  search.front = acies_point_rotate ((AciesPoint){ 0, 1 }, (AciesPoint){ 0 }, facing);
  search.square = fmod (facing, 90) == 0;

  /* Rows of fortifications must stand a base's width apart. */
  gboolean works = acies_troop_is_works (field->game, seat.due->entry);

  search_lattice (field, &search, 1, works ? seat.due->depth + seat.due->width : ACIES_GRID_STEP);
  if (search.cost == G_MAXDOUBLE && !works)
    search_lattice (field, &search, ACIES_GRID_STEP, ACIES_GRID_STEP);
  seat.wish = search.best;
  return search.cost < G_MAXDOUBLE ? acies_field_put (field, seat, facing) : NULL;
}

gboolean
acies_field_is_full (const AciesField *field, const AciesSeat *seat, const GPtrArray *zones)
{
  for (guint i = 0; i < field->misfits->len; i++)
    {
      const Misfit *misfit = &g_array_index (field->misfits, Misfit, i);

      if (misfit->troop == seat->due->entry && misfit->width == seat->due->width
          && misfit->depth == acies_seat_get_depth (seat) && misfit->zones->len == zones->len
          && memcmp (misfit->zones->pdata, zones->pdata, zones->len * sizeof (gpointer)) == 0)
        return TRUE;
    }
  return FALSE;
}

void
acies_field_set_full (AciesField *field, const AciesSeat *seat, GPtrArray *zones)
{
  Misfit misfit = { seat->due->entry, seat->due->width, acies_seat_get_depth (seat),
                    g_ptr_array_ref (zones) };

  g_array_append_val (field->misfits, misfit);
}
