#include "rules/solver/acies-program.h"

#include <glib/gi18n.h>
#include <glpk.h>
#include <math.h>
#include <setjmp.h>

#include "model/acies-basics.h"

/* Steps of the first attempts at a search. */
#define FIRST_STEPS 100

typedef struct
{
  guint group;
  double most;
} Row;

struct _AciesProgram
{
  glp_prob *problem;
  GArray *rows;     /* Row */
  GArray *solution; /* double, by variable. */
  GCancellable *cancellable;
  gint64 deadline;
  int steps;   /* That are left to this attempt. */
  guint store; /* The one that holds @problem. */
};

/* GLPK keeps a store for each thread, which goes with the thread's last program. */
static _Thread_local int n_programs;
/* It goes up when GLPK fails, and the store is lost with all its problems. */
static _Thread_local guint store;

/* Where GLPK goes when it fails, in place of ending the process. */
static _Thread_local struct
{
  jmp_buf *landing;
  char message[200];
} failure;

static void
error_cb (void *data)
{
  longjmp (*failure.landing, 1);
}

/* With its output off, GLPK prints nothing but the cause of a failure. */
static int
print_cb (void *data, const char *text)
{
  g_strlcat (failure.message, text, sizeof failure.message);
  return 1;
}

gboolean
acies_program_guard (void (*work) (gpointer data), gpointer data, GError **error)
{
  jmp_buf landing;

  g_return_val_if_fail (n_programs == 0, FALSE);

  failure.message[0] = '\0';
  failure.landing = &landing;
  if (setjmp (landing) == 0)
    {
      work (data);
      failure.landing = NULL;
      if (n_programs > 0)
        glp_error_hook (NULL, NULL);
      return TRUE;
    }
  failure.landing = NULL;
  glp_free_env ();
  n_programs = 0;
  store++;
  g_set_error (error, ACIES_ERROR, ACIES_ERROR_INVALID, _ ("The solver failed: %s"),
               g_strstrip (g_strdelimit (failure.message, "\n", ' ')));
  return FALSE;
}

GArray *
acies_sum_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (AciesSummand));
}

void
acies_sum_add (GArray *sum, int variable, double factor)
{
  if (factor != 0)
    g_array_append_vals (sum, &(AciesSummand){ variable, factor }, 1);
}

void
acies_sum_merge (GArray *sum, const GArray *other, double factor)
{
  for (guint i = 0; i < other->len; i++)
    acies_sum_add (sum, g_array_index (other, AciesSummand, i).variable,
                   g_array_index (other, AciesSummand, i).factor * factor);
}

AciesProgram *
acies_program_new (GCancellable *cancellable, gint64 deadline)
{
  AciesProgram program = { glp_create_prob (),
                           g_array_new (FALSE, FALSE, sizeof (Row)),
                           g_array_new (FALSE, TRUE, sizeof (double)),
                           cancellable,
                           deadline,
                           .store = store };

  n_programs++;
  glp_error_hook (failure.landing != NULL ? error_cb : NULL, NULL);
  glp_term_hook (failure.landing != NULL ? print_cb : NULL, NULL);
  glp_term_out (GLP_OFF);
  glp_set_obj_dir (program.problem, GLP_MAX);
  return g_memdup2 (&program, sizeof program);
}

AciesProgram *
acies_program_copy (const AciesProgram *program)
{
  AciesProgram *copy = acies_program_new (program->cancellable, program->deadline);

  glp_copy_prob (copy->problem, program->problem, GLP_OFF);
  g_array_append_vals (copy->rows, program->rows->data, program->rows->len);
  g_array_append_vals (copy->solution, program->solution->data, program->solution->len);
  return copy;
}

void
acies_program_free (AciesProgram *program)
{
  if (program->store == store)
    {
      glp_delete_prob (program->problem);
      if (--n_programs == 0)
        glp_free_env ();
    }
  g_array_unref (program->rows);
  g_array_unref (program->solution);
  g_free (program);
}

int
acies_program_add_variable (AciesProgram *program, double most, gboolean whole)
{
  int variable = glp_add_cols (program->problem, 1);

  glp_set_col_bnds (program->problem, variable, most > 0 ? GLP_DB : GLP_FX, 0, MAX (most, 0));
  if (whole)
    acies_program_make_whole (program, variable);
  return variable;
}

void
acies_program_make_whole (AciesProgram *program, int variable)
{
  glp_set_col_kind (program->problem, variable, GLP_IV);
}

void
acies_program_fix (AciesProgram *program, int variable)
{
  double value = acies_program_get (program, variable);

  glp_set_col_bnds (program->problem, variable, GLP_FX, value, value);
}

