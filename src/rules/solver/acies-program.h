#pragma once

#include <gio/gio.h>

/* Builds and solves a mixed integer program, through GLPK. */

/* A mixed integer program. No other file calls GLPK. A program belongs to the thread that made it.
 */
typedef struct _AciesProgram AciesProgram;

/* Variables count from 1; variable 0 is the constant 1. A sum is a GArray of these. */
typedef struct
{
  int variable;
  double factor;
} AciesSummand;

GArray *acies_sum_new (void);
void acies_sum_add (GArray *sum, int variable, double factor);
void acies_sum_merge (GArray *sum, const GArray *other, double factor);

/* Calls @work, which makes the thread's only programs. If GLPK fails, as when it runs out of
 * memory,
 * @work is abandoned where it stands and this sets @error. Its programs can then only be freed. */
gboolean acies_program_guard (void (*work) (gpointer data), gpointer data, GError **error);

/* @cancellable may be NULL. It gives up on proving anything after @deadline, in monotonic time. */
AciesProgram *acies_program_new (GCancellable *cancellable, gint64 deadline);
AciesProgram *acies_program_copy (const AciesProgram *program);
void acies_program_free (AciesProgram *program);

/* It runs from 0 to @most. */
int acies_program_add_variable (AciesProgram *program, double most, gboolean whole);
void acies_program_make_whole (AciesProgram *program, int variable);
/* Holds @variable at its value in the last solution. */
void acies_program_fix (AciesProgram *program, int variable);
/* Whether it can be above zero. */
gboolean acies_program_may_use (const AciesProgram *program, int variable);
gboolean acies_program_is_whole (const AciesProgram *program, int variable);
int acies_program_count_variables (const AciesProgram *program);

/* Returns: (transfer full): the sums that must be at most zero, but for those switched off. */
GPtrArray *acies_program_list_caps (const AciesProgram *program);

/* New variables for a goal to keep low. The first is at least how far @sign × (@sum − @mark) is
 * above zero, and the second how far @variable is below @mark. */
int acies_program_add_excess (AciesProgram *program, const GArray *sum, int sign, double mark);
int acies_program_add_shortfall (AciesProgram *program, int variable, double mark);

/* The greatest that @sum could be, with each variable within its bounds. */
double acies_program_get_most (const AciesProgram *program, const GArray *sum);

/* Asks that @sum is at most zero. A @group other than zero can be switched off. */
void acies_program_cap (AciesProgram *program, const GArray *sum, guint group);
/* Asks that it is zero. */
void acies_program_equate (AciesProgram *program, const GArray *sum);
void acies_program_switch (AciesProgram *program, guint group, gboolean on);

typedef enum
{
  ACIES_SOLVED_NONE,    /* There is no solution. */
  ACIES_SOLVED_UNKNOWN, /* It was stopped before it had one. */
  ACIES_SOLVED_SOME,    /* It was stopped with one that may not be the best. */
  ACIES_SOLVED_BEST,
} AciesSolved;

/* A NULL @goal takes any solution. One that @settles takes the best of a short search, which is
 * counted in steps and so is the same on every machine. */
AciesSolved acies_program_maximise (AciesProgram *program, const GArray *goal, gboolean settles);

/* Makes the last solution of @copy that of @program too. */
void acies_program_take_solution (AciesProgram *program, const AciesProgram *copy);

/* In the last solution. */
int acies_program_get (const AciesProgram *program, int variable);
double acies_program_total (const AciesProgram *program, const GArray *sum);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AciesProgram, acies_program_free)
