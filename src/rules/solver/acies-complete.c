#include "rules/solver/acies-complete.h"

#include <glib/gi18n.h>
#include <math.h>

#include "rules/checks/acies-evaluate.h"
#include "rules/solver/acies-plan.h"

/* Past this, the best so far is given, and said to be unproven. */
#define MOST_TIME (20 * G_TIME_SPAN_SECOND)

/* A long list has far more ways to take a unit than one army can use. Where it has more than the
 * first of these, a search that need not be exact draws on about the second. */
#define MANY_SUPPLIES 60
#define FEW_SUPPLIES 30
#define NARROW_TRIES 4

typedef struct
{
  const AciesRequest *request;
  AciesArmyProblem *problem;
  AciesCompletion *completion;
  gboolean *off; /* By constraint. */
  /* What the problem is made from. It takes the army. */
  const AciesGame *game;
  AciesArmy *army;
  GCancellable *cancellable;
} Search;

const char *
acies_leaning_get_id (AciesLeaning leaning)
{
  static const char *const ids[] = { "none", "units", "quality", "mounted", "shooting" };

  return ids[leaning];
}

const char *
acies_leaning_get_name (AciesLeaning leaning)
{
  static const char *const names[] = { N_ ("Balanced"), N_ ("More units"), N_ ("Better troops"),
                                       N_ ("More mounted"), N_ ("More shooting") };

  return _ (names[leaning]);
}

static const AciesConstraint *
get_constraint (const Search *search, guint index)
{
  return &g_array_index (search->problem->constraints, AciesConstraint, index);
}

static void
set_constraint (Search *search, guint index, gboolean on)
{
  search->off[index] = !on;
  acies_program_switch (search->problem->program, index + 1, on);
}

static gboolean
is_possible (Search *search)
{
  AciesSolved solved = acies_program_maximise (search->problem->program, NULL, FALSE);

  search->completion->unproven |= solved == ACIES_SOLVED_UNKNOWN;
  return solved >= ACIES_SOLVED_SOME;
}

/* Gives up, where it must, limits whose breach is only a warning: as few as it can. */
static gboolean
relax (Search *search)
{
  guint count = search->problem->constraints->len;
  g_autofree gboolean *given_up = g_new0 (gboolean, count);

  if (is_possible (search))
    return TRUE;
  for (guint i = 0; i < count; i++)
    if (get_constraint (search, i)->doubtful && !search->off[i])
      {
        given_up[i] = TRUE;
        set_constraint (search, i, FALSE);
      }

  gboolean possible = is_possible (search);
  for (guint i = 0; i < count && possible; i++)
    if (given_up[i])
      {
        set_constraint (search, i, TRUE);
        set_constraint (search, i, is_possible (search));
      }
  return possible;
}

/* Drops each constraint without which there is still no army. What is left conflicts, and no part
 * of it does. */
static void
find_conflict (Search *search)
{
  for (guint i = search->problem->constraints->len; i-- > 0;)
    if (!search->off[i])
      {
        set_constraint (search, i, FALSE);
        set_constraint (search, i, is_possible (search));
      }
  for (guint i = 0; i < search->problem->constraints->len; i++)
    if (!search->off[i])
      g_ptr_array_add (search->completion->conflicts, g_strdup (get_constraint (search, i)->words));
}

/* Makes @goal as great as it can be, and holds it there. Goals count whole things. */
static gboolean
hold_best (Search *search, AciesProgram *program, const GArray *goal, int sign)
{
  g_autoptr (GArray) signed_goal = acies_sum_new ();
  g_autoptr (GArray) shortfall = acies_sum_new ();

  acies_sum_merge (signed_goal, goal, sign);

  AciesSolved solved = acies_program_maximise (program, signed_goal, FALSE);
  search->completion->unproven |= solved == ACIES_SOLVED_SOME || solved == ACIES_SOLVED_UNKNOWN;
  if (solved < ACIES_SOLVED_SOME)
    return FALSE;
  acies_sum_merge (shortfall, signed_goal, -1);
  acies_sum_add (shortfall, 0, floor (acies_program_total (program, signed_goal) + 1e-3));
  acies_program_cap (program, shortfall, 0);
  return TRUE;
}

/* Returns: (transfer full): a copy of @whole that, for a long list, keeps to some unit choices at
 * random and to those of its last solution, which therefore still stands. */
