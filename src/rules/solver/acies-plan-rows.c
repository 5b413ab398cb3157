#include "rules/solver/acies-plan-rows.h"

#include <math.h>

#define TOLERANCE 1e-6
/* What a row adds to the miss by being broken at all. */
#define LEAST_MISS 0.1

typedef struct
{
  double value; /* It is met at zero or less. */
  double scale; /* Its largest factor. */
} Row;

typedef struct
{
  guint row;
  double factor;
} Use;

struct _AciesPlanRows
{
  GArray *rows;    /* Row */
  GPtrArray *uses; /* By variable: a GArray of Use, or NULL for one that does not change. */
  int broken;
  double miss;
};

static void
free_uses (gpointer uses)
{
  if (uses != NULL)
    g_array_unref (uses);
}

static void
follow (AciesPlanRows *rows, int variable)
{
  if (variable != 0)
    rows->uses->pdata[variable] = g_array_new (FALSE, FALSE, sizeof (Use));
}

static void
add_row (AciesPlanRows *rows, const AciesProgram *program, const GArray *sum, const gboolean *hosts)
{
  const AciesSummand *terms = &g_array_index (sum, AciesSummand, 0);
  Row row = { 0, TOLERANCE };

  for (guint i = 0; i < sum->len; i++)
    if (rows->uses->pdata[terms[i].variable] != NULL)
      row.scale = MAX (row.scale, fabs (terms[i].factor));
    else if (terms[i].variable == 0)
      row.value += terms[i].factor;
    else if (!hosts[terms[i].variable] && acies_program_is_whole (program, terms[i].variable))
      row.value += terms[i].factor * acies_program_get (program, terms[i].variable);
    else
      return;
  for (guint i = 0; i < sum->len; i++)
    if (rows->uses->pdata[terms[i].variable] != NULL)
      g_array_append_vals (rows->uses->pdata[terms[i].variable],
                           &(Use){ rows->rows->len, terms[i].factor }, 1);
  g_array_append_val (rows->rows, row);
  rows->broken += row.value > TOLERANCE;
  rows->miss += row.value > TOLERANCE ? row.value / row.scale : 0;
}

AciesPlanRows *
acies_plan_rows_new (const AciesArmyProblem *problem, const AciesProgram *program)
{
  AciesPlanRows *rows = g_new0 (AciesPlanRows, 1);
  int variables = acies_program_count_variables (program) + 1;
  g_autofree gboolean *hosts = g_new0 (gboolean, (gsize) variables);
  g_autoptr (GPtrArray) caps = acies_program_list_caps (program);

  rows->rows = g_array_new (FALSE, FALSE, sizeof (Row));
  rows->uses = g_ptr_array_new_with_free_func (free_uses);
  g_ptr_array_set_size (rows->uses, variables);
  for (guint i = 0; i < problem->unit_choices->len; i++)
    {
      const AciesUnitChoice *choice = problem->unit_choices->pdata[i];

      follow (rows, choice->total);
      for (guint slot = 0; slot < problem->n_slots; slot++)
        {
          follow (rows, choice->lots[slot]);
          hosts[choice->hosts[slot]] = TRUE;
        }
    }
  for (guint i = 0; i < problem->general_choices->len; i++)
    follow (rows, g_array_index (problem->general_choices, AciesGeneralChoice, i).variable);
  for (guint i = 0; i < caps->len; i++)
    add_row (rows, program, caps->pdata[i], hosts);
  return rows;
}

void
acies_plan_rows_free (AciesPlanRows *rows)
{
  g_array_unref (rows->rows);
  g_ptr_array_unref (rows->uses);
  g_free (rows);
}

void
acies_plan_rows_change (AciesPlanRows *rows, int variable, int by)
{
  const GArray *uses = rows->uses->pdata[variable];

  for (guint i = 0; i < uses->len; i++)
    {
      const Use *use = &g_array_index (uses, Use, i);
      Row *row = &g_array_index (rows->rows, Row, use->row);
      double before = row->value;

      row->value += use->factor * by;
      if (before <= TOLERANCE && row->value <= TOLERANCE)
        continue;
      rows->broken += (row->value > TOLERANCE) - (before > TOLERANCE);
      rows->miss += (MAX (row->value, 0) - MAX (before, 0)) / row->scale;
    }
}

double
acies_plan_rows_get_miss (const AciesPlanRows *rows)
{
  return rows->broken > 0 ? rows->miss + LEAST_MISS * rows->broken : 0;
}
