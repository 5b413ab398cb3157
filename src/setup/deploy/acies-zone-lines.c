#include "setup/deploy/acies-zone-lines.h"

#include <math.h>

#include "setup/deploy/acies-base-placer.h"
#include "setup/deploy/acies-grid.h"
#include "setup/deploy/acies-zone-assignment.h"

/* Each unit has a wish, which is its place in a regular formation. */

/* Light troops go this far ahead of the line, where their zones let them. */
#define SCREEN_LEAD 2

static gboolean
has_flag (const AciesField *field, const AciesDue *due, const char *flag)
{
  return acies_entry_flag (acies_troop_get_category (field->game, due->entry), flag);
}

static gboolean
is_leader (const AciesSeat *seat)
{
  return seat->due->leads && seat->nth == 0;
}

/* Returns: (transfer none): the ground that the unit now covers; NULL where it found no room. */
static const AciesShape *
take_seat (AciesField *field, const AciesZone *zone, AciesSeat seat)
{
  const AciesDue *due = seat.due;
  g_autoptr (GPtrArray) open =
      acies_zones_list_open (field->zones, field->side, due->command, due->entry);

  if (open->len == 0 || acies_field_is_full (field, &seat, open))
    return NULL;
  /* Troops that are kept apart from their command form up in a zone of their own. */
  if (!g_ptr_array_find (open, zone, NULL))
    {
      zone = open->pdata[0];

      AciesBox box = acies_station_survey (zone, field->battle->board, due->count);
      seat.wish = (AciesPoint){ box.x0 + floor ((box.x1 - box.x0) / 2) + due->width / 2, box.y1 };
    }

  g_autoptr (AciesShape) area = acies_zones_new_area (open, field->battle->board);
  const AciesShape *taken = acies_field_seat (field, seat, zone->facing, area);
  if (taken == NULL && !is_leader (&seat))
    acies_field_set_full (field, &seat, open);
  return taken;
}

/* Once one unit of a row has found no room, the rest are not tried. Returns: how many had none. */
static guint
take_seats (AciesField *field, const AciesZone *zone, const GArray *seats)
{
  const AciesDue *full = NULL;
  guint left_off = 0;

  for (guint i = 0; i < seats->len; i++)
    {
      const AciesSeat *seat = &g_array_index (seats, AciesSeat, i);

      if (is_leader (seat) || (seat->due != full && take_seat (field, zone, *seat) != NULL))
        continue;
      full = seat->due;
      left_off++;
    }
  return left_off;
}

static GArray *
new_seats (void)
{
  return g_array_new (FALSE, FALSE, sizeof (AciesSeat));
}

/* Wishes @seats into ranks across @box, from its front. Returns: their depth. */
static double
form_ranks (GArray *seats, AciesBox box)
{
  AciesSeat *all = (AciesSeat *) (gpointer) seats->data;
  double room = round (box.x1 - box.x0);
  double depth = 0;

  for (guint first = 0, end = 0; first < seats->len; first = end)
    {
      double width = 0;
      double deepest = 0;

      for (; end < seats->len && (end == first || width + all[end].due->width <= room); end++)
        width += all[end].due->width;

      double left = box.x0 + floor (MAX (room - width, 0) / 2);
      for (guint i = first; i < end; i++)
        {
          all[i].wish = (AciesPoint){ left + all[i].due->width / 2, box.y1 - depth };
          left += all[i].due->width;
          deepest = MAX (deepest, acies_seat_get_depth (&all[i]));
        }
      depth += deepest;
    }
  return depth;
}

/* Moves the mounted troops of @line to its two ends, with the light ones outermost. */
static void
form_wings (const AciesField *field, GArray *line)
{
  gboolean right = TRUE;

  for (int light = FALSE; light <= TRUE; light++)
    {
      g_autoptr (GArray) wings = new_seats ();

      for (guint i = line->len; i-- > 0;)
        {
          AciesSeat seat = g_array_index (line, AciesSeat, i);

          if (!has_flag (field, seat.due, "mounted")
              || has_flag (field, seat.due, "light") != light)
            continue;
          g_array_prepend_val (wings, seat);
          g_array_remove_index (line, i);
        }
      for (guint i = 0; i < wings->len; i++, right = !right)
        g_array_insert_vals (line, right ? line->len : 0, &g_array_index (wings, AciesSeat, i), 1);
    }
}

/* Whether light troops have ground ahead of the line's, or else need the front of its zone. */
static gboolean
has_own_ground (const AciesField *field, const AciesStation *station, const AciesDue *due)
{
  g_autoptr (GPtrArray) open =
      acies_zones_list_open (field->zones, field->side, due->command, due->entry);
  AciesBox ahead = station->box;

  if (station->zone == NULL)
    return FALSE;
  ahead.y0 = ahead.y1;
  ahead.y1 += due->depth;

  g_autoptr (AciesShape) shape = acies_station_new_shape (station->zone, ahead);
  return acies_zones_hold (open, field->battle->board, shape);
}