static AciesProgram *
copy_narrowed (const AciesArmyProblem *problem, const AciesProgram *whole, GRand *random)
{
  AciesProgram *program = acies_program_copy (whole);
  int count = (int) problem->unit_choices->len;

  for (int i = 0; i < count && count > MANY_SUPPLIES; i++)
    {
      const AciesUnitChoice *unit_choice = problem->unit_choices->pdata[i];

      if (g_rand_int_range (random, 0, count) >= FEW_SUPPLIES
          && acies_program_get (program, unit_choice->total) == 0)
        acies_program_fix (program, unit_choice->total);
    }
  return program;
}

/* Nothing is better than the whole budget, and a part of a long list nearly always reaches it. */
static gboolean
hold_most_points (Search *search, AciesProgram *program)
{
  const AciesArmyProblem *problem = search->problem;
  g_autoptr (GRand) random = g_rand_new_with_seed (search->request->seed);
  g_autoptr (GArray) shortfall = acies_sum_new ();

  acies_sum_merge (shortfall, problem->points, -1);
  acies_sum_add (shortfall, 0, problem->army->budget);
  for (int i = 0; i < NARROW_TRIES && problem->unit_choices->len > MANY_SUPPLIES; i++)
    {
      g_autoptr (AciesProgram) part = copy_narrowed (problem, program, random);

      if (acies_program_maximise (part, problem->points, TRUE) >= ACIES_SOLVED_SOME
          && acies_program_total (part, shortfall) < 0.5)
        {
          acies_program_cap (program, shortfall, 0);
          acies_program_take_solution (program, part);
          return TRUE;
        }
    }
  return hold_best (search, program, problem->points, 1);
}

/* Shares out the totals in the last solution of @program among the commands, as near as it
 * can to the goal @order. */
static AciesArmy *
draw_up (const AciesArmyProblem *problem, AciesProgram *program, GArray *order)
{
  acies_army_problem_prefer_hosts (problem, order);
  for (guint i = 0; i < problem->unit_choices->len; i++)
    acies_program_fix (program, ((const AciesUnitChoice *) problem->unit_choices->pdata[i])->total);
  for (guint i = 0; i < problem->general_choices->len; i++)
    acies_program_fix (program,
                       g_array_index (problem->general_choices, AciesGeneralChoice, i).variable);
  acies_army_problem_make_whole (problem, program);
  return acies_program_maximise (program, order, TRUE) >= ACIES_SOLVED_SOME
             ? acies_army_problem_read_army (problem, program)
             : NULL;
}

/* Takes @army. What the checker still finds is nothing that troops can mend, such as the year. A
 * missing name is left for the player to fill in. */
static gboolean
confirm (Search *search, AciesArmy *army)
{
  g_autoptr (AciesReport) report =
      acies_evaluate (&(AciesDocument){ .army = army }, search->problem->game);
  GPtrArray *conflicts = search->completion->conflicts;

  for (guint i = 0; i < report->findings->len; i++)
    {
      const AciesFinding *finding = report->findings->pdata[i];

      if (finding->severity == ACIES_SEVERITY_ERROR && !g_str_equal (finding->rule, "event.field"))
        g_ptr_array_add (conflicts, g_strdup (finding->message));
    }
  if (conflicts->len > 0)
    acies_army_free (army);
  else
    g_ptr_array_add (search->completion->armies, army);
  return conflicts->len == 0;
}

static void
find_answers (Search *search, const AciesProgram *best)
{
  const AciesArmyProblem *problem = search->problem;
  guint wanted = MAX (search->request->answers, 1);
  g_autoptr (GRand) random = g_rand_new_with_seed (search->request->seed);
  g_autoptr (AciesEarlier) earlier = acies_earlier_new (problem);

  for (guint tries = 0; tries < 2 * wanted && search->completion->armies->len < wanted; tries++)
    {
      g_autoptr (AciesProgram) program = copy_narrowed (problem, best, random);
      g_autoptr (AciesScorer) scorer =
          acies_scorer_new (problem, program, search->request->leaning, random, earlier);
      g_autoptr (GArray) likings = acies_scorer_dup_goal (scorer);
      g_autofree int *totals = g_new0 (int, problem->unit_choices->len + 1);

      /* Where either of these is stopped, the solution before it still stands. */
      acies_program_maximise (program, likings, TRUE);

      g_autoptr (GArray) plan = acies_plan_add_goal (problem, program, scorer, random);
      acies_program_maximise (program, plan, TRUE);
      for (guint i = 0; i < problem->unit_choices->len; i++)
        totals[i] = acies_program_get (
            program, ((const AciesUnitChoice *) problem->unit_choices->pdata[i])->total);

      AciesArmy *army = acies_earlier_measure_likeness (earlier, totals) == 0
                            ? draw_up (problem, program, plan)
                            : NULL;
      if (army == NULL)
        continue;
      if (!confirm (search, army))
        return;
      acies_earlier_add (earlier, totals);
    }
}

