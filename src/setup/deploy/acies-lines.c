#include "setup/deploy/acies-lines.h"

#include "rules/army/acies-troops.h"
#include "setup/deploy/acies-formation.h"
#include "setup/deploy/acies-zone-lines.h"
#include "setup/deploy/acies-zones.h"
#include "text/words/acies-guess-language.h"
#include "text/words/acies-span.h"

#include <math.h>

#define COST_FILE 0.25 /* For each file from one end of the army to the other. */
#define COST_GAP 0.45  /* The same, between commands. */

/* For each base: crossing a neighbour is worse than any fault but leaving them all off the table.
 */
#define COST_TRESPASS 4

/* A command may spread over this many files more than it has bases, to get around bad ground. */
#define SPARE_FILES 3

/* Rows of fortifications stand this many steps apart, which leaves a base's width between them. */
#define WORKS_PITCH 5

/* The best way found to draw up the first few commands so that the last ends at some file. */
typedef struct
{
  double cost;
  int first;      /* The last command's first file. */
  int before_end; /* Where the command before it ends. */
} Plan;

typedef struct
{
  Plan ends[ACIES_MOST_FILES + 1];
} Plans;

static int
compare_formations (gconstpointer a, gconstpointer b)
{
  double difference =
      (*(AciesFormation *const *) a)->outwardness - (*(AciesFormation *const *) b)->outwardness;

  return (difference > 0) - (difference < 0);
}

/* -1 or 1 for a command that is named for the wing on the table's left or right. */
static int
find_wing (const AciesGrid *grid, const AciesCommand *command)
{
  if (command == NULL || command->name == NULL)
    return 0;

  g_autoptr (AciesLine) line =
      acies_line_new (acies_game_for_text (grid->ground->game, command->name), command->name);
  int wing = 0;
  for (guint i = 0; i < line->span.n; i++)
    wing += (acies_span_term (line->span, i, "on-right") > 0)
            - (acies_span_term (line->span, i, "on-left") > 0);
  return grid->role == ACIES_ROLE_DEFENDER ? wing : -wing;
}

static int
compare_wings (gconstpointer a, gconstpointer b, gpointer grid)
{
  return find_wing (grid, (*(AciesFormation *const *) a)->command)
         - find_wing (grid, (*(AciesFormation *const *) b)->command);
}

/* Returns: (transfer container): @formations from left to right, each farther out than the last,
 * unless its name says otherwise. */
static GPtrArray *
order_formations (const AciesGrid *grid, GPtrArray *formations, gboolean mirrored)
{
  GPtrArray *order = g_ptr_array_new ();

  for (guint i = 0; i < formations->len; i++)
    g_ptr_array_insert (order, (i % 2 == 0) == mirrored ? 0 : -1, formations->pdata[i]);
  g_ptr_array_sort_with_data (order, compare_wings, (gpointer) grid);

  return order;
}

static AciesFrontage
get_frontage (const AciesGrid *grid, int first, int end, int setback)
{
  return (AciesFrontage){ first, end, first + end >= grid->n_files, setback };
}

/* Extends the plans @before, which is NULL at the start, by @formation. */
static void
plan_formation (const AciesGrid *grid, AciesFormation *formation, int setback, const Plans *before,
                Plans *plans)
{
  Plan lead = { before != NULL ? G_MAXDOUBLE : 0 };

  for (int end = 0; end <= grid->n_files; end++)
    plans->ends[end].cost = G_MAXDOUBLE;

  for (int first = 0; first <= grid->n_files; first++)
    {
      if (before != NULL && before->ends[first].cost <= lead.cost + COST_GAP)
        lead = (Plan){ before->ends[first].cost, .before_end = first };
      else if (before != NULL)
        lead.cost += COST_GAP;

      for (int end = first; end <= MIN (grid->n_files, first + formation->size + SPARE_FILES);
           end++)
        {
          double cost =
              lead.cost + COST_FILE * (end - first)
              + acies_formation_draw_up (formation, grid, get_frontage (grid, first, end, setback));

          if (first < formation->first_file || end > formation->end_file)
            cost += (double) ACIES_COST_ILLEGAL * COST_TRESPASS * formation->size;
          if (cost < plans->ends[end].cost)
            plans->ends[end] = (Plan){ cost, first, lead.before_end };
        }
    }
}

