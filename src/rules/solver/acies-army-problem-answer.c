#include "model/acies-ids.h"
#include "rules/army/acies-troops.h"
#include "rules/solver/acies-army-problem.h"

/* From a solution to an army. */

/* In the order that a command lists them. */
typedef enum
{
  ARM_FOOT,
  ARM_HORSE,
  ARM_SUPPORT, /* Elephants, artillery and the like, which go with the foot. */
  ARM_LIGHT_FOOT,
  ARM_LIGHT_HORSE,
} Arm;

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

void
acies_army_problem_prefer_hosts (const AciesArmyProblem *problem, GArray *goal)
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
