#include "rules/solver/acies-plan.h"

#include <math.h>

#include "rules/solver/acies-plan-rows.h"

/* The search is counted in steps, and so is the same on every machine. */
#define STEPS_FOR_A_LOT 600
#define LEAST_STEPS 500
#define MOST_STEPS 20000

/* Each of these runs from the first step to the last. */
#define FIRST_HEAT 1.6
#define LAST_HEAT 0.15
#define FIRST_STRICTNESS 5.0
#define LAST_STRICTNESS 16.0

/* Of the second edits that are drawn for a step, the one that best evens the points is made. */
#define SECOND_EDITS 5

/* In one slot, lots of one unit choice give way to lots of another, or the general changes. */
typedef struct
{
  guint slot;
  guint from, to;
  int taken, given;
  int general; /* -1 leaves him. */
} Edit;

typedef struct
{
  const AciesArmyProblem *problem;
  AciesUnitChoice **choices;
  AciesScorer *scorer;
  AciesPlanRows *rows;
  GRand *random;
  AciesSlotPlan *plans;
  AciesSlotScore *scores;
  GArray **offers; /* By slot: the indices of the unit choices that it may have. */
  int *kept;       /* By slot and unit choice: the lots that must stay. */
  int *totals;
  int unspent;
  int *best_lots; /* By slot and unit choice. */
  int *best_generals;
} Search;

static guint
draw (Search *search, guint count)
{
  return (guint) (((guint64) g_rand_int (search->random) * count) >> 32);
}

static const AciesGeneralChoice *
get_general (const Search *search, int index)
{
  return &g_array_index (search->problem->general_choices, AciesGeneralChoice, index);
}

static gsize
get_cell (const Search *search, guint slot, guint index)
{
  return (gsize) slot * search->problem->unit_choices->len + index;
}

static void
change_lots (Search *search, guint slot, guint index, int by)
{
  AciesSlotPlan *plan = &search->plans[slot];
  guint at = 0;

  if (by == 0)
    return;
  if (plan->lots[index] == 0)
    plan->held[plan->n_held++] = index;
  plan->lots[index] += by;
  if (plan->lots[index] == 0)
    {
      while (plan->held[at] != index)
        at++;
      plan->held[at] = plan->held[--plan->n_held];
    }
  search->totals[index] += by;
  search->unspent -= by * search->choices[index]->price;
  acies_plan_rows_change (search->rows, search->choices[index]->lots[slot], by);
  acies_plan_rows_change (search->rows, search->choices[index]->total, by);
}

static void
count_general (Search *search, int general, int by)
{
  if (general < 0)
    return;
  search->unspent -= by * get_general (search, general)->price;
  acies_plan_rows_change (search->rows, get_general (search, general)->variable, by);
}

/* Returns: the edit that undoes it. */
static Edit
apply (Search *search, Edit edit)
{
  AciesSlotPlan *plan = &search->plans[edit.slot];
  Edit undo = { edit.slot, edit.to, edit.from, edit.given, edit.taken, -1 };

  change_lots (search, edit.slot, edit.from, -edit.taken);
  change_lots (search, edit.slot, edit.to, edit.given);
  if (edit.general >= 0)
    {
      undo.general = plan->general;
      count_general (search, plan->general, -1);
      count_general (search, plan->general = edit.general, 1);
    }
  return undo;
}

static int
get_cost (const Search *search, const Edit *edit)
{
  if (edit->general >= 0)
    return get_general (search, edit->general)->price
           - get_general (search, search->plans[edit->slot].general)->price;
  return edit->given * search->choices[edit->to]->price
         - edit->taken * search->choices[edit->from]->price;
}

static Edit
draw_general (Search *search)
{
  int general = (int) draw (search, search->problem->general_choices->len);

  return (Edit){ get_general (search, general)->slot, .general = general };
}

/* The lots that leave are one or two, or all that may; those that come are about as many. Some
 * edits only take or only give, and a few are in the train. */