/* Keeps each of @order clear of the anchors of those on either side of it. */
static void
bound_formations (const AciesGrid *grid, const GPtrArray *order)
{
  for (guint i = 0; i < order->len; i++)
    {
      AciesFormation *formation = order->pdata[i];
      double from = grid->left;
      double to = grid->left + grid->n_files * grid->pitch;

      for (guint j = 0; j < order->len; j++)
        {
          AciesBox anchor = ((AciesFormation *) order->pdata[j])->anchor;

          from = j < i ? MAX (from, anchor.x1) : from;
          to = j > i ? MIN (to, anchor.x0) : to;
        }
      formation->first_file = (int) ceil ((from - ACIES_TOUCHING - grid->left) / grid->pitch);
      formation->end_file = (int) floor ((to + ACIES_TOUCHING - grid->left) / grid->pitch);
    }
}

/* Shares the files out among @order, into @frontages. Returns: the cost. */
static double
share_files (const AciesGrid *grid, const GPtrArray *order, int setback, AciesFrontage *frontages)
{
  g_autofree Plans *plans = g_new0 (Plans, order->len);
  const Plans *last = &plans[order->len - 1];
  int end = 0;

  bound_formations (grid, order);
  for (guint i = 0; i < order->len; i++)
    plan_formation (grid, order->pdata[i], setback, i > 0 ? &plans[i - 1] : NULL, &plans[i]);

  for (int i = 1; i <= grid->n_files; i++)
    if (last->ends[i].cost < last->ends[end].cost)
      end = i;

  double cost = last->ends[end].cost;

  for (guint i = order->len; i-- > 0; end = plans[i].ends[end].before_end)
    frontages[i] = get_frontage (grid, plans[i].ends[end].first, end, setback);

  return cost;
}

/* Returns: (transfer container): @formations, which are in the order of a plan, as the files run.
 */
static GPtrArray *
follow_plan (const AciesGrid *grid, const GPtrArray *formations)
{
  GPtrArray *order = g_ptr_array_new ();

  for (guint i = 0; i < formations->len; i++)
    g_ptr_array_insert (order, grid->role == ACIES_ROLE_DEFENDER ? -1 : 0, formations->pdata[i]);

  return order;
}

/* Draws up by the plan or, without one, in the better of an order of battle and its mirror image.
 *
 * Returns: the cost. */
static double
draw_up (const AciesGrid *grid, GPtrArray *formations, gboolean planned, int setback)
{
  g_autofree AciesFrontage *frontages = g_new0 (AciesFrontage, formations->len);
  double least = G_MAXDOUBLE;

  if (!planned)
    g_ptr_array_sort (formations, compare_formations);

  g_autoptr (GPtrArray) best = NULL;
  g_autofree AciesFrontage *chosen = NULL;
  for (int mirrored = FALSE; mirrored <= !planned; mirrored++)
    {
      g_autoptr (GPtrArray) order =
          planned ? follow_plan (grid, formations) : order_formations (grid, formations, mirrored);
      double cost = share_files (grid, order, setback, frontages);

      if (best != NULL && cost >= least)
        continue;
      least = cost;
      g_clear_pointer (&best, g_ptr_array_unref);
      best = g_steal_pointer (&order);
      g_free (chosen);
      chosen = g_memdup2 (frontages, formations->len * sizeof *frontages);
    }

  for (guint i = 0; i < best->len; i++)
    acies_formation_draw_up (best->pdata[i], grid, chosen[i]);

  return least;
}

