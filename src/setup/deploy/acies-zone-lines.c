#include "setup/deploy/acies-zone-lines.h"

#include <math.h>

#include "setup/deploy/acies-base-placer.h"
#include "setup/deploy/acies-grid.h"
#include "setup/deploy/acies-zone-assignment.h"

/* Each unit has a wish, which is its place in a regular formation. */

/* Light troops go this far ahead of the line, where their zones let them. */
#define SCREEN_LEAD 2

static gboolean
has_flag (const AciesBasePlacer *placer, const AciesBasesToDeploy *to_deploy, const char *flag)
{
  return acies_entry_flag (acies_troop_get_category (placer->game, to_deploy->entry), flag);
}

static gboolean
is_leader (const AciesPendingUnit *pending)
{
  return pending->to_deploy->leads && pending->nth == 0;
}

/* Returns: (transfer none): the ground that the unit now covers; NULL where it found no room. */
static const AciesShape *
place_pending (AciesBasePlacer *placer, const AciesZone *zone, AciesPendingUnit pending)
{
  const AciesBasesToDeploy *to_deploy = pending.to_deploy;
  g_autoptr (GPtrArray) open =
      acies_zones_list_open (placer->zones, placer->side, to_deploy->command, to_deploy->entry);

  if (open->len == 0 || acies_base_placer_is_full (placer, &pending, open))
    return NULL;
  /* Troops that are kept apart from their command form up in a zone of their own. */
  if (!g_ptr_array_find (open, zone, NULL))
    {
      zone = open->pdata[0];

      AciesBox box =
          acies_zone_assignment_measure_zone (zone, placer->battle->board, to_deploy->count);
      pending.wish =
          (AciesPoint){ box.x0 + floor ((box.x1 - box.x0) / 2) + to_deploy->width / 2, box.y1 };
    }

  g_autoptr (AciesShape) area = acies_zones_new_area (open, placer->battle->board);
  const AciesShape *taken = acies_base_placer_put_best (placer, pending, zone->facing, area);
  if (taken == NULL && !is_leader (&pending))
    acies_base_placer_set_full (placer, &pending, open);
  return taken;
}

/* Once one unit of a row has found no room, the rest are not tried. Returns: how many had none. */
static guint
place_all (AciesBasePlacer *placer, const AciesZone *zone, const GArray *pending_units)
{
  const AciesBasesToDeploy *full = NULL;
  guint left_off = 0;

  for (guint i = 0; i < pending_units->len; i++)
    {
      const AciesPendingUnit *pending = &g_array_index (pending_units, AciesPendingUnit, i);

      if (is_leader (pending)
          || (pending->to_deploy != full && place_pending (placer, zone, *pending) != NULL))
        continue;
      full = pending->to_deploy;
      left_off++;
    }
  return left_off;
}

static GArray *
new_pending (void)
{
  return g_array_new (FALSE, FALSE, sizeof (AciesPendingUnit));
}

/* Wishes @pending_units into ranks across @box, from its front. Returns: their depth. */
static double
form_ranks (GArray *pending_units, AciesBox box)
{
  AciesPendingUnit *all = (AciesPendingUnit *) (gpointer) pending_units->data;
  double room = round (box.x1 - box.x0);
  double depth = 0;

  for (guint first = 0, end = 0; first < pending_units->len; first = end)
    {
      double width = 0;
      double deepest = 0;

      for (;
           end < pending_units->len && (end == first || width + all[end].to_deploy->width <= room);
           end++)
        width += all[end].to_deploy->width;

      double left = box.x0 + floor (MAX (room - width, 0) / 2);
      for (guint i = first; i < end; i++)
        {
          all[i].wish = (AciesPoint){ left + all[i].to_deploy->width / 2, box.y1 - depth };
          left += all[i].to_deploy->width;
          deepest = MAX (deepest, acies_pending_unit_get_depth (&all[i]));
        }
      depth += deepest;
    }
  return depth;
}

