#include "setup/acies-zone-lines.h"

#include <math.h>

#include "setup/acies-bases.h"
#include "setup/acies-grid.h"
#include "setup/acies-stations.h"

/* Each base has a wish, which is its place in a regular formation, and takes the cheapest legal
 * place on a lattice around it. Costs are for each of the game's units. */
#define COST_ASIDE 1.1
#define COST_HINDRANCE 1.2
#define COST_OUT_OF_RANGE 1000

#define MOST_STEPS 160

/* Light troops go this far ahead of the line, where their zones let them. */
#define SCREEN_LEAD 2

typedef struct
{
  const AciesGame *game;
  AciesBattle *battle;
  guint side;
  AciesGround *ground;
  GPtrArray *zones;
  GPtrArray *taken;         /* AciesShape: every base and marker. */
  const AciesShape *leader; /* The general of the command in hand, once he stands. */
  guint left_off;
} Field;

/* One base to be placed. */
typedef struct
{
  const AciesDue *due;
  guint nth;
  AciesPoint wish; /* The middle of its front edge, as its zone sees it. */
} Seat;

typedef struct
{
  const Seat *seat;
  const AciesZone *zone;
  const AciesShape *area;
  double cost;
  AciesBox best;
} Search;

static gboolean
has_flag (const Field *field, const AciesDue *due, const char *flag)
{
  return acies_entry_flag (acies_troop_get_category (field->game, due->entry), flag);
}

/* Returns: what standing on @shape costs, or G_MAXDOUBLE where @due may not. */
static double
price_ground (const Field *field, const AciesDue *due, const AciesShape *shape)
{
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
          || (has_flag (field, due, "camp")
              && (feature->is_road || !acies_feature_is_open (feature))))
        return G_MAXDOUBLE;
      cost += COST_HINDRANCE * acies_feature_hinders (field->game, feature, due->entry);
    }
  if (field->leader != NULL
      && acies_shape_distance (shape, field->leader)
             > acies_general_get_range (field->game, due->command->general, due->entry))
    cost += COST_OUT_OF_RANGE;
  return cost;
}

static void
try_place (const Field *field, Search *search, double aside, double ahead)
{
  const AciesDue *due = search->seat->due;
  AciesPoint at = { search->seat->wish.x + aside, search->seat->wish.y + ahead };
  AciesBox box = { at.x - due->width / 2, at.y - due->depth, at.x + due->width / 2, at.y };
  g_autoptr (AciesShape) shape = acies_station_new_shape (search->zone, box);

  if (!acies_shape_contains (search->area, shape))
    return;

  double cost = COST_ASIDE * fabs (aside) + fabs (ahead) + price_ground (field, due, shape);
  if (cost < search->cost)
    {
      search->cost = cost;
      search->best = box;
    }
}

/* Works outward, and stops where the distance alone would cost more than the best so far. */
static void
search_lattice (const Field *field, Search *search, double pitch, double step)
{
  for (int i = 0; i < 2 * ACIES_MOST_FILES; i++)
    for (int j = 0; j < 2 * MOST_STEPS; j++)
      {
        double aside = acies_nth_offset (i) * pitch;
        double ahead = acies_nth_offset (j) * step;

        if (COST_ASIDE * fabs (aside) + fabs (ahead) >= search->cost)
          break;
        try_place (field, search, aside, ahead);
      }
}

