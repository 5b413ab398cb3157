#include "rules/solver/acies-army-problem.h"

#include <glib/gi18n.h>

#include "rules/army/acies-ratings.h"
#include "rules/army/acies-troops.h"
#include "rules/limits/acies-limit-describe.h"
#include "rules/limits/acies-measure.h"
#include "rules/lists/acies-offers.h"

#define WHOLE_ARMY G_MAXUINT

static AciesUnitChoice *
get_unit_choice (const AciesArmyProblem *problem, guint index)
{
  return problem->unit_choices->pdata[index];
}

static AciesGeneralChoice *
get_general_choice (const AciesArmyProblem *problem, guint index)
{
  return &g_array_index (problem->general_choices, AciesGeneralChoice, index);
}

/* Takes @words, and returns the group. */
static guint
add_constraint (AciesArmyProblem *problem, char *words, gboolean doubtful, gboolean kept)
{
  AciesConstraint constraint = { NULL, doubtful, kept };

  constraint.words = words;
  g_array_append_val (problem->constraints, constraint);
  return problem->constraints->len;
}

/* Asks that @factor × @variable is at most @most × @other. */
static void
cap_pair (AciesArmyProblem *problem, int variable, double factor, int other, double most,
          guint group)
{
  g_autoptr (GArray) sum = acies_sum_new ();

  acies_sum_add (sum, variable, factor);
  acies_sum_add (sum, other, -most);
  acies_program_cap (problem->program, sum, group);
}

static void
add_lots (AciesArmyProblem *problem, AciesUnitChoice *unit_choice)
{
  g_autoptr (GArray) sum = acies_sum_new ();

  unit_choice->total = acies_program_add_variable (problem->program, unit_choice->most, TRUE);
  acies_sum_add (sum, unit_choice->total, -1);
  acies_sum_add (problem->points, unit_choice->total, unit_choice->price);
  for (guint slot = 0; slot < problem->n_slots; slot++)
    {
      const AciesCommand *command = acies_army_get_slot (problem->army, slot);

      if (unit_choice->slot == ACIES_ANY_OWN ? command == NULL || acies_command_is_allied (command)
                                             : unit_choice->slot != (int) slot)
        continue;
      unit_choice->lots[slot] =
          acies_program_add_variable (problem->program, unit_choice->most, FALSE);
      acies_sum_add (sum, unit_choice->lots[slot], 1);
    }
  acies_program_equate (problem->program, sum);
  if (unit_choice->fault != NULL)
    cap_pair (problem, unit_choice->total, 1, 0, 0,
              add_constraint (problem, g_strdup (unit_choice->fault), FALSE, FALSE));
}

/* One general leads each command, and one that is included needs a unit that can take him. */
static void
add_general (AciesArmyProblem *problem, guint slot)
{
  const AciesGeneral *general = acies_army_get_slot (problem->army, slot)->general;
  g_autoptr (GArray) one = acies_sum_new ();
  g_autoptr (GArray) unhosted = acies_sum_new ();
  g_autoptr (GArray) spare = acies_sum_new ();

  for (guint i = 0; i < problem->general_choices->len; i++)
    {
      AciesGeneralChoice *general_choice = get_general_choice (problem, i);

      if (general_choice->slot != slot)
        continue;
      general_choice->variable = acies_program_add_variable (problem->program, 1, TRUE);
      acies_sum_add (one, general_choice->variable, 1);
      acies_sum_add (problem->points, general_choice->variable, general_choice->price);
      acies_sum_add (unhosted, general_choice->variable,
                     acies_set_has (general_choice->general.options, ACIES_OPTION_INCLUDED));
    }
  if (one->len == 0)
    return;
  acies_sum_add (one, 0, -1);
  acies_program_equate (problem->program, one);
  if (unhosted->len == 0)
    return;

  for (guint i = 0; i < problem->unit_choices->len; i++)
    {
      AciesUnitChoice *unit_choice = get_unit_choice (problem, i);

      if (unit_choice->lots[slot] == 0
          || !acies_row_can_host (problem->game, problem->army, unit_choice->unit, general))
        continue;
      unit_choice->hosts[slot] = acies_program_add_variable (problem->program, 1, FALSE);
      acies_sum_add (unhosted, unit_choice->hosts[slot], -1);
      cap_pair (problem, unit_choice->hosts[slot], 1, unit_choice->lots[slot], 1, 0);
    }
  acies_sum_merge (spare, unhosted, -1);
  acies_program_cap (problem->program, spare, 0);

  g_autofree char *label = acies_command_dup_label (problem->game, problem->army,
                                                    acies_army_get_slot (problem->army, slot));
  acies_program_cap (
      problem->program, unhosted,
      add_constraint (problem,
                      g_strdup_printf (_ ("%s: a unit that may include the general"), label), FALSE,
                      TRUE));
}

