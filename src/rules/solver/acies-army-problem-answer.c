#include <math.h>

#include "model/acies-ids.h"
#include "rules/army/acies-troops.h"
#include "rules/solver/acies-army-problem.h"

/* From a solution's totals to commands, and to an army. */

/* Of the average command. */
#define LEAST_STRENGTH 0.65

/* In the order that they are dealt. */
typedef enum
{
  ARM_FOOT,
  ARM_HORSE,
  ARM_SUPPORT, /* Elephants, artillery and the like, which go with the foot. */
  ARM_LIGHT_FOOT,
  ARM_LIGHT_HORSE,
  N_ARMS,
} Arm;

typedef struct
{
  double arms[N_ARMS]; /* Units. */
  double size;
  const AciesEntry *category; /* That it was last dealt. */
} Wing;

static Arm
get_arm (const AciesGame *game, const AciesUnit *unit)
{
  const AciesEntry *category = acies_unit_get_category (game, unit);

  if (acies_entry_flag (category, "light"))
    return acies_entry_flag (category, "mounted") ? ARM_LIGHT_HORSE : ARM_LIGHT_FOOT;
  if (acies_entry_flag (category, "front-rank"))
    return ARM_SUPPORT;
  return acies_entry_flag (category, "mounted") ? ARM_HORSE : ARM_FOOT;
}

/* How well a unit suits @wing, where a command's share of the battle line is @share. */
static double
suit (const Wing *wing, Arm arm, const AciesEntry *category, double share)
{
  double line = wing->arms[ARM_FOOT] + wing->arms[ARM_HORSE];
  double mounted = line > 0 ? wing->arms[ARM_HORSE] / line : 0.5;
  double kinship = arm == ARM_HORSE || arm == ARM_LIGHT_HORSE ? mounted : 1 - mounted;

  if (wing->size == 0 && arm >= ARM_SUPPORT)
    return 9;
  if (arm >= ARM_LIGHT_FOOT)
    return kinship - 0.3 * floor (wing->arms[arm] / 2) - 0.08 * wing->size
           + 0.3 * fmod (wing->arms[arm], 2);
  /* Horse is dear, and a command of it is smaller. */
  return kinship + (wing->category == category ? 0.2 : 0)
         - 0.7 * MAX (wing->arms[ARM_FOOT] + 1.3 * wing->arms[ARM_HORSE] + 0.5 - share, 0)
         - 0.001 * wing->size;
}

static void
enlist (Wing *wing, const AciesGame *game, const AciesUnitChoice *unit_choice, int lots)
{
  wing->arms[get_arm (game, unit_choice->unit)] += lots * (double) unit_choice->unit->count;
  wing->size += lots * (double) unit_choice->unit->count;
  if (lots > 0)
    wing->category = acies_unit_get_category (game, unit_choice->unit);
}

static int
compare_unit_choices (gconstpointer a, gconstpointer b, gpointer game)
{
  const AciesUnit *first = (*(AciesUnitChoice *const *) a)->unit;
  const AciesUnit *second = (*(AciesUnitChoice *const *) b)->unit;
  guint places[2] = { 0 };

  if (get_arm (game, first) != get_arm (game, second))
    return (int) get_arm (game, first) - (int) get_arm (game, second);
  g_ptr_array_find (((AciesGame *) game)->entries[ACIES_KIND_TROOP],
                    acies_unit_get_troop (game, first), &places[0]);
  g_ptr_array_find (((AciesGame *) game)->entries[ACIES_KIND_TROOP],
                    acies_unit_get_troop (game, second), &places[1]);
  return (int) places[1] - (int) places[0];
}

/* Returns: (transfer container): the heaviest of each arm first. */
static GPtrArray *
sort_unit_choices (const AciesArmyProblem *problem)
{
  GPtrArray *unit_choices = g_ptr_array_new ();

  g_ptr_array_extend (unit_choices, problem->unit_choices, NULL, NULL);
  g_ptr_array_sort_with_data (unit_choices, compare_unit_choices, (gpointer) problem->game);
  return unit_choices;
}

