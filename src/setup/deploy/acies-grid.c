#include "setup/deploy/acies-grid.h"

#include "setup/deploy/acies-bases.h"
#include "setup/deploy/acies-zones.h"

#include <math.h>

/* Lengths that differ by less than this are the same. */
#define EPSILON 0.002

/* What a layout pays for each base's ground. */
#define COST_STEP_BACK 0.45
#define COST_BAD 2.5
#define COST_WORSE 6
#define COST_AHEAD 0.4

static guint64
steps_from (double step)
{
  return step >= ACIES_MOST_STEPS ? 0 : G_MAXUINT64 << (int) MAX (step, 0);
}

/* How far behind the grid's front @box begins and ends. */
static void
get_setback (const AciesGrid *grid, AciesBox box, double *front, double *back)
{
  gboolean defends = grid->role == ACIES_ROLE_DEFENDER;

  *front = defends ? grid->front - box.y1 : box.y0 - grid->front;
  *back = *front + box.y1 - box.y0;
}

static guint64
steps_under (const AciesGrid *grid, AciesBox box)
{
  double front;
  double back;

  get_setback (grid, box, &front, &back);
  return steps_from (floor ((front + EPSILON) / ACIES_GRID_STEP))
         & ~steps_from (ceil ((back - EPSILON) / ACIES_GRID_STEP));
}

/* The bounds of the part of @shape that is in @file, up to the centre line. */
static gboolean
clip_to_file (const AciesGrid *grid, const AciesShape *shape, int file, AciesBox *bounds)
{
  AciesBox box = acies_ground_get_half (grid->ground, grid->role);

  box.x0 = grid->left + file * grid->pitch + EPSILON;
  box.x1 = box.x0 + grid->pitch - 2 * EPSILON;
  return acies_shape_clip (shape, box, bounds);
}

static void
mark_shape (AciesGrid *grid, const AciesShape *shape)
{
  AciesBox part;

  for (int file = 0; file < grid->n_files; file++)
    if (clip_to_file (grid, shape, file, &part))
      grid->taken[file] |= steps_under (grid, part);
}

static void
mark_bases (AciesGrid *grid, const AciesBattle *battle)
{
  g_autoptr (GArray) markers = acies_battle_plan_list_markers (&battle->sides[grid->side].plan);
  g_autoptr (GPtrArray) bases = acies_bases_list (grid->ground->game, battle);

  for (guint i = 0; i < bases->len; i++)
    {
      g_autoptr (AciesShape) shape = acies_shape_new (((AciesBase *) bases->pdata[i])->outline);

      mark_shape (grid, shape);
    }

  /* Troops leave their own markers in view. */
  for (guint i = 0; i < markers->len; i++)
    {
      g_autoptr (AciesShape) shape = acies_shape_new_box (g_array_index (markers, AciesBox, i));

      mark_shape (grid, shape);
    }
}

static AciesBox
get_zone_bounds (const AciesGrid *grid, const AciesEntry *troop)
{
  const AciesZone *zone = acies_zones_find (grid->zones, grid->side, troop);

  return zone != NULL ? acies_path_get_bounds (zone->outline)
                      : acies_ground_get_half (grid->ground, grid->role);
}

AciesGrid *
acies_grid_new (const AciesGame *game, const AciesBattle *battle, guint side)
{
  AciesGrid *grid = g_new0 (AciesGrid, 1);
  double depth;

  grid->ground = acies_ground_new (game, battle->board);
  grid->zones = acies_zones_list (game, battle);
  grid->side = side;
  grid->role = acies_battle_get_role (battle, side);
  grid->footings = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  acies_base_get_size (NULL, &grid->pitch, &depth);

  /* The files fill the zone that all troops share, and run on to the table's sides. */
  AciesBox common = get_zone_bounds (grid, NULL);
  double inner = MIN (floor ((common.x1 - common.x0) / grid->pitch + EPSILON), ACIES_MOST_FILES);
  double outer =
      MIN (floor (common.x0 / grid->pitch + EPSILON), floor ((ACIES_MOST_FILES - inner) / 2));

  grid->n_files = (int) (inner + 2 * outer);
  grid->left = (common.x0 + common.x1 - grid->n_files * grid->pitch) / 2;
  grid->front = grid->role == ACIES_ROLE_DEFENDER ? common.y1 : common.y0;
  for (guint i = 0; i < grid->zones->len; i++)
    {
      const AciesZone *zone = grid->zones->pdata[i];
      AciesBox bounds = acies_path_get_bounds (zone->outline);

      if (zone->side == side)
        grid->front = grid->role == ACIES_ROLE_DEFENDER ? MAX (grid->front, bounds.y1)
                                                        : MIN (grid->front, bounds.y0);
    }

  mark_bases (grid, battle);
  return grid;
}