static void
weigh_unit_choice (const AciesArmyProblem *problem, const AciesUnitChoice *unit_choice, guint slot,
                   AciesMeasure measure, GArray *sum)
{
  gboolean train = slot + 1 == problem->n_slots;
  int count = (int) unit_choice->unit->count;
  int worth = acies_unit_get_worth (problem->game, unit_choice->unit, FALSE);

  if ((measure == ACIES_MEASURE_UNITS && !train && unit_choice->unit->troop != NULL)
      || (measure == ACIES_MEASURE_TRAIN && train)
      || (measure == ACIES_MEASURE_BASES && unit_choice->unit->troop != NULL))
    acies_sum_add (sum, unit_choice->lots[slot], count);
  else if (measure == ACIES_MEASURE_POINTS)
    acies_sum_add (sum, unit_choice->lots[slot], unit_choice->price);
  else if (measure == ACIES_MEASURE_WORTH && !train)
    {
      acies_sum_add (sum, unit_choice->lots[slot], count * worth);
      if (unit_choice->hosts[slot] != 0)
        acies_sum_add (sum, unit_choice->hosts[slot],
                       acies_unit_get_worth (problem->game, unit_choice->unit, TRUE) - worth);
    }
}

static int
weigh_general_choice (const AciesArmyProblem *problem, const AciesGeneralChoice *general_choice,
                      AciesMeasure measure)
{
  if (measure == ACIES_MEASURE_VALUE)
    return acies_entry_int (
        acies_game_find (problem->game, ACIES_KIND_GRADE, general_choice->general.grade), "value");
  if (measure == ACIES_MEASURE_POINTS)
    return general_choice->price;
  return measure == ACIES_MEASURE_GENERALS || measure == ACIES_MEASURE_COMMANDS;
}

/* Returns: (transfer full): @amount in the slot @scope, or in the WHOLE_ARMY. */
static GArray *
measure (const AciesArmyProblem *problem, const AciesAmount *amount, guint scope)
{
  GArray *sum = acies_sum_new ();

  if (amount->measure == ACIES_MEASURE_BUDGET)
    acies_sum_add (sum, 0, problem->army->budget);
  for (guint slot = 0; slot < problem->n_slots; slot++)
    for (guint i = 0; i < problem->unit_choices->len && (scope == WHOLE_ARMY || scope == slot); i++)
      {
        const AciesUnitChoice *unit_choice = get_unit_choice (problem, i);

        if (unit_choice->lots[slot] != 0
            && acies_amount_takes (
                problem->game, problem->army, amount,
                (AciesPlace){ acies_army_get_slot (problem->army, slot), unit_choice->unit }))
          weigh_unit_choice (problem, unit_choice, slot, amount->measure, sum);
      }
  for (guint i = 0; i < problem->general_choices->len; i++)
    {
      const AciesGeneralChoice *general_choice = get_general_choice (problem, i);

      if ((scope == WHOLE_ARMY || scope == general_choice->slot)
          && acies_amount_takes (
              problem->game, problem->army, amount,
              (AciesPlace){ acies_army_get_slot (problem->army, general_choice->slot),
                            .general = &general_choice->general }))
        acies_sum_add (sum, general_choice->variable,
                       weigh_general_choice (problem, general_choice, amount->measure));
    }
  return sum;
}

/* Where a limit holds: in a scope and a group, and only while the variable @chosen is 1, unless
 * that is zero. */
typedef struct
{
  guint scope;
  guint group;
  int chosen;
} Condition;

static void
add_cap (AciesArmyProblem *problem, GArray *sum, Condition condition)
{
  double slack =
      condition.chosen != 0 ? MAX (acies_program_get_most (problem->program, sum), 0) : 0;

  acies_sum_add (sum, condition.chosen, slack);
  acies_sum_add (sum, 0, -slack);
  acies_program_cap (problem->program, sum, condition.group);
}

/* @sign is 1 for a most and −1 for a least. A fraction is multiplied out: at most a third of x,
 * rounded up, is 3 × count ≤ x + 2. */
