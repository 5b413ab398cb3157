#include "rules/army/acies-troops.h"
#include "rules/solver/acies-army-problem.h"

/* Which of the armies that spend the most is best. These are Acies' own tastes, and no rule. A goal
 * is counted in points: what a line spends past its share counts against it, once and then twice.
 */

/* Shares of the budget. */
#define GENERALS 0.075
#define LIGHT_TROOPS 0.14

/* Of every troop in the game, an army without a list draws on about this many. */
#define OPEN_KINDS 10.0

static gboolean
is_train (const AciesArmyProblem *problem, const AciesUnitChoice *unit_choice)
{
  return unit_choice->slot + 1 == (int) problem->n_slots;
}

/* What a line is to a list, a troop is to an open army. */
static gboolean
share_line (const AciesUnitChoice *a, const AciesUnitChoice *b)
{
  return a->slot == b->slot && g_strcmp0 (a->unit->line, b->unit->line) == 0
         && (a->unit->line != NULL || g_strcmp0 (a->unit->troop, b->unit->troop) == 0);
}

/* How far its quality is above the usual one: the qualities are in order, from worst to best. */
static int
rank_quality (const AciesGame *game, const AciesUnit *unit)
{
  GPtrArray *qualities = game->entries[ACIES_KIND_QUALITY];
  guint own = 0;
  guint usual = 0;

  if (!g_ptr_array_find (qualities, acies_game_find (game, ACIES_KIND_QUALITY, unit->quality),
                         &own))
    return 0;
  g_ptr_array_find (qualities, acies_game_get_usual (game, ACIES_KIND_QUALITY), &usual);
  return (int) own - (int) usual;
}

/* @unit_price is that of an average unit. */
static double
like (const AciesArmyProblem *problem, const AciesUnitChoice *unit_choice, AciesLeaning leaning,
      double unit_price)
{
  const AciesGame *game = problem->game;
  const AciesEntry *category = acies_unit_get_category (game, unit_choice->unit);
  double units = unit_choice->unit->count * unit_price;
  int quality = rank_quality (game, unit_choice->unit);
  /* Camps and fortifications are for using up the last points. */
  double liking = is_train (problem, unit_choice) ? -2.5 * ABS (unit_choice->price) - 0.1
                                                  : 0.12 * MIN (quality, 0) * unit_price;

  if (is_train (problem, unit_choice))
    return liking;
  if (leaning == ACIES_LEANING_NUMBERS)
    liking += 1.5 * units;
  else if (leaning == ACIES_LEANING_QUALITY)
    liking += (0.5 * quality - 1) * units;
  else if ((leaning == ACIES_LEANING_MOUNTED && acies_entry_flag (category, "mounted"))
           || (leaning == ACIES_LEANING_SHOOTING
               && acies_unit_sum (game, unit_choice->unit, "shoots") > 0))
    liking += 2.5 * unit_choice->price;
  return liking;
}

static gboolean
is_left_out (const AciesProgram *program, const AciesUnitChoice *unit_choice)
{
  return unit_choice->most > 0 && !acies_program_may_use (program, unit_choice->total);
}

/* Returns: the first unit choice in the search that is on the line of the one at @index; G_MAXUINT
 * if that one is left out. */
static guint
find_line (const AciesArmyProblem *problem, const AciesProgram *program, guint index)
{
  const AciesUnitChoice *unit_choice = problem->unit_choices->pdata[index];
  guint first = 0;

  if (is_left_out (program, unit_choice))
    return G_MAXUINT;
  while (!share_line (problem->unit_choices->pdata[first], unit_choice)
         || is_left_out (program, problem->unit_choices->pdata[first]))
    first++;
  return first;
}