/* @changes, which may be NULL, are made as few as they can be before the points are spent. */
static void
solve (Search *search, const GArray *changes)
{
  for (int whole = FALSE;
       whole <= TRUE && search->completion->armies->len + search->completion->conflicts->len == 0;
       whole++)
    {
      g_autoptr (AciesProgram) program = acies_program_copy (search->problem->program);

      /* It is rare that totals cannot be shared out, and then the slow way is exact. */
      if (whole)
        acies_army_problem_make_whole (search->problem, program);
      if ((changes == NULL || hold_best (search, program, changes, -1))
          && hold_most_points (search, program))
        find_answers (search, program);
    }
}

/* An illegal army is not changed further just to be rid of its warnings. */
static void
spare_warnings (Search *search)
{
  gboolean illegal = FALSE;

  for (guint i = 0; i < search->problem->constraints->len; i++)
    illegal |= !get_constraint (search, i)->doubtful && !get_constraint (search, i)->kept;
  for (guint i = 0; i < search->problem->constraints->len && illegal; i++)
    if (get_constraint (search, i)->doubtful && !get_constraint (search, i)->kept)
      set_constraint (search, i, FALSE);
}

static void
run (Search *search)
{
  AciesAim aim = search->request->aim;
  AciesCompletion *completion = search->completion;

  if (aim != ACIES_AIM_REPAIR && relax (search))
    solve (search, NULL);
  if (completion->armies->len + completion->conflicts->len == 0 && aim != ACIES_AIM_FILL)
    {
      g_autoptr (GArray) changes =
          acies_army_problem_count_changes (search->problem, aim == ACIES_AIM_REPAIR);

      completion->repaired = TRUE;
      for (guint i = 0; i < search->problem->constraints->len; i++)
        set_constraint (search, i, i + 1 != search->problem->keep);
      if (aim == ACIES_AIM_REPAIR)
        spare_warnings (search);
      if (relax (search))
        solve (search, changes);
    }
  if (completion->armies->len > 0)
    g_ptr_array_set_size (completion->conflicts, 0);
  else if (completion->conflicts->len == 0 && !completion->unproven)
    {
      if (is_possible (search))
        acies_army_problem_make_whole (search->problem, search->problem->program);
      find_conflict (search);
    }
}

static void
build_and_run (gpointer data)
{
  Search *search = data;

  search->problem = acies_army_problem_new (
      search->game, search->army, search->request->collection,
      acies_program_new (search->cancellable, g_get_monotonic_time () + MOST_TIME));
  search->off = g_new0 (gboolean, search->problem->constraints->len);
  run (search);
}

AciesCompletion *
acies_army_complete (const AciesGame *game, const AciesArmy *army, const AciesRequest *request,
                     GCancellable *cancellable, GError **error)
{
  g_autoptr (AciesCompletion) completion = g_new0 (AciesCompletion, 1);

  completion->armies = g_ptr_array_new_with_free_func ((GDestroyNotify) acies_army_free);
  completion->conflicts = g_ptr_array_new_null_terminated (1, g_free, TRUE);

  g_autoptr (AciesArmy) bare =
      request->aim != ACIES_AIM_REPAIR ? acies_army_new_without_compulsory (game, army) : NULL;
  g_autoptr (AciesArmy) framed =
      acies_army_new_framed (game, bare != NULL ? bare : army, &completion->repaired);

  completion->afresh = bare != NULL;
  if (framed->budget == 0)
    {
      g_set_error_literal (error, ACIES_ERROR, ACIES_ERROR_INVALID,
                           _ ("Only an army with a budget of points can be completed."));
      return NULL;
    }

  Search search = { request, .completion = completion, .game = game,
                    .army = g_steal_pointer (&framed), .cancellable = cancellable };
  gboolean finished = acies_program_guard (build_and_run, &search, error);

  g_clear_pointer (&search.problem, acies_army_problem_free);
  g_free (search.off);
  if (!finished)
    return NULL;
  if (completion->armies->len == 0 && completion->unproven)
    {
      g_ptr_array_set_size (completion->conflicts, 0);
      g_ptr_array_add (completion->conflicts,
                       g_strdup (_ ("The search ran out of time before it found an army.")));
    }
  return g_cancellable_set_error_if_cancelled (cancellable, error) ? NULL
                                                                   : g_steal_pointer (&completion);
}

void
acies_completion_free (AciesCompletion *completion)
{
  g_ptr_array_unref (completion->armies);
  g_ptr_array_unref (completion->conflicts);
  g_free (completion);
}