/* Returns: (transfer none): the ground that the base now covers; NULL where it found no room. */
static const AciesShape *
take_seat (Field *field, const AciesZone *zone, Seat seat)
{
  const AciesDue *due = seat.due;
  g_autoptr (GPtrArray) open =
      acies_zones_list_open (field->zones, field->side, due->command, due->entry);
  g_autoptr (AciesShape) area = acies_zones_new_area (open, field->battle->board);

  if (open->len == 0)
    return NULL;
  /* Troops that are kept apart from their command form up in a zone of their own. */
  if (!g_ptr_array_find (open, zone, NULL))
    {
      zone = open->pdata[0];

      AciesBox box = acies_station_survey (zone, field->battle->board, due->count);
      seat.wish = (AciesPoint){ box.x0 + floor ((box.x1 - box.x0) / 2) + due->width / 2, box.y1 };
    }

  Search search = { &seat, zone, area, G_MAXDOUBLE };
  /* Rows of fortifications must stand a base's width apart. */
  gboolean works = acies_troop_is_works (field->game, due->entry);
  search_lattice (field, &search, 1, works ? due->depth + due->width : ACIES_GRID_STEP);
  if (search.cost == G_MAXDOUBLE && !works)
    search_lattice (field, &search, ACIES_GRID_STEP, ACIES_GRID_STEP);
  if (search.cost == G_MAXDOUBLE)
    return NULL;

  AciesShape *shape = acies_station_new_shape (zone, search.best);
  acies_battle_place (
      field->battle, due->subject, seat.nth,
      acies_point_rotate (acies_box_get_centre (search.best), (AciesPoint){ 0 }, zone->facing),
      zone->facing);
  g_ptr_array_add (field->taken, shape);
  return shape;
}

static gboolean
is_leader (const Seat *seat)
{
  return seat->due->leads && seat->nth == 0;
}

/* Once one base of a row has found no room, the rest are not tried. */
static void
take_seats (Field *field, const AciesZone *zone, const GArray *seats)
{
  const AciesDue *full = NULL;

  for (guint i = 0; i < seats->len; i++)
    {
      const Seat *seat = &g_array_index (seats, Seat, i);

      if (is_leader (seat) || (seat->due != full && take_seat (field, zone, *seat) != NULL))
        continue;
      full = seat->due;
      field->left_off++;
    }
}

static GArray *
new_seats (void)
{
  return g_array_new (FALSE, FALSE, sizeof (Seat));
}

static void
add_seats (GArray *seats, const Field *field, const AciesDue *due)
{
  for (guint nth = acies_battle_count_placed (field->battle, due->subject); nth < due->count; nth++)
    g_array_append_vals (seats, &(Seat){ due, nth }, 1);
}

/* Wishes @seats into even ranks across @box, from its front. Returns: their depth. */
static double
form_ranks (GArray *seats, AciesBox box)
{
  guint room = (guint) MAX (round (box.x1 - box.x0), 1);
  double depth = 0;

  for (guint first = 0; first < seats->len; first += room)
    {
      guint files = MIN (room, seats->len - first);
      double left = box.x0 + floor ((room - files) / 2.0);
      double deepest = 0;

      for (guint i = 0; i < files; i++)
        {
          Seat *seat = &g_array_index (seats, Seat, first + i);

          seat->wish = (AciesPoint){ left + i + seat->due->width / 2, box.y1 - depth };
          deepest = MAX (deepest, seat->due->depth);
        }
      depth += deepest;
    }
  return depth;
}

/* Whether light troops have ground ahead of the line's, or else need the front of its zone. */
static gboolean
has_own_ground (const Field *field, const AciesStation *station, const AciesDue *due)
{
  g_autoptr (GPtrArray) open =
      acies_zones_list_open (field->zones, field->side, due->command, due->entry);
  AciesBox ahead = station->box;

  ahead.y0 = ahead.y1;
  ahead.y1 += due->depth;

  g_autoptr (AciesShape) shape = acies_station_new_shape (station->zone, ahead);
  return acies_zones_hold (open, field->battle->board, shape);
}

/* A general stands behind a shallow line, and in the midst of a deep one. */
static void
seat_leader (Field *field, const AciesStation *station, const AciesDue *due, GArray *line,
             double depth)
{
  AciesBox box = station->box;
  Seat seat = { due,
                0,
                { box.x0 + floor ((box.x1 - box.x0) / 2) + due->width / 2,
                  box.y1 - (depth > 3 ? floor (depth / 2) : depth + ACIES_GRID_STEP) } };

  /* One who is included trades places with the middle of his line. */
  for (guint i = 0; i < line->len; i++)
    if (is_leader (&g_array_index (line, Seat, i)))
      {
        Seat *middle = &g_array_index (line, Seat, line->len / 2);

        seat.wish = middle->wish;
        middle->wish = g_array_index (line, Seat, i).wish;
      }
  field->leader = take_seat (field, station->zone, seat);
  field->left_off += field->leader == NULL;
}

