#include <math.h>

#include "games/impetus/acies-impetus-deploy.h"
#include "setup/deploy/acies-base-placer.h"
#include "setup/deploy/acies-grid.h"
#include "setup/deploy/acies-zone-assignment.h"
#include "setup/guide/acies-log.h"

/* Deploying in column: for Well Met!, and for the victim of a ruse. */

/* The sheet sets no gap for a ruse's column. */
#define RUSE_GAP 0.3
#define COST_WAITING 20
#define COST_ASIDE 0.1

typedef struct
{
  AciesBasePlacer *placer;
  GArray *pending_units; /* AciesPendingUnit, in order of march. */
  AciesShape *area;
  double facing;
  double gap;
} Column;

double
acies_impetus_get_wheel (AciesHand hand)
{
  const AciesEntry *outcome = acies_step_look_up (
      hand.game, "wheel", acies_throw_get_score (acies_hand_get_side (hand)->aces.column.wheel));
  /* One front corner moves, about the other, and a base is 2H wide. */
  double chord = acies_impetus_get_figure (hand.game, ACE_WELL_MET, "wheel");

  return acies_round (acies_entry_int (outcome, "by") * 2 * asin (chord / 4) * 180 / G_PI);
}

/* Follows the column back from @head on the table until a unit has no room. Returns: its cost. */
static double
march (const Column *column, AciesPoint head, gboolean placing)
{
  AciesPoint wish = acies_point_rotate (head, (AciesPoint){ 0 }, -column->facing);
  double cost = 0;

  for (guint i = 0; i < column->pending_units->len; i++)
    {
      AciesPendingUnit pending = g_array_index (column->pending_units, AciesPendingUnit, i);

      pending.wish = wish;

      g_autoptr (AciesShape) shape = acies_pending_unit_new_shape (&pending, column->facing);
      gboolean inside =
          acies_shape_contains (column->area, shape)
          && acies_box_get_overhang (column->placer->ground->table, acies_shape_get_bounds (shape))
                 < ACIES_TOUCHING / 2;
      double price = inside ? acies_base_placer_get_cost (column->placer, pending.to_deploy, shape)
                            : G_MAXDOUBLE;
      if (price == G_MAXDOUBLE)
        return cost + COST_WAITING * (column->pending_units->len - i);
      if (placing)
        acies_base_placer_put (column->placer, pending, column->facing);
      cost += price;
      wish.y -= acies_pending_unit_get_depth (&pending) + column->gap;
    }
  return cost;
}

/* Tries the head all along the front of @zone, from the middle outward. */
static AciesPoint
choose_head (const Column *column, const AciesZone *zone, double wheel)
{
  AciesBox box =
      acies_zone_assignment_measure_zone (zone, column->placer->battle->board, ACIES_MOST_FILES);
  AciesPoint best = { 0 };
  double least = G_MAXDOUBLE;

  for (int i = 0; i < (int) (box.x1 - box.x0); i++)
    {
      AciesPoint head =
          acies_point_rotate ((AciesPoint){ (box.x0 + box.x1) / 2 + acies_nth_offset (i),
                                            box.y1 - fabs (sin (wheel * G_PI / 180)) },
                              (AciesPoint){ 0 }, zone->facing);
      double cost = COST_ASIDE * i + march (column, head, FALSE);

      if (cost < least)
        {
          least = cost;
          best = head;
        }
    }
  return best;
}

static AciesPoint
centre_head (const Column *column)
{
  const AciesBoard *board = column->placer->battle->board;
  double length = -column->gap;

  for (guint i = 0; i < column->pending_units->len; i++)
    length +=
        acies_pending_unit_get_depth (&g_array_index (column->pending_units, AciesPendingUnit, i))
        + column->gap;
  return (AciesPoint){ MIN ((board->width + length) / 2, board->width - RUSE_GAP),
                       board->depth / 2 };
}

void
acies_impetus_deploy_column (AciesHand hand)
{
  g_autoptr (AciesBasePlacer) placer = acies_base_placer_new (hand.game, hand.battle, hand.side);
  g_autoptr (GArray) troops = acies_impetus_list_march (hand);
  g_autoptr (GArray) pending_units = g_array_new (FALSE, FALSE, sizeof (AciesPendingUnit));
  g_autoptr (GPtrArray) open = acies_zones_list_open (
      placer->zones, hand.side,
      troops->len > 0 ? g_array_index (troops, AciesBasesToDeploy, 0).command : NULL, NULL);

  for (guint i = 0; i < troops->len; i++)
    acies_base_placer_add_pending (placer, &g_array_index (troops, AciesBasesToDeploy, i),
                                   pending_units);
  if (open->len == 0)
    return;

  const AciesZone *zone = open->pdata[0];
  gboolean ruse = acies_impetus_get_column (hand) == ACE_RUSE;
  double wheel = ruse ? 0 : acies_impetus_get_wheel (hand);
  g_autoptr (AciesShape) area = acies_zones_new_area (open, hand.battle->board);
  Column column = { placer, pending_units, area, fmod (zone->facing + wheel + 360, 360),
                    ruse ? RUSE_GAP : acies_impetus_get_figure (hand.game, ACE_WELL_MET, "gap") };
  march (&column, ruse ? centre_head (&column) : choose_head (&column, zone, wheel), TRUE);
}
