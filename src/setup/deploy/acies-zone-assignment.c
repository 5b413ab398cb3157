#include "setup/deploy/acies-zone-assignment.h"

#include <math.h>

#include "setup/deploy/acies-grid.h"

/* No more of a zone than this is looked at. */
#define MOST_DEPTH 64

/* A front may be this much narrower than the widest line of its zone. */
#define LEAST_FRONT 0.75

/* A command wants this much depth to itself, where commands stand one behind another. */
#define DEPTH_FOR_FILE 2

AciesShape *
acies_zone_assignment_new_shape (const AciesZone *zone, AciesBox box)
{
  g_autoptr (GArray) outline = acies_path_new_box (box);

  acies_path_move (outline, (AciesMotion){ .scale = 1, .degrees = zone->facing });
  return acies_shape_new (outline);
}

static AciesShape *
new_area (const AciesZone *zone, const AciesBoard *board)
{
  g_autoptr (GPtrArray) alone = g_ptr_array_new ();

  g_ptr_array_add (alone, (gpointer) zone);
  return acies_zones_new_area (alone, board);
}

/* The longest run of whole bases across @line that @area holds. */
static AciesBox
find_run (const AciesZone *zone, const AciesShape *area, AciesBox line)
{
  AciesBox best = { line.x0, line.y0, line.x0, line.y1 };
  double from = line.x0;

  for (int file = 0; line.x0 + file < line.x1 - 0.5; file++)
    {
      double x = line.x0 + file;
      g_autoptr (AciesShape) base =
          acies_zone_assignment_new_shape (zone, (AciesBox){ x, line.y0, x + 1, line.y1 });

      if (!acies_shape_contains (area, base))
        from = x + 1;
      else if (x + 1 - from > best.x1 - best.x0)
        best = (AciesBox){ from, line.y0, x + 1, line.y1 };
    }
  return best;
}

AciesBox
acies_zone_assignment_measure_zone (const AciesZone *zone, const AciesBoard *board, guint files)
{
  g_autoptr (AciesShape) area = new_area (zone, board);
  g_autoptr (GArray) outline = g_array_copy (zone->outline);
  g_autoptr (GArray) runs = g_array_new (FALSE, FALSE, sizeof (AciesBox));
  double widest = 0;

  acies_path_move (outline, (AciesMotion){ .scale = 1, .degrees = -zone->facing });

  AciesBox box = acies_path_get_bounds (outline);
  double width = CLAMP (floor (box.x1 - box.x0 + ACIES_TOUCHING), 1, ACIES_MOST_FILES);
  box.x0 = (box.x0 + box.x1 - width) / 2;
  box.x1 = box.x0 + width;
  box.y0 = MAX (box.y0, box.y1 - MOST_DEPTH);
  for (int step = 0; step * ACIES_GRID_STEP + 1 <= box.y1 - box.y0 + ACIES_TOUCHING; step++)
    {
      double front = box.y1 - step * ACIES_GRID_STEP;
      AciesBox run = find_run (zone, area, (AciesBox){ box.x0, front - 1, box.x1, front });

      widest = MAX (widest, run.x1 - run.x0);
      if (run.x1 > run.x0)
        g_array_append_val (runs, run);
    }

  for (guint i = 0; i < runs->len; i++)
    {
      AciesBox run = g_array_index (runs, AciesBox, i);

      run.y0 = g_array_index (runs, AciesBox, runs->len - 1).y0;
      if (run.x1 - run.x0 + ACIES_TOUCHING >= MIN (files, LEAST_FRONT * widest))
        return run;
    }
  return box;
}

static guint
count_bases (const GArray *assignments, const AciesZone *zone)
{
  guint count = 0;

  for (guint i = 0; assignments != NULL && i < assignments->len; i++)
    if (g_array_index (assignments, AciesZoneAssignment, i).zone == zone)
      count += g_array_index (assignments, AciesZoneAssignment, i).size;
  return count;
}

const AciesZone *
acies_zone_assignment_choose_zone (const GPtrArray *open, const AciesBoard *board,
                                   const GArray *assignments, guint size)
{
  const AciesZone *best = NULL;
  double most = 0;

  for (guint i = 0; i < open->len; i++)
    {
      g_autoptr (AciesShape) area = new_area (open->pdata[i], board);
      double room = acies_shape_measure_room (area, NULL, 0)
                    / (count_bases (assignments, open->pdata[i]) + size);

      if (room > most + ACIES_TOUCHING)
        {
          most = room;
          best = open->pdata[i];
        }
    }
  return best;
}

/* The commands in @zone stand side by side or, in a column, one behind another. */
static void
divide_zone (GArray *assignments, const AciesZone *zone, const AciesBoard *board)
{
  guint total = count_bases (assignments, zone);
  AciesBox whole = acies_zone_assignment_measure_zone (zone, board, total);
  double width = MIN (whole.x1 - whole.x0, total);
  double depth = whole.y1 - whole.y0;
  double left = whole.x0 + floor ((whole.x1 - whole.x0 - width) / 2);
  guint done = 0;

  for (guint i = 0; i < assignments->len; i++)
    {
      AciesZoneAssignment *assignment = &g_array_index (assignments, AciesZoneAssignment, i);
      double from = (double) done / total;
      double to = (double) (done + assignment->size) / total;

      if (assignment->zone != zone)
        continue;
      done += assignment->size;
      if (depth > DEPTH_FOR_FILE * (whole.x1 - whole.x0))
        assignment->box = (AciesBox){ left, whole.y1 - floor (to * depth), left + width,
                                      whole.y1 - floor (from * depth) };
      else
        assignment->box = (AciesBox){ left + round (from * width), whole.y0,
                                      left + round (to * width), whole.y1 };
    }
}

static guint
get_frontage (const AciesBasesToDeploy *to_deploy)
{
  return (to_deploy->count + to_deploy->ranks - 1) / to_deploy->ranks
         * (guint) ceil (to_deploy->width);
}

GArray *
acies_zone_assignments_new (const GPtrArray *zones, const AciesBoard *board, guint side,
                            const GArray *troops)
{
  GArray *assignments = g_array_new (FALSE, FALSE, sizeof (AciesZoneAssignment));

  for (guint first = 0, end = 0; first < troops->len; first = end)
    {
      AciesZoneAssignment assignment = {
        g_array_index (troops, AciesBasesToDeploy, first).command
      };

      for (; end < troops->len
             && g_array_index (troops, AciesBasesToDeploy, end).command == assignment.command;
           end++)
        assignment.size += get_frontage (&g_array_index (troops, AciesBasesToDeploy, end));
      if (assignment.command == NULL)
        break;

      g_autoptr (GPtrArray) open = acies_zones_list_open (zones, side, assignment.command, NULL);
      assignment.zone =
          acies_zone_assignment_choose_zone (open, board, assignments, assignment.size);
      g_array_append_val (assignments, assignment);
    }

  for (guint i = 0; i < zones->len; i++)
    if (count_bases (assignments, zones->pdata[i]) > 0)
      divide_zone (assignments, zones->pdata[i], board);
  return assignments;
}