/* Deals the new lots of @unit_choice one at a time, and adds to @goal the wish that they go so. */
static void
deal (const AciesArmyProblem *problem, AciesProgram *program, const AciesUnitChoice *unit_choice,
      Wing *wings, double share, GArray *goal)
{
  g_autofree int *wanted = g_memdup2 (unit_choice->had, problem->n_slots * sizeof (int));
  const AciesEntry *category = acies_unit_get_category (problem->game, unit_choice->unit);
  Arm arm = get_arm (problem->game, unit_choice->unit);
  int left = acies_program_get (program, unit_choice->total);

  for (guint slot = 0; slot < problem->n_slots; slot++)
    left -= unit_choice->had[slot];
  for (; left > 0; left--)
    {
      double best = -G_MAXDOUBLE;
      guint chosen = 0;

      for (guint slot = 0; slot < problem->n_slots; slot++)
        {
          double suits = suit (&wings[slot], arm, category, share)
                         + (wanted[slot] > 0 && arm < ARM_LIGHT_FOOT ? 0.3 : 0);

          if (unit_choice->lots[slot] != 0 && suits > best)
            {
              best = suits;
              chosen = slot;
            }
        }
      wanted[chosen]++;
      enlist (&wings[chosen], problem->game, unit_choice, 1);
    }
  for (guint slot = 0; slot < problem->n_slots; slot++)
    if (wanted[slot] > 0)
      acies_sum_add (goal,
                     acies_program_add_shortfall (program, unit_choice->lots[slot], wanted[slot]),
                     arm >= ARM_LIGHT_FOOT ? -0.8 : -1);
}

/* A general stays with the unit that the player put him in, or else takes the dearest. */
static void
add_hosts (const AciesArmyProblem *problem, GArray *goal)
{
  for (guint slot = 0; slot + 1 < problem->n_slots; slot++)
    {
      const AciesUnit *host =
          acies_find_host (problem->game, acies_army_get_slot (problem->army, slot));
      const AciesUnitChoice *own =
          host != NULL ? acies_army_problem_find_unit_choice (problem, host, slot) : NULL;

      for (guint i = 0; i < problem->unit_choices->len; i++)
        {
          const AciesUnitChoice *unit_choice = problem->unit_choices->pdata[i];

          if (unit_choice->hosts[slot] != 0)
            acies_sum_add (goal, unit_choice->hosts[slot],
                           unit_choice == own ? 0.9 : 0.001 * MIN (unit_choice->price, 500));
        }
    }
}

/* No command is to be left much smaller than the others. */
static void
add_strengths (const AciesArmyProblem *problem, AciesProgram *program, const Wing *wings,
               GArray *goal)
{
  double units = 0;
  double commands = 0;

  for (guint slot = 0; slot + 1 < problem->n_slots; slot++)
    if (!acies_command_is_allied (acies_army_get_slot (problem->army, slot)))
      {
        units += wings[slot].size;
        commands++;
      }
  for (guint slot = 0; slot + 1 < problem->n_slots; slot++)
    {
      g_autoptr (GArray) size = acies_sum_new ();

      for (guint i = 0; i < problem->unit_choices->len; i++)
        {
          const AciesUnitChoice *unit_choice = problem->unit_choices->pdata[i];

          if (unit_choice->slot == ACIES_ANY_OWN && unit_choice->lots[slot] != 0)
            acies_sum_add (size, unit_choice->lots[slot], unit_choice->unit->count);
        }
      if (size->len > 0)
        acies_sum_add (
            goal,
            acies_program_add_excess (program, size, -1, round (LEAST_STRENGTH * units / commands)),
            -2);
    }
}

GArray *
acies_army_problem_add_order (const AciesArmyProblem *problem, AciesProgram *program)
{
  GArray *goal = acies_sum_new ();
  g_autoptr (GPtrArray) unit_choices = sort_unit_choices (problem);
  g_autofree Wing *wings = g_new0 (Wing, problem->n_slots);
  double line = 0;
  double commands = 0;

  for (guint slot = 0; slot + 1 < problem->n_slots; slot++)
    commands += !acies_command_is_allied (acies_army_get_slot (problem->army, slot));
  for (guint i = 0; i < unit_choices->len; i++)
    {
      const AciesUnitChoice *unit_choice = unit_choices->pdata[i];
      Arm arm = get_arm (problem->game, unit_choice->unit);

      for (guint slot = 0; slot < problem->n_slots; slot++)
        enlist (&wings[slot], problem->game, unit_choice, unit_choice->had[slot]);
      if (unit_choice->slot == ACIES_ANY_OWN && arm <= ARM_HORSE)
        line += acies_program_get (program, unit_choice->total) * (double) unit_choice->unit->count
                * (arm == ARM_HORSE ? 1.3 : 1);
    }
  for (guint i = 0; i < unit_choices->len; i++)
    if (((const AciesUnitChoice *) unit_choices->pdata[i])->slot == ACIES_ANY_OWN)
      deal (problem, program, unit_choices->pdata[i], wings, line / MAX (commands, 1), goal);
  add_hosts (problem, goal);
  add_strengths (problem, program, wings, goal);
  return goal;
}