static void
add_bound (AciesArmyProblem *problem, const AciesLimit *limit, const AciesBound *bound, int sign,
           Condition condition)
{
  if (!bound->set)
    return;

  g_autoptr (GArray) count = measure (problem, &limit->amount, condition.scope);
  g_autoptr (GArray) of =
      bound->of != NULL
          ? measure (problem, bound->of, bound->of_army ? WHOLE_ARMY : condition.scope)
          : NULL;
  g_autoptr (GArray) sum = acies_sum_new ();

  acies_sum_merge (sum, count, sign * (of != NULL ? bound->over : 1));
  if (of == NULL)
    acies_sum_add (sum, 0, -sign * bound->times);
  else
    acies_sum_merge (sum, of, -sign * bound->times);
  if (of != NULL && bound->round_up == (sign > 0))
    acies_sum_add (sum, 0, 1 - bound->over);
  add_cap (problem, sum, condition);
}

static void
add_part (AciesArmyProblem *problem, const AciesLimit *limit, Condition condition)
{
  g_autoptr (GArray) none = acies_sum_new ();

  add_bound (problem, limit, &limit->least, -1, condition);
  add_bound (problem, limit, &limit->most, 1, condition);
  if (limit->any_of == NULL)
    return;
  for (guint i = 0; i < limit->any_of->len; i++)
    {
      const GPtrArray *parts = limit->any_of->pdata[i];
      Condition inner = { condition.scope, condition.group,
                          acies_program_add_variable (problem->program, 1, TRUE) };

      for (guint j = 0; j < parts->len; j++)
        add_part (problem, parts->pdata[j], inner);
      acies_sum_add (none, inner.chosen, -1);
    }
  acies_sum_add (none, 0, 1);
  add_cap (problem, none, condition);
}

static void
add_limits (AciesArmyProblem *problem, const GPtrArray *limits)
{
  const AciesGame *game = problem->game;
  const AciesArmy *army = problem->army;

  for (guint i = 0; i < limits->len; i++)
    {
      const AciesLimit *limit = limits->pdata[i];
      if (!acies_army_is_bound_by (game, army, limit))
        continue;

      guint group = add_constraint (problem, acies_limit_describe (game, limit),
                                    acies_limit_is_doubtful (game, army, limit),
                                    acies_limit_miss (game, army, limit) == 0);
      for (guint slot = 0; slot < problem->n_slots; slot++)
        if (acies_limit_covers (army, limit, acies_army_get_slot (army, slot)))
          add_part (problem, limit,
                    (Condition){ slot + 1 < problem->n_slots ? slot : WHOLE_ARMY, group });
    }
}

static void
add_budget (AciesArmyProblem *problem)
{
  g_autoptr (GArray) over = g_array_copy (problem->points);
  int budget = problem->army->budget;

  acies_sum_add (over, 0, -budget);
  acies_program_cap (
      problem->program, over,
      add_constraint (
          problem,
          g_strdup_printf (
              ngettext ("The budget of %d point", "The budget of %d points", (gulong) budget),
              budget),
          FALSE,
          acies_measure (problem->game, problem->army, NULL, &(AciesAmount){ ACIES_MEASURE_POINTS })
                  .value
              <= budget));
}

/* Returns: (transfer full): how many generals are not as the player has them. */
static GArray *
count_new_generals (const AciesArmyProblem *problem, gboolean free_too)
{
  GArray *sum = acies_sum_new ();

  for (guint i = 0; i < problem->general_choices->len; i++)
    if (!get_general_choice (problem, i)->had
        && (free_too || !get_general_choice (problem, i)->free))
      acies_sum_add (sum, get_general_choice (problem, i)->variable, 1);
  return sum;
}

static void
add_keeping (AciesArmyProblem *problem)
{
  g_autoptr (GArray) generals = count_new_generals (problem, FALSE);

  problem->keep = add_constraint (
      problem, g_strdup (_ ("The troops and generals that you have chosen")), FALSE, TRUE);
  acies_program_cap (problem->program, generals, problem->keep);
  for (guint i = 0; i < problem->unit_choices->len; i++)
    for (guint slot = 0; slot < problem->n_slots; slot++)
      if (get_unit_choice (problem, i)->had[slot] > 0
          && acies_unit_choice_is_chosen (problem, get_unit_choice (problem, i)))
        cap_pair (problem, 0, get_unit_choice (problem, i)->had[slot],
                  get_unit_choice (problem, i)->lots[slot], 1, problem->keep);
}