static Edit
draw_edit (Search *search)
{
  const AciesArmyProblem *problem = search->problem;
  guint kind = draw (search, 16);
  guint slot = draw (search, problem->n_slots - (kind > 1));
  const AciesSlotPlan *plan = &search->plans[slot];
  const GArray *offers = search->offers[slot];
  Edit edit = { slot, .general = -1 };

  if (kind >= 14 && problem->general_choices->len > 0)
    return draw_general (search);
  if (plan->n_held > 0 && kind != 2 && kind != 3)
    {
      edit.from = plan->held[draw (search, plan->n_held)];

      int spare = plan->lots[edit.from] - search->kept[get_cell (search, slot, edit.from)];
      int some = 1 + (int) draw (search, 2);
      edit.taken = kind % 2 == 0 ? MIN (some, spare) : spare;
    }
  if (offers->len > 0 && kind != 4 && kind != 5)
    {
      edit.to = plan->n_held > 0 && draw (search, 3) == 0
                    ? plan->held[draw (search, plan->n_held)]
                    : g_array_index (offers, guint, draw (search, offers->len));

      int wanted = edit.taken + (kind < 10 ? (int) draw (search, 3) - 1 : 0);
      int room = search->choices[edit.to]->most - search->totals[edit.to];
      if (edit.taken == 0)
        wanted = 1 + (int) draw (search, 2);
      edit.given = CLAMP (wanted, 0, MAX (room, 0));
    }
  return edit;
}

/* Returns: an edit to follow @first. It gives another command what @first took, in exchange for
 * what @first gave if that command has it, or else it evens the points. */
static Edit
draw_second (Search *search, const Edit *first)
{
  guint slot = draw (search, search->problem->n_slots - 1);
  Edit best = { first->slot, .general = -1 };
  int least = ABS (search->unspent);

  if (first->taken > 0 && search->choices[first->from]->lots[slot] != 0 && draw (search, 3) == 0)
    {
      int spare =
          search->plans[slot].lots[first->to] - search->kept[get_cell (search, slot, first->to)];

      return (Edit){ slot, first->to, first->from, MIN (first->given, spare), first->taken, -1 };
    }
  gboolean generals = first->general >= 0 && draw (search, 2) == 0;
  for (int i = 0; i < SECOND_EDITS && least > 0; i++)
    {
      Edit edit = generals ? draw_general (search) : draw_edit (search);
      int left = ABS (search->unspent - get_cost (search, &edit));

      if (left < least)
        {
          least = left;
          best = edit;
        }
    }
  return best;
}

static void
rate_slot (Search *search, guint slot)
{
  search->scores[slot] = acies_scorer_rate_slot (search->scorer, slot, &search->plans[slot]);
}

/* Keeps two edits if they leave a score, less the miss times @strictness, above @least. */
static void
step (Search *search, double least, double strictness, double *score)
{
  Edit first = draw_edit (search);
  if (first.taken == 0 && first.given == 0 && first.general < 0)
    return;

  Edit undo_first = apply (search, first);
  Edit undo_second = apply (search, draw_second (search, &first));
  AciesSlotScore old[] = { search->scores[first.slot], search->scores[undo_second.slot] };
  double penalty = strictness * acies_plan_rows_get_miss (search->rows);

  /* No two edits gain so much, so the scoring can be spared. */
  if (*score + 8 - penalty > least)
    {
      rate_slot (search, first.slot);
      if (undo_second.slot != first.slot)
        rate_slot (search, undo_second.slot);

      double fresh =
          acies_scorer_rate_army (search->scorer, search->plans, search->scores, search->totals);
      if (fresh - penalty > least)
        {
          *score = fresh;
          return;
        }
    }
  apply (search, undo_second);
  apply (search, undo_first);
  search->scores[first.slot] = old[0];
  search->scores[undo_second.slot] = old[1];
}

static void
record (Search *search)
{
  for (guint slot = 0; slot < search->problem->n_slots; slot++)
    {
      memcpy (&search->best_lots[get_cell (search, slot, 0)], search->plans[slot].lots,
              search->problem->unit_choices->len * sizeof (int));
      search->best_generals[slot] = search->plans[slot].general;
    }
}

static void
anneal (Search *search, int steps)
{
  double score =
      acies_scorer_rate_army (search->scorer, search->plans, search->scores, search->totals);
  double best = -G_MAXDOUBLE;

  for (int i = 0; i < steps; i++)
    {
      double done = (double) i / steps;
      double heat = FIRST_HEAT + (LAST_HEAT - FIRST_HEAT) * done;
      double strictness = FIRST_STRICTNESS + (LAST_STRICTNESS - FIRST_STRICTNESS) * done * done;
      double miss = acies_plan_rows_get_miss (search->rows);
      double worth = score - (miss > 0 ? 5 + 30 * miss : 0);

      if (worth > best)
        {
          best = worth;
          record (search);
        }
      step (search, score - strictness * miss + heat * log (1 - g_rand_double (search->random)),
            strictness, &score);
    }
}