void
acies_grid_free (AciesGrid *grid)
{
  acies_ground_free (grid->ground);
  g_ptr_array_unref (grid->zones);
  g_hash_table_unref (grid->footings);
  g_free (grid);
}

static void
mark_zone (const AciesGrid *grid, AciesFooting *footing, AciesBox zone)
{
  double front;
  double back;

  get_setback (grid, zone, &front, &back);
  footing->front = (int) ceil ((front - EPSILON) / ACIES_GRID_STEP);
  footing->first_file = (int) MAX (ceil ((zone.x0 - grid->left) / grid->pitch - EPSILON), 0);
  footing->end_file =
      (int) MIN (floor ((zone.x1 - grid->left) / grid->pitch + EPSILON), grid->n_files);

  for (int file = 0; file < grid->n_files; file++)
    footing->barred[file] = file < footing->first_file || file >= footing->end_file
                                ? G_MAXUINT64
                                : ~steps_from (footing->front)
                                      | steps_from (floor ((back + EPSILON) / ACIES_GRID_STEP));
}

static void
mark_feature (const AciesGrid *grid, AciesFooting *footing, const AciesFeature *feature,
              const AciesEntry *troop)
{
  gboolean barred = acies_feature_bars (grid->ground->game, feature, troop);
  int hindrance = acies_feature_hinders (grid->ground->game, feature, troop);
  guint64 *marks = hindrance > 1 ? footing->worse : footing->bad;
  AciesBox part;

  for (int file = footing->first_file; file < footing->end_file && (barred || hindrance > 0);
       file++)
    if (clip_to_file (grid, feature->shape, file, &part))
      {
        double front;
        double back;

        (barred ? footing->barred : marks)[file] |= steps_under (grid, part);
        get_setback (grid, part, &front, &back);
        if (front < footing->front * ACIES_GRID_STEP)
          footing->ahead[file] += hindrance;
      }
}

const AciesFooting *
acies_grid_get_footing (AciesGrid *grid, const AciesEntry *troop)
{
  AciesFooting *footing = g_hash_table_lookup (grid->footings, troop);

  if (footing != NULL)
    return footing;

  footing = g_new0 (AciesFooting, 1);
  acies_base_get_size (troop, &footing->width, &footing->depth);
  footing->length =
      (int) CLAMP (ceil (footing->depth / ACIES_GRID_STEP - EPSILON), 1, ACIES_MOST_STEPS);
  mark_zone (grid, footing, get_zone_bounds (grid, troop));
  for (guint i = 0; i < grid->ground->features->len; i++)
    mark_feature (grid, footing, grid->ground->features->pdata[i], troop);

  g_hash_table_insert (grid->footings, (gpointer) troop, footing);
  return footing;
}

/* The first of @length steps in a row that are not @closed, or −1. */
static int
find_run (guint64 closed, int length)
{
  guint64 starts = ~closed;

  for (int i = 1; i < length; i++)
    starts &= ~closed >> i;

  return starts != 0 ? __builtin_ctzll (starts) : -1;
}

int
acies_footing_find_step (const AciesFooting *footing, const AciesFiles taken, int file, int from,
                         double *cost)
{
  const struct
  {
    guint64 avoided;
    double cost;
  } choices[] = {
    { footing->bad[file] | footing->worse[file], 0 },
    { footing->worse[file], COST_BAD },
    { 0, COST_WORSE },
  };
  guint64 closed = footing->barred[file] | taken[file] | ~steps_from (from);
  int best = -1;

  *cost = G_MAXDOUBLE;
  for (gsize i = 0; i < G_N_ELEMENTS (choices); i++)
    {
      int step = find_run (closed | choices[i].avoided, footing->length);
      double sum =
          choices[i].cost + (step - from) * COST_STEP_BACK + footing->ahead[file] * COST_AHEAD;

      if (step >= 0 && sum < *cost)
        {
          best = step;
          *cost = sum;
        }

      if (choices[i].avoided == 0)
        break;
    }

  return best;
}

void
acies_footing_take (const AciesFooting *footing, AciesFiles taken, AciesGridSpot spot)
{
  taken[spot.file] |= steps_from (spot.step) & ~steps_from (spot.step + footing->length);
}

void
acies_grid_place (AciesGrid *grid, AciesBattle *battle, const AciesFooting *footing,
                  AciesGridSpot spot, AciesId subject, guint nth)
{
  gboolean defends = grid->role == ACIES_ROLE_DEFENDER;
  double setback = spot.step * ACIES_GRID_STEP + footing->depth / 2;
  AciesPoint centre = { grid->left + (spot.file + 0.5) * grid->pitch,
                        defends ? grid->front - setback : grid->front + setback };

  acies_footing_take (footing, grid->taken, spot);
  acies_battle_place (battle, subject, nth, centre, defends ? 0 : 180);
}