/* Gives each line a share of what is left after the generals, by how many it usually has. */
static void
add_shares (const AciesArmyProblem *problem, AciesProgram *program, GArray *goal, GRand *random)
{
  guint count = problem->unit_choices->len;
  g_autofree double *weights = g_new0 (double, count + 1);
  g_autofree guint *lines = g_new0 (guint, count + 1);
  double total = 1e-9;

  for (guint i = 0; i < count; i++)
    {
      const AciesUnitChoice *unit_choice = problem->unit_choices->pdata[i];
      double luck = g_rand_double_range (random, 0.35, 1.65);

      if (unit_choice->unit->line == NULL
          && (acies_entry_flag (acies_unit_get_category (problem->game, unit_choice->unit), "rare")
              || g_rand_double (random) * count > OPEN_KINDS))
        luck *= 0.01;
      lines[i] = find_line (problem, program, i);
      if (lines[i] == i && !is_train (problem, unit_choice) && unit_choice->unit->count > 0)
        weights[i] =
            unit_choice->usual * MAX (unit_choice->price, 0) / unit_choice->unit->count * luck;
      total += weights[i];
    }
  for (guint i = 0; i < count; i++)
    {
      double share = problem->army->budget * (1 - GENERALS) * weights[i] / total;
      g_autoptr (GArray) spent = acies_sum_new ();

      for (guint j = i; j < count && weights[i] > 0; j++)
        if (lines[j] == i)
          acies_sum_add (spent, ((const AciesUnitChoice *) problem->unit_choices->pdata[j])->total,
                         ((const AciesUnitChoice *) problem->unit_choices->pdata[j])->price);
      for (int step = 0; step < 2 && spent->len > 0; step++)
        acies_sum_add (goal, acies_program_add_excess (program, spent, 1, share * (1.25 + step)),
                       -1);
    }
}

static void
add_generals (const AciesArmyProblem *problem, AciesProgram *program, GArray *goal)
{
  g_autoptr (GArray) spent = acies_sum_new ();

  for (guint i = 0; i < problem->general_choices->len; i++)
    {
      const AciesGeneralChoice *general_choice =
          &g_array_index (problem->general_choices, AciesGeneralChoice, i);
      const AciesEntry *grade =
          acies_game_find (problem->game, ACIES_KIND_GRADE, general_choice->general.grade);
      int price = acies_entry_int (grade, "price");

      acies_sum_add (spent, general_choice->variable, price);
      /* The chief is the best, and the others share what is left. An army with points rates all. */
      acies_sum_add (goal, general_choice->variable,
                     (general_choice->general.chief ? 0.9 * price : 0.6 * price + (price > 0))
                         - (acies_entry_flag (grade, "implied") ? 20 : 0));
    }
  acies_sum_add (
      goal, acies_program_add_excess (program, spent, 1, problem->army->budget * GENERALS), -2);
}

GArray *
acies_army_problem_add_objective (const AciesArmyProblem *problem, AciesProgram *program,
                                  AciesLeaning leaning, GRand *random, const GPtrArray *earlier)
{
  GArray *goal = acies_sum_new ();
  g_autoptr (GArray) light = acies_sum_new ();
  double prices = 0;
  double units = 1e-9;

  for (guint i = 0; i < problem->unit_choices->len; i++)
    if (!is_train (problem, problem->unit_choices->pdata[i]))
      {
        prices += ((const AciesUnitChoice *) problem->unit_choices->pdata[i])->price;
        units += ((const AciesUnitChoice *) problem->unit_choices->pdata[i])->unit->count;
      }
  for (guint i = 0; i < problem->unit_choices->len; i++)
    {
      const AciesUnitChoice *unit_choice = problem->unit_choices->pdata[i];
      /* The luck also keeps a line from being split among many ways of taking it. */
      double liking = like (problem, unit_choice, leaning, prices / units)
                      + g_rand_double_range (random, 0, 0.3) * unit_choice->price;

      for (guint j = 0; j < earlier->len; j++)
        if (((const int *) earlier->pdata[j])[i] > 0)
          liking -= 0.25 * unit_choice->price;
      acies_sum_add (goal, unit_choice->total, liking);
      if (acies_entry_flag (acies_unit_get_category (problem->game, unit_choice->unit), "light"))
        acies_sum_add (light, unit_choice->total, unit_choice->price);
    }
  acies_sum_add (
      goal, acies_program_add_excess (program, light, -1, problem->army->budget * LIGHT_TROOPS),
      -1.5);
  add_shares (problem, program, goal, random);
  add_generals (problem, program, goal);
  return goal;
}