/* Makes the rows of @unit_choice in @slot come to what the solution has, and returns the first. */
static AciesUnit *
read_rows (const AciesArmyProblem *problem, const AciesUnitChoice *unit_choice, guint slot,
           int lots, GPtrArray *rows)
{
  guint left = (guint) lots * MAX (unit_choice->unit->count, 1);
  AciesUnit *first = NULL;

  for (guint i = 0; i < rows->len && unit_choice->had[slot] > 0; i++)
    {
      AciesUnit *row = rows->pdata[i];

      if (acies_army_problem_find_unit_choice (problem, row, slot) != unit_choice)
        continue;
      if (left == 0)
        {
          g_ptr_array_remove_index (rows, i--);
          continue;
        }
      row->count = MIN (row->count, left);
      left -= MAX (row->count, 1);
      first = first != NULL ? first : row;
    }
  if (left > 0 && first == NULL)
    {
      first = acies_unit_copy (unit_choice->unit);
      first->id = 0;
      first->count = 0;
      g_ptr_array_add (rows, first);
    }
  if (first != NULL)
    first->count += left;
  return first;
}

AciesArmy *
acies_army_problem_read_army (const AciesArmyProblem *problem, const AciesProgram *program)
{
  AciesArmy *army = acies_army_copy (problem->army);
  g_autoptr (GPtrArray) unit_choices = sort_unit_choices (problem);
  g_autoptr (GPtrArray) ids = g_ptr_array_new ();
  g_autofree AciesUnit **hosts = g_new0 (AciesUnit *, problem->n_slots);

  for (guint slot = 0; slot < problem->n_slots; slot++)
    for (guint i = 0; i < unit_choices->len; i++)
      {
        const AciesUnitChoice *unit_choice = unit_choices->pdata[i];
        AciesUnit *row = unit_choice->lots[slot] != 0
                             ? read_rows (problem, unit_choice, slot,
                                          acies_program_get (program, unit_choice->lots[slot]),
                                          acies_army_get_slot_units (army, slot))
                             : NULL;

        if (unit_choice->hosts[slot] != 0
            && acies_program_get (program, unit_choice->hosts[slot]) > 0)
          hosts[slot] = row;
      }

  /* New rows are numbered from above those that have gone too, so that none is taken for an old
   * one. */
  acies_army_collect_ids (problem->army, ids);
  acies_army_collect_ids (army, ids);
  for (guint i = 0, next = acies_ids_get_highest (ids); i < ids->len; i++)
    if (*(AciesId *) ids->pdata[i] == 0)
      *(AciesId *) ids->pdata[i] = ++next;

  for (guint i = 0; i < problem->general_choices->len; i++)
    {
      const AciesGeneralChoice *general_choice =
          &g_array_index (problem->general_choices, AciesGeneralChoice, i);
      AciesGeneral *general = acies_army_get_slot (army, general_choice->slot)->general;
      const AciesUnit *old = acies_army_find_unit (army, general->host, NULL);

      if (acies_program_get (program, general_choice->variable) == 0)
        continue;
      acies_set_text (&general->grade, general_choice->general.grade);
      g_strfreev (general->options);
      general->options = g_strdupv (general_choice->general.options);
      if (hosts[general_choice->slot] == NULL)
        general->host = 0;
      else if (old == NULL
               || acies_army_problem_find_unit_choice (problem, old, general_choice->slot)
                      != acies_army_problem_find_unit_choice (problem, hosts[general_choice->slot],
                                                              general_choice->slot))
        general->host = hosts[general_choice->slot]->id;
    }
  return army;
}