static void
general_choice_clear (AciesGeneralChoice *general_choice)
{
  g_strfreev (general_choice->general.options);
}

static void
constraint_clear (AciesConstraint *constraint)
{
  g_free (constraint->words);
}

AciesArmyProblem *
acies_army_problem_new (const AciesGame *game, AciesArmy *army, const AciesCollection *collection,
                        AciesProgram *program)
{
  AciesArmyProblem *problem = g_new0 (AciesArmyProblem, 1);
  g_autoptr (GPtrArray) limits = acies_army_list_own_limits (game, army);

  *problem =
      (AciesArmyProblem){ game,
                          army,
                          army->commands->len + 1,
                          g_ptr_array_new_with_free_func ((GDestroyNotify) acies_unit_choice_free),
                          g_array_new (FALSE, FALSE, sizeof (AciesGeneralChoice)),
                          g_array_new (FALSE, FALSE, sizeof (AciesConstraint)),
                          program,
                          acies_sum_new () };
  g_array_set_clear_func (problem->general_choices, (GDestroyNotify) general_choice_clear);
  g_array_set_clear_func (problem->constraints, (GDestroyNotify) constraint_clear);
  acies_army_problem_list_unit_choices (problem, collection);
  for (guint i = 0; i < problem->unit_choices->len; i++)
    add_lots (problem, get_unit_choice (problem, i));
  for (guint slot = 0; slot < army->commands->len; slot++)
    add_general (problem, slot);
  add_budget (problem);
  add_limits (problem, game->limits);
  add_limits (problem, limits);
  if (collection != NULL)
    acies_army_problem_add_collection (
        problem, collection,
        add_constraint (problem, g_strdup (_ ("The bases in your collection")), FALSE, TRUE));
  add_keeping (problem);
  return problem;
}

void
acies_army_problem_free (AciesArmyProblem *problem)
{
  g_ptr_array_unref (problem->unit_choices);
  g_array_unref (problem->general_choices);
  g_array_unref (problem->constraints);
  g_array_unref (problem->points);
  acies_program_free (problem->program);
  acies_army_free (problem->army);
  g_free (problem);
}

/* A unit that leaves a command is one change, whether it goes, moves or becomes another of its
 * troop. So additions count only as far as they make its troop more numerous. */
GArray *
acies_army_problem_count_changes (AciesArmyProblem *problem, gboolean additions)
{
  GArray *changes = count_new_generals (problem, additions);
  g_autofree gboolean *counted = g_new0 (gboolean, problem->unit_choices->len + 1);

  for (guint i = 0; i < problem->unit_choices->len; i++)
    {
      const AciesUnitChoice *unit_choice = get_unit_choice (problem, i);
      g_autoptr (GArray) growth = acies_sum_new ();

      for (guint slot = 0; slot < problem->n_slots; slot++)
        if (unit_choice->had[slot] > 0
            && (additions || acies_unit_choice_is_chosen (problem, unit_choice)))
          acies_sum_add (changes,
                         acies_program_add_shortfall (problem->program, unit_choice->lots[slot],
                                                      unit_choice->had[slot]),
                         MAX (unit_choice->unit->count, 1));
      for (guint j = i; j < problem->unit_choices->len && additions; j++)
        {
          const AciesUnitChoice *other = get_unit_choice (problem, j);

          if (counted[j] || g_strcmp0 (other->unit->troop, unit_choice->unit->troop) != 0
              || other->slot != unit_choice->slot)
            continue;
          counted[j] = TRUE;
          acies_sum_add (growth, other->total, other->unit->count);
          for (guint slot = 0; slot < problem->n_slots; slot++)
            acies_sum_add (growth, 0, -(double) other->had[slot] * other->unit->count);
        }
      if (growth->len > 0)
        acies_sum_add (changes, acies_program_add_excess (problem->program, growth, 1, 0), 1);
    }
  return changes;
}

void
acies_army_problem_make_whole (const AciesArmyProblem *problem, AciesProgram *program)
{
  for (guint i = 0; i < problem->unit_choices->len; i++)
    for (guint slot = 0; slot < problem->n_slots; slot++)
      {
        const AciesUnitChoice *unit_choice = get_unit_choice (problem, i);

        if (unit_choice->lots[slot] != 0)
          acies_program_make_whole (program, unit_choice->lots[slot]);
        if (unit_choice->hosts[slot] != 0)
          acies_program_make_whole (program, unit_choice->hosts[slot]);
      }
}
