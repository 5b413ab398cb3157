#include "rules/collection/acies-owned.h"
#include "rules/solver/acies-army-problem.h"

/* Keeps an army to the bases of a collection. */

/* Each unit takes a base from a holding that can stand for it. @stands has a flag for each unit
 * choice and holding. */
static void
share_bases (AciesArmyProblem *problem, const GPtrArray *holdings, const guint8 *stands,
             guint group)
{
  g_autoptr (GPtrArray) unmet = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);

  for (guint i = 0; i < problem->unit_choices->len; i++)
    {
      const AciesUnitChoice *choice = problem->unit_choices->pdata[i];

      g_ptr_array_add (unmet, acies_sum_new ());
      if (choice->slot + 1 != (int) problem->n_slots)
        acies_sum_add (unmet->pdata[i], choice->total, choice->unit->count);
    }
  for (guint i = 0; i < holdings->len; i++)
    {
      const AciesBaseHolding *holding = holdings->pdata[i];
      g_autoptr (GArray) over = acies_sum_new ();

      for (guint j = 0; j < problem->unit_choices->len; j++)
        if (stands[j * holdings->len + i])
          {
            int used = acies_program_add_variable (problem->program, holding->count, FALSE);

            acies_sum_add (over, used, 1);
            acies_sum_add (unmet->pdata[j], used, -1);
          }
      acies_sum_add (over, 0, -(double) holding->count);
      acies_program_cap (problem->program, over, 0);
    }
  for (guint i = 0; i < unmet->len; i++)
    acies_program_cap (problem->program, unmet->pdata[i], group);
}

/* The units that can use only the holdings of the unit choice @index are no more than those
 * holdings' bases. That follows from the sharing, but the search for a good army sees only rows of
 * units. */
static void
cap_units (AciesArmyProblem *problem, const GPtrArray *holdings, const guint8 *stands, guint index,
           guint group)
{
  const guint8 *own = stands + (gsize) index * holdings->len;
  g_autoptr (GArray) over = acies_sum_new ();

  for (guint i = 0; i < index; i++)
    if (memcmp (own, stands + (gsize) i * holdings->len, holdings->len) == 0)
      return;
  for (guint i = 0; i < problem->unit_choices->len; i++)
    {
      const AciesUnitChoice *choice = problem->unit_choices->pdata[i];
      gboolean within = choice->slot + 1 != (int) problem->n_slots;

      for (guint j = 0; j < holdings->len && within; j++)
        within = own[j] || !stands[i * holdings->len + j];
      if (within)
        acies_sum_add (over, choice->total, choice->unit->count);
    }
  for (guint i = 0; i < holdings->len; i++)
    if (own[i])
      acies_sum_add (over, 0, -(double) ((const AciesBaseHolding *) holdings->pdata[i])->count);
  acies_program_cap (problem->program, over, group);
}

void
acies_army_problem_add_collection (AciesArmyProblem *problem, const AciesCollection *collection,
                                   guint group)
{
  const GPtrArray *holdings = collection->holdings;
  guint count = problem->unit_choices->len;
  g_autofree guint8 *stands = g_new0 (guint8, (gsize) count * holdings->len + 1);

  for (guint i = 0; i < count; i++)
    for (guint j = 0; j < holdings->len; j++)
      stands[i * holdings->len + j] = (guint8) acies_base_holding_stands_for (
          problem->game, holdings->pdata[j],
          ((const AciesUnitChoice *) problem->unit_choices->pdata[i])->unit);
  share_bases (problem, holdings, stands, group);
  for (guint i = 0; i < count; i++)
    cap_units (problem, holdings, stands, i, group);
}