gboolean
acies_program_may_use (const AciesProgram *program, int variable)
{
  return glp_get_col_ub (program->problem, variable) > 0;
}

gboolean
acies_program_is_whole (const AciesProgram *program, int variable)
{
  return glp_get_col_kind (program->problem, variable) != GLP_CV;
}

int
acies_program_count_variables (const AciesProgram *program)
{
  return glp_get_num_cols (program->problem);
}

GPtrArray *
acies_program_list_caps (const AciesProgram *program)
{
  GPtrArray *caps = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  gsize size = (gsize) acies_program_count_variables (program) + 1;
  g_autofree double *factors = g_new (double, size);
  g_autofree int *variables = g_new (int, size);

  for (int row = 1; row <= glp_get_num_rows (program->problem); row++)
    if (glp_get_row_type (program->problem, row) == GLP_UP)
      {
        GArray *sum = acies_sum_new ();

        for (int i = glp_get_mat_row (program->problem, row, variables, factors); i > 0; i--)
          acies_sum_add (sum, variables[i], factors[i]);
        acies_sum_add (sum, 0, -glp_get_row_ub (program->problem, row));
        g_ptr_array_add (caps, sum);
      }
  return caps;
}

static int
compare_summands (gconstpointer a, gconstpointer b)
{
  return ((const AciesSummand *) a)->variable - ((const AciesSummand *) b)->variable;
}

/* Returns: (transfer full): @sum, which may be NULL, with each variable once and in order. It
 * starts with the constant, even if that is zero. */
static GArray *
gather (const GArray *sum)
{
  GArray *terms = acies_sum_new ();
  guint last = 0;

  g_array_append_vals (terms, &(AciesSummand){ 0, 0 }, 1);
  if (sum != NULL)
    g_array_append_vals (terms, sum->data, sum->len);
  g_array_sort (terms, compare_summands);

  AciesSummand *at = &g_array_index (terms, AciesSummand, 0);
  for (guint i = 1; i < terms->len; i++)
    if (at[i].variable == at[last].variable)
      at[last].factor += at[i].factor;
    else
      at[++last] = at[i];
  return g_array_set_size (terms, last + 1);
}

double
acies_program_get_most (const AciesProgram *program, const GArray *sum)
{
  g_autoptr (GArray) terms = gather (sum);
  const AciesSummand *at = &g_array_index (terms, AciesSummand, 0);
  double most = at[0].factor;

  for (guint i = 1; i < terms->len; i++)
    if (at[i].factor > 0)
      most += at[i].factor * glp_get_col_ub (program->problem, at[i].variable);
  return most;
}

static void
add_row (AciesProgram *program, const GArray *sum, int type, guint group)
{
  g_autoptr (GArray) terms = gather (sum);
  const AciesSummand *at = &g_array_index (terms, AciesSummand, 0);
  g_autofree double *factors = g_new (double, terms->len);
  g_autofree int *variables = g_new (int, terms->len);
  Row row = { group, -at[0].factor };
  int index = glp_add_rows (program->problem, 1);
  int count = 0;

  for (guint i = 1; i < terms->len; i++)
    if (at[i].factor != 0)
      {
        variables[++count] = at[i].variable;
        factors[count] = at[i].factor;
      }
  glp_set_mat_row (program->problem, index, count, variables, factors);
  glp_set_row_bnds (program->problem, index, type, row.most, row.most);
  g_array_append_val (program->rows, row);
}

void
acies_program_cap (AciesProgram *program, const GArray *sum, guint group)
{
  add_row (program, sum, GLP_UP, group);
}

void
acies_program_equate (AciesProgram *program, const GArray *sum)
{
  add_row (program, sum, GLP_FX, 0);
}

int
acies_program_add_excess (AciesProgram *program, const GArray *sum, int sign, double mark)
{
  g_autoptr (GArray) over = acies_sum_new ();

  acies_sum_merge (over, sum, sign);
  acies_sum_add (over, 0, -sign * mark);

  int excess = acies_program_add_variable (program, acies_program_get_most (program, over), FALSE);
  acies_sum_add (over, excess, -1);
  acies_program_cap (program, over, 0);
  return excess;
}

int
acies_program_add_shortfall (AciesProgram *program, int variable, double mark)
{
  g_autoptr (GArray) sum = acies_sum_new ();

  acies_sum_add (sum, variable, 1);
  return acies_program_add_excess (program, sum, -1, mark);
}