/* A general stands behind a shallow line, and in the midst of a deep one. */
static void
seat_leader (AciesField *field, const AciesStation *station, const AciesDue *due, GArray *line,
             double depth)
{
  AciesBox box = station->box;
  AciesSeat seat = { due,
                     0,
                     { box.x0 + floor ((box.x1 - box.x0) / 2) + due->width / 2,
                       box.y1 - (depth > 3 ? floor (depth / 2) : depth + ACIES_GRID_STEP) } };
  gboolean central =
      acies_general_get_range (field->game, due->command->general, NULL) < G_MAXDOUBLE;

  /* One who is included, and has a range to keep them in, trades places with the middle. */
  for (guint i = 0; i < line->len; i++)
    if (is_leader (&g_array_index (line, AciesSeat, i)))
      {
        AciesSeat *middle = &g_array_index (line, AciesSeat, central ? line->len / 2 : i);

        seat.wish = middle->wish;
        middle->wish = g_array_index (line, AciesSeat, i).wish;
      }
  field->leader = take_seat (field, station->zone, seat);
}

static gboolean
is_screen (const AciesField *field, const AciesStation *station, const AciesDue *due)
{
  return has_flag (field, due, "light") && !due->leads
         && (!has_flag (field, due, "mounted") || has_own_ground (field, station, due));
}

/* Returns: how many found no room. */
static guint
deploy_command (AciesField *field, AciesStation station, const GArray *troops, double setback)
{
  g_autoptr (GArray) line = new_seats ();
  g_autoptr (GArray) screen = new_seats ();
  const AciesDue *leader = NULL;

  for (guint i = 0; i < troops->len; i++)
    {
      const AciesDue *due = &g_array_index (troops, AciesDue, i);

      if (due->command != station.command)
        continue;
      if (due->leads && acies_battle_find_base (field->battle, due->subject, 0) == NULL)
        leader = due;
      if (due->unit != NULL)
        acies_field_add_seats (field, due, is_screen (field, &station, due) ? screen : line);
    }

  AciesBox front = station.box;
  front.y1 +=
      screen->len > 0 && has_own_ground (field, &station, g_array_index (screen, AciesSeat, 0).due)
          ? SCREEN_LEAD
          : -setback;

  double screened = form_ranks (screen, front) + (screen->len > 0 ? ACIES_GRID_STEP : 0);
  station.box.y1 = MIN (station.box.y1 - setback, front.y1 - screened);
  form_wings (field, line);

  double depth = form_ranks (line, station.box);
  if (leader != NULL)
    seat_leader (field, &station, leader, line, depth);

  guint left_off = leader != NULL && field->leader == NULL;
  left_off += take_seats (field, station.zone, line);
  left_off += take_seats (field, station.zone, screen);
  field->leader = NULL;
  return left_off;
}

/* Camps go to the rear of the roomiest zone, and fortifications along its front. */
static guint
deploy_train (AciesField *field, const GArray *troops)
{
  g_autoptr (GArray) camps = new_seats ();
  g_autoptr (GArray) works = new_seats ();
  g_autoptr (GPtrArray) open = acies_zones_list_open (field->zones, field->side, NULL, NULL);

  for (guint i = 0; i < troops->len; i++)
    {
      const AciesDue *due = &g_array_index (troops, AciesDue, i);

      if (due->command == NULL)
        acies_field_add_seats (field, due,
                               acies_troop_is_works (field->game, due->entry) ? works : camps);
    }

  const AciesZone *zone = acies_station_choose_zone (open, field->battle->board, NULL, 1);
  if (zone != NULL)
    {
      AciesBox box = acies_station_survey (zone, field->battle->board, ACIES_MOST_FILES);

      form_ranks (works, box);
      box.y1 = box.y0 + (camps->len > 0 ? g_array_index (camps, AciesSeat, 0).due->depth : 0);
      form_ranks (camps, box);
    }

  guint left_off = take_seats (field, zone, works);
  return left_off + take_seats (field, zone, camps);
}

guint
acies_zone_lines_deploy_train (const AciesGame *game, AciesBattle *battle, guint side)
{
  g_autoptr (AciesField) field = acies_field_new (game, battle, side);
  g_autoptr (GArray) troops = acies_troops_due (game, &battle->sides[side]);

  return deploy_train (field, troops);
}

guint
acies_zone_lines_deploy (const AciesGame *game, AciesBattle *battle, guint side, AciesId only)
{
  g_autoptr (AciesField) field = acies_field_new (game, battle, side);
  g_autoptr (GArray) troops = acies_troops_due (game, &battle->sides[side]);
  g_autoptr (GArray) stations = acies_stations_assign (field->zones, battle->board, side, troops);
  guint left_off = only == 0 ? deploy_train (field, troops) : 0;
  double setback = 0;

  for (guint i = 0; i < troops->len; i++)
    if (acies_troop_is_works (game, g_array_index (troops, AciesDue, i).entry))
      setback = MAX (setback, g_array_index (troops, AciesDue, i).depth);
  for (guint i = 0; i < stations->len; i++)
    if (only == 0 || g_array_index (stations, AciesStation, i).command->id == only)
      left_off +=
          deploy_command (field, g_array_index (stations, AciesStation, i), troops, setback);
  return left_off;
}