/* Returns: how many lots of @slot the search may change. */
static int
start_slot (Search *search, const AciesProgram *program, guint slot)
{
  const AciesArmyProblem *problem = search->problem;
  guint count = problem->unit_choices->len;
  int loose = 0;

  search->plans[slot] = (AciesSlotPlan){ g_new0 (int, count), g_new0 (guint, count), 0, -1 };
  search->offers[slot] = g_array_new (FALSE, FALSE, sizeof (guint));
  for (guint i = 0; i < count; i++)
    {
      const AciesUnitChoice *choice = search->choices[i];
      if (choice->lots[slot] == 0 || !acies_program_may_use (program, choice->total))
        continue;

      int lots = acies_program_get (program, choice->lots[slot]);
      g_array_append_val (search->offers[slot], i);
      change_lots (search, slot, i, lots);
      if (acies_unit_choice_is_chosen (problem, choice))
        search->kept[get_cell (search, slot, i)] = MIN (choice->had[slot], lots);
      loose += lots - search->kept[get_cell (search, slot, i)];
    }
  for (int i = 0; i < (int) problem->general_choices->len; i++)
    if (get_general (search, i)->slot == slot
        && acies_program_get (program, get_general (search, i)->variable) > 0)
      apply (search, (Edit){ slot, .general = i });
  rate_slot (search, slot);
  return loose;
}

static GArray *
add_goal (const Search *search, AciesProgram *program)
{
  GArray *goal = acies_sum_new ();

  for (guint slot = 0; slot < search->problem->n_slots; slot++)
    {
      if (search->best_generals[slot] >= 0)
        acies_sum_add (goal, get_general (search, search->best_generals[slot])->variable, 1);
      for (guint i = 0; i < search->problem->unit_choices->len; i++)
        {
          int variable = search->choices[i]->lots[slot];
          int lots = search->best_lots[get_cell (search, slot, i)];

          if (lots > 0)
            acies_sum_add (goal, acies_program_add_shortfall (program, variable, lots), -1);
          else if (variable != 0)
            acies_sum_add (goal, variable, -1);
        }
    }
  return goal;
}

GArray *
acies_plan_add_goal (const AciesArmyProblem *problem, AciesProgram *program, AciesScorer *scorer,
                     GRand *random)
{
  gsize cells = (gsize) problem->n_slots * problem->unit_choices->len + 1;
  g_autoptr (AciesPlanRows) rows = acies_plan_rows_new (problem, program);
  g_autofree AciesSlotPlan *plans = g_new0 (AciesSlotPlan, problem->n_slots);
  g_autofree AciesSlotScore *scores = g_new0 (AciesSlotScore, problem->n_slots);
  g_autofree GArray **offers = g_new0 (GArray *, problem->n_slots);
  g_autofree int *kept = g_new0 (int, cells);
  g_autofree int *totals = g_new0 (int, cells);
  g_autofree int *best_lots = g_new0 (int, cells);
  g_autofree int *best_generals = g_new0 (int, problem->n_slots);
  Search search = { problem,
                    (AciesUnitChoice **) problem->unit_choices->pdata,
                    scorer,
                    rows,
                    random,
                    plans,
                    scores,
                    offers,
                    kept,
                    totals,
                    (int) lround (acies_program_total (program, problem->points)),
                    best_lots,
                    best_generals };
  int loose = 0;

  if (problem->unit_choices->len == 0)
    return acies_sum_new ();
  for (guint slot = 0; slot < problem->n_slots; slot++)
    loose += start_slot (&search, program, slot);
  anneal (&search, CLAMP (loose * STEPS_FOR_A_LOT, LEAST_STEPS, MOST_STEPS));
  for (guint slot = 0; slot < problem->n_slots; slot++)
    {
      g_free (plans[slot].lots);
      g_free (plans[slot].held);
      g_array_unref (offers[slot]);
    }
  return add_goal (&search, program);
}