void
acies_program_switch (AciesProgram *program, guint group, gboolean on)
{
  for (guint i = 0; i < program->rows->len; i++)
    if (g_array_index (program->rows, Row, i).group == group)
      glp_set_row_bnds (program->problem, (int) i + 1, on ? GLP_UP : GLP_FR, 0,
                        g_array_index (program->rows, Row, i).most);
}

static gboolean
is_stopped (const AciesProgram *program)
{
  return g_cancellable_is_cancelled (program->cancellable)
         || g_get_monotonic_time () > program->deadline;
}

static void
step_cb (glp_tree *tree, void *data)
{
  AciesProgram *program = data;

  if (glp_ios_reason (tree) == GLP_ISELECT && (--program->steps < 0 || is_stopped (program)))
    glp_ios_terminate (tree);
}

static void
take_solution (AciesProgram *program)
{
  g_array_set_size (program->solution, (guint) glp_get_num_cols (program->problem) + 1);
  for (guint i = 0; i < program->solution->len; i++)
    g_array_index (program->solution, double, i) =
        i == 0 ? 1 : glp_mip_col_val (program->problem, (int) i);
}

static void
set_goal (glp_prob *problem, const GArray *goal)
{
  g_autoptr (GArray) terms = gather (goal);

  for (int i = 0; i <= glp_get_num_cols (problem); i++)
    glp_set_obj_coef (problem, i, 0);
  for (guint i = 0; i < terms->len; i++)
    glp_set_obj_coef (problem, g_array_index (terms, AciesSummand, i).variable,
                      g_array_index (terms, AciesSummand, i).factor);
}

/* Any one of GLPK's ways of searching loses itself in some lists that another solves at once. So
 * they take turns, with more steps each time round. */
AciesSolved
acies_program_maximise (AciesProgram *program, const GArray *goal, gboolean settles)
{
  static const int ways[][2] = { { GLP_BR_DTH, GLP_BT_DFS },
                                 { GLP_BR_DTH, GLP_BT_BPH },
                                 { GLP_BR_PCH, GLP_BT_BLB },
                                 { GLP_BR_MFV, GLP_BT_BPH } };
  glp_prob *problem = program->problem;
  AciesSolved solved = ACIES_SOLVED_UNKNOWN;
  double best = -G_MAXDOUBLE;
  glp_iocp search;

  set_goal (problem, goal);
  glp_init_iocp (&search);
  search.msg_lev = GLP_MSG_OFF;
  search.presolve = GLP_ON;
  search.cb_func = step_cb;
  search.cb_info = program;
  for (guint turn = 0; !is_stopped (program) && !(settles && solved == ACIES_SOLVED_SOME); turn++)
    {
      search.br_tech = ways[turn % G_N_ELEMENTS (ways)][0];
      search.bt_tech = ways[turn % G_N_ELEMENTS (ways)][1];
      /* Cuts are slow to make, and are what proves a hard case. */
      search.mir_cuts = search.gmi_cuts = turn >= G_N_ELEMENTS (ways) && turn % 2 == 0;
      program->steps = FIRST_STEPS << MIN (2 * (turn / G_N_ELEMENTS (ways)), 20);
      /* The callback is not reached while GLPK solves a relaxation. */
      search.tm_lim =
          (int) CLAMP ((program->deadline - g_get_monotonic_time ()) / 1000 + 1, 1, G_MAXINT);

      int fault = glp_intopt (problem, &search);
      int status = glp_mip_status (problem);
      if (solved == ACIES_SOLVED_UNKNOWN
          && (fault == GLP_ENOPFS || (fault == 0 && status == GLP_NOFEAS)))
        return ACIES_SOLVED_NONE;
      if ((status == GLP_OPT || status == GLP_FEAS) && glp_mip_obj_val (problem) > best)
        {
          best = glp_mip_obj_val (problem);
          take_solution (program);
          solved = ACIES_SOLVED_SOME;
        }
      if (status == GLP_OPT)
        return ACIES_SOLVED_BEST;
    }
  return solved;
}

void
acies_program_take_solution (AciesProgram *program, const AciesProgram *copy)
{
  g_array_set_size (program->solution, 0);
  g_array_append_vals (program->solution, copy->solution->data, copy->solution->len);
}

int
acies_program_get (const AciesProgram *program, int variable)
{
  return (int) lround (g_array_index (program->solution, double, variable));
}

double
acies_program_total (const AciesProgram *program, const GArray *sum)
{
  double total = 0;

  for (guint i = 0; i < sum->len; i++)
    total +=
        g_array_index (sum, AciesSummand, i).factor
        * g_array_index (program->solution, double, g_array_index (sum, AciesSummand, i).variable);
  return total;
}