static void
deploy_command (Field *field, AciesStation station, const GArray *troops, double setback)
{
  g_autoptr (GArray) line = new_seats ();
  g_autoptr (GArray) screen = new_seats ();
  const AciesDue *leader = NULL;

  for (guint i = 0; i < troops->len; i++)
    {
      const AciesDue *due = &g_array_index (troops, AciesDue, i);

      if (due->command != station.command)
        continue;
      if (due->leads && acies_battle_count_placed (field->battle, due->subject) == 0)
        leader = due;
      if (!due->leads || due->subject != station.command->general->id)
        add_seats (has_flag (field, due, "light") && !due->leads ? screen : line, field, due);
    }

  AciesBox front = station.box;
  if (screen->len > 0 && station.zone != NULL
      && has_own_ground (field, &station, g_array_index (screen, Seat, 0).due))
    front.y1 += SCREEN_LEAD;
  else
    front.y1 -= setback;

  double screened = form_ranks (screen, front);
  station.box.y1 = MIN (station.box.y1 - setback, front.y1 - screened);

  double depth = form_ranks (line, station.box);
  if (leader != NULL)
    seat_leader (field, &station, leader, line, depth);
  take_seats (field, station.zone, line);
  take_seats (field, station.zone, screen);
  field->leader = NULL;
}

/* Camps go to the rear of the roomiest zone, and fortifications along its front.
 *
 * Returns: the depth that the fortifications take. */
static double
deploy_train (Field *field, const GArray *troops, gboolean placing)
{
  g_autoptr (GArray) camps = new_seats ();
  g_autoptr (GArray) works = new_seats ();
  g_autoptr (GPtrArray) open = acies_zones_list_open (field->zones, field->side, NULL, NULL);
  double depth = 0;

  for (guint i = 0; i < troops->len; i++)
    {
      const AciesDue *due = &g_array_index (troops, AciesDue, i);
      gboolean is_works = acies_troop_is_works (field->game, due->entry);

      depth = is_works ? MAX (depth, due->depth) : depth;
      if (due->command == NULL && placing)
        add_seats (is_works ? works : camps, field, due);
    }

  const AciesZone *zone = acies_station_choose_zone (open, field->battle->board, NULL, 1);
  if (zone != NULL)
    {
      AciesBox box = acies_station_survey (zone, field->battle->board, ACIES_MOST_FILES);

      form_ranks (works, box);
      box.y1 = box.y0 + (camps->len > 0 ? g_array_index (camps, Seat, 0).due->depth : 0);
      form_ranks (camps, box);
    }
  take_seats (field, zone, works);
  take_seats (field, zone, camps);
  return depth;
}

static GPtrArray *
list_taken (const AciesGame *game, const AciesBattle *battle, guint side)
{
  const GPtrArray *ambushes = battle->sides[side].ambushes;
  g_autoptr (GPtrArray) bases = acies_bases_list (game, battle);
  GPtrArray *taken = g_ptr_array_new_with_free_func ((GDestroyNotify) acies_shape_free);

  for (guint i = 0; i < bases->len; i++)
    g_ptr_array_add (taken, acies_shape_new (((AciesBase *) bases->pdata[i])->outline));
  for (guint i = 0; i < ambushes->len; i++)
    g_ptr_array_add (taken, acies_shape_new_box (acies_ambush_get_box (ambushes->pdata[i])));
  return taken;
}

guint
acies_zone_lines_deploy (const AciesGame *game, AciesBattle *battle, guint side, AciesId only)
{
  g_autoptr (AciesGround) ground = acies_ground_new (game, battle->board);
  g_autoptr (GPtrArray) zones = acies_zones_list (game, battle);
  g_autoptr (GPtrArray) taken = list_taken (game, battle, side);
  g_autoptr (GArray) troops = acies_troops_due (game, &battle->sides[side]);
  g_autoptr (GArray) stations = acies_stations_assign (zones, battle->board, side, troops);
  Field field = { game, battle, side, ground, zones, taken };
  double setback = deploy_train (&field, troops, only == 0);

  for (guint i = 0; i < stations->len; i++)
    if (only == 0 || g_array_index (stations, AciesStation, i).command->id == only)
      deploy_command (&field, g_array_index (stations, AciesStation, i), troops, setback);
  return field.left_off;
}