/* Moves the mounted troops of @line to its two ends, with the light ones outermost. */
static void
form_wings (const AciesBasePlacer *placer, GArray *line)
{
  gboolean right = TRUE;

  for (int light = FALSE; light <= TRUE; light++)
    {
      g_autoptr (GArray) wings = new_pending ();

      for (guint i = line->len; i-- > 0;)
        {
          AciesPendingUnit pending = g_array_index (line, AciesPendingUnit, i);

          if (!has_flag (placer, pending.to_deploy, "mounted")
              || has_flag (placer, pending.to_deploy, "light") != light)
            continue;
          g_array_prepend_val (wings, pending);
          g_array_remove_index (line, i);
        }
      for (guint i = 0; i < wings->len; i++, right = !right)
        g_array_insert_vals (line, right ? line->len : 0,
                             &g_array_index (wings, AciesPendingUnit, i), 1);
    }
}

/* Whether light troops have ground ahead of the line's, or else need the front of its zone. */
static gboolean
has_own_ground (const AciesBasePlacer *placer, const AciesZoneAssignment *assignment,
                const AciesBasesToDeploy *to_deploy)
{
  g_autoptr (GPtrArray) open =
      acies_zones_list_open (placer->zones, placer->side, to_deploy->command, to_deploy->entry);
  AciesBox ahead = assignment->box;

  if (assignment->zone == NULL)
    return FALSE;
  ahead.y0 = ahead.y1;
  ahead.y1 += to_deploy->depth;

  g_autoptr (AciesShape) shape = acies_zone_assignment_new_shape (assignment->zone, ahead);
  return acies_zones_hold (open, placer->battle->board, shape);
}

/* A general stands behind a shallow line, and in the midst of a deep one. */
static void
seat_leader (AciesBasePlacer *placer, const AciesZoneAssignment *assignment,
             const AciesBasesToDeploy *to_deploy, GArray *line, double depth)
{
  AciesBox box = assignment->box;
  AciesPendingUnit pending = {
    to_deploy,
    0,
    { box.x0 + floor ((box.x1 - box.x0) / 2) + to_deploy->width / 2,
      box.y1 - (depth > 3 ? floor (depth / 2) : depth + ACIES_GRID_STEP) }
  };
  gboolean central =
      acies_general_get_range (placer->game, to_deploy->command->general, NULL) < G_MAXDOUBLE;

  /* One who is included, and has a range to keep them in, trades places with the middle. */
  for (guint i = 0; i < line->len; i++)
    if (is_leader (&g_array_index (line, AciesPendingUnit, i)))
      {
        AciesPendingUnit *middle =
            &g_array_index (line, AciesPendingUnit, central ? line->len / 2 : i);

        pending.wish = middle->wish;
        middle->wish = g_array_index (line, AciesPendingUnit, i).wish;
      }
  placer->leader = place_pending (placer, assignment->zone, pending);
}

static gboolean
is_screen (const AciesBasePlacer *placer, const AciesZoneAssignment *assignment,
           const AciesBasesToDeploy *to_deploy)
{
  return has_flag (placer, to_deploy, "light") && !to_deploy->leads
         && (!has_flag (placer, to_deploy, "mounted")
             || has_own_ground (placer, assignment, to_deploy));
}