/* Sets @wanted for each file: highest where foot stand in the front rank, toward the middle. */
static void
rate_files (const AciesGrid *grid, const GPtrArray *formations, double *wanted)
{
  for (int file = 0; file < grid->n_files; file++)
    wanted[file] = -fabs (file + 0.5 - grid->n_files / 2.0) / ACIES_MOST_FILES;

  for (guint i = 0; i < formations->len; i++)
    {
      const GArray *line = ((AciesFormation *) formations->pdata[i])->bands[ACIES_BAND_LINE];

      for (guint j = 0; j < line->len; j++)
        {
          const AciesSlot *slot = &g_array_index (line, AciesSlot, j);

          if (slot->spot.file >= 0 && slot->spot.step <= slot->footing->front + 1)
            wanted[slot->spot.file] += slot->mounted ? -4 : 4;
        }
    }
}

static AciesGridSpot
find_works_spot (const AciesGrid *grid, const AciesFooting *footing, const double *wanted)
{
  AciesGridSpot best = { -1 };
  double cost;

  for (int step = footing->front; step < ACIES_MOST_STEPS && best.file < 0; step += WORKS_PITCH)
    for (int file = 0; file < grid->n_files; file++)
      if (acies_footing_find_step (footing, grid->taken, file, step, &cost) == step
          && (best.file < 0 || wanted[file] > wanted[best.file]))
        best = (AciesGridSpot){ file, step };

  return best;
}

/* Returns: how many found no room. */
static guint
place_works (AciesGrid *grid, AciesBattle *battle, const GPtrArray *formations,
             const GPtrArray *works)
{
  double wanted[ACIES_MOST_FILES + 1] = { 0 };
  guint left_off = 0;

  rate_files (grid, formations, wanted);
  for (guint i = 0; i < works->len; i++)
    {
      const AciesUnit *unit = works->pdata[i];
      const AciesFooting *footing =
          acies_grid_get_footing (grid, acies_unit_get_troop (grid->ground->game, unit));

      for (guint nth = acies_battle_count_placed (battle, unit->id); nth < unit->count; nth++)
        {
          AciesGridSpot spot = find_works_spot (grid, footing, wanted);

          if (spot.file < 0)
            {
              left_off += unit->count - nth;
              break;
            }

          acies_grid_place (grid, battle, footing, spot, unit->id, nth);
          /* The next joins on to it. */
          wanted[MAX (spot.file - 1, 0)]++;
          wanted[spot.file + 1]++;
        }
    }

  return left_off;
}

/* Returns: (transfer container): the rows of fortifications. */
static GPtrArray *
list_works (const AciesGame *game, const AciesSide *side)
{
  GPtrArray *works = g_ptr_array_new ();

  for (guint i = 0; i < side->armies->len; i++)
    {
      const GPtrArray *train = ((AciesArmy *) side->armies->pdata[i])->train;

      for (guint j = 0; j < train->len; j++)
        if (acies_troop_is_works (game, acies_unit_get_troop (game, train->pdata[j])))
          g_ptr_array_add (works, train->pdata[j]);
    }

  return works;
}

guint
acies_lines_deploy (const AciesGame *game, AciesBattle *battle, guint side, AciesId only)
{
  if (acies_zones_are_drawn (battle, side))
    return acies_zone_lines_deploy (game, battle, side, only);

  const AciesSide *troops = &battle->sides[side];
  g_autoptr (AciesGrid) grid = acies_grid_new (game, battle, side);
  g_autoptr (GPtrArray) commands = acies_side_list_commands (troops);
  g_autoptr (GPtrArray) works = list_works (game, troops);
  g_autoptr (GPtrArray) formations =
      g_ptr_array_new_with_free_func ((GDestroyNotify) acies_formation_free);
  double cost = 0;

  for (guint i = 0; i < commands->len; i++)
    g_ptr_array_add (formations, acies_formation_new (grid, battle, commands->pdata[i]));

  if (formations->len > 0)
    cost = draw_up (grid, formations, troops->plan.order->len > 0, works->len > 0 ? 1 : 0);

  for (guint i = 0; i < formations->len; i++)
    if (only == 0 || ((AciesFormation *) formations->pdata[i])->command->id == only)
      acies_formation_place (formations->pdata[i], grid, battle);

  return (guint) (MAX (cost + ACIES_COST_ILLEGAL / 2.0, 0) / ACIES_COST_ILLEGAL)
         + (only == 0 ? place_works (grid, battle, formations, works) : 0);
}
