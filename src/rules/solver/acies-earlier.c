#include "rules/solver/acies-earlier.h"

/* Answers differ in at least this share of the units that they add. */
#define LEAST_DIFFERENCE 0.25

struct _AciesEarlier
{
  guint count; /* Of unit choices. */
  int *had;    /* The player's totals. */
  GPtrArray *answers;
};

AciesEarlier *
acies_earlier_new (const AciesArmyProblem *problem)
{
  guint count = problem->unit_choices->len;
  AciesEarlier earlier = { count, g_new0 (int, count + 1),
                           g_ptr_array_new_with_free_func (g_free) };

  for (guint i = 0; i < count; i++)
    for (guint slot = 0; slot < problem->n_slots; slot++)
      earlier.had[i] += ((const AciesUnitChoice *) problem->unit_choices->pdata[i])->had[slot];
  return g_memdup2 (&earlier, sizeof earlier);
}

void
acies_earlier_free (AciesEarlier *earlier)
{
  g_free (earlier->had);
  g_ptr_array_unref (earlier->answers);
  g_free (earlier);
}

void
acies_earlier_add (AciesEarlier *earlier, const int *totals)
{
  g_ptr_array_add (earlier->answers, g_memdup2 (totals, earlier->count * sizeof (int)));
}

const int *
acies_earlier_get_totals (const AciesEarlier *earlier, guint answer)
{
  return answer < earlier->answers->len ? earlier->answers->pdata[answer] : NULL;
}

int
acies_earlier_count_uses (const AciesEarlier *earlier, guint index)
{
  int uses = 0;

  for (guint i = 0; i < earlier->answers->len; i++)
    uses += ((const int *) earlier->answers->pdata[i])[index] > 0;
  return uses;
}

double
acies_earlier_measure_likeness (const AciesEarlier *earlier, const int *totals)
{
  double likeness = 0;

  for (guint i = 0; i < earlier->answers->len; i++)
    {
      const int *answer = earlier->answers->pdata[i];
      int added = 0;
      int other = 0;

      for (guint j = 0; j < earlier->count; j++)
        {
          added += ABS (totals[j] - earlier->had[j]);
          other += ABS (totals[j] - answer[j]);
        }
      likeness += MAX (MAX (2 * LEAST_DIFFERENCE * added, 1) - other, 0);
    }
  return likeness;
}