/* Returns: how many found no room. */
static guint
deploy_command (AciesBasePlacer *placer, AciesZoneAssignment assignment, const GArray *troops,
                double setback)
{
  g_autoptr (GArray) line = new_pending ();
  g_autoptr (GArray) screen = new_pending ();
  const AciesBasesToDeploy *leader = NULL;

  for (guint i = 0; i < troops->len; i++)
    {
      const AciesBasesToDeploy *to_deploy = &g_array_index (troops, AciesBasesToDeploy, i);

      if (to_deploy->command != assignment.command)
        continue;
      if (to_deploy->leads
          && acies_battle_find_base (placer->battle, to_deploy->subject, 0) == NULL)
        leader = to_deploy;
      if (to_deploy->unit != NULL)
        acies_base_placer_add_pending (placer, to_deploy,
                                       is_screen (placer, &assignment, to_deploy) ? screen : line);
    }

  AciesBox front = assignment.box;
  front.y1 += screen->len > 0
                      && has_own_ground (placer, &assignment,
                                         g_array_index (screen, AciesPendingUnit, 0).to_deploy)
                  ? SCREEN_LEAD
                  : -setback;

  double screened = form_ranks (screen, front) + (screen->len > 0 ? ACIES_GRID_STEP : 0);
  assignment.box.y1 = MIN (assignment.box.y1 - setback, front.y1 - screened);
  form_wings (placer, line);

  double depth = form_ranks (line, assignment.box);
  if (leader != NULL)
    seat_leader (placer, &assignment, leader, line, depth);

  guint left_off = leader != NULL && placer->leader == NULL;
  left_off += place_all (placer, assignment.zone, line);
  left_off += place_all (placer, assignment.zone, screen);
  placer->leader = NULL;
  return left_off;
}

/* Camps go to the rear of the roomiest zone, and fortifications along its front. */
static guint
deploy_train (AciesBasePlacer *placer, const GArray *troops)
{
  g_autoptr (GArray) camps = new_pending ();
  g_autoptr (GArray) works = new_pending ();
  g_autoptr (GPtrArray) open = acies_zones_list_open (placer->zones, placer->side, NULL, NULL);

  for (guint i = 0; i < troops->len; i++)
    {
      const AciesBasesToDeploy *to_deploy = &g_array_index (troops, AciesBasesToDeploy, i);

      if (to_deploy->command == NULL)
        acies_base_placer_add_pending (
            placer, to_deploy,
            acies_troop_is_works (placer->game, to_deploy->entry) ? works : camps);
    }

  const AciesZone *zone = acies_zone_assignment_choose_zone (open, placer->battle->board, NULL, 1);
  if (zone != NULL)
    {
      AciesBox box =
          acies_zone_assignment_measure_zone (zone, placer->battle->board, ACIES_MOST_FILES);

      form_ranks (works, box);
      box.y1 = box.y0
               + (camps->len > 0 ? g_array_index (camps, AciesPendingUnit, 0).to_deploy->depth : 0);
      form_ranks (camps, box);
    }

  guint left_off = place_all (placer, zone, works);
  return left_off + place_all (placer, zone, camps);
}

guint
acies_zone_lines_deploy_train (const AciesGame *game, AciesBattle *battle, guint side)
{
  g_autoptr (AciesBasePlacer) placer = acies_base_placer_new (game, battle, side);
  g_autoptr (GArray) troops = acies_bases_to_deploy_list (game, &battle->sides[side]);

  return deploy_train (placer, troops);
}

guint
acies_zone_lines_deploy (const AciesGame *game, AciesBattle *battle, guint side, AciesId only)
{
  g_autoptr (AciesBasePlacer) placer = acies_base_placer_new (game, battle, side);
  g_autoptr (GArray) troops = acies_bases_to_deploy_list (game, &battle->sides[side]);
  g_autoptr (GArray) assignments =
      acies_zone_assignments_new (placer->zones, battle->board, side, troops);
  guint left_off = only == 0 ? deploy_train (placer, troops) : 0;
  double setback = 0;

  for (guint i = 0; i < troops->len; i++)
    if (acies_troop_is_works (game, g_array_index (troops, AciesBasesToDeploy, i).entry))
      setback = MAX (setback, g_array_index (troops, AciesBasesToDeploy, i).depth);
  for (guint i = 0; i < assignments->len; i++)
    if (only == 0 || g_array_index (assignments, AciesZoneAssignment, i).command->id == only)
      left_off += deploy_command (placer, g_array_index (assignments, AciesZoneAssignment, i),
                                  troops, setback);
  return left_off;
}
