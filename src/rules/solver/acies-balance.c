#include "rules/solver/acies-balance.h"

#include <math.h>

#include "rules/army/acies-troops.h"

#define MOST_CATEGORIES 32
/* A balanced army spends this share of its budget on troops that hold a line, if its list does. */
#define LINE_SHARE 0.36
/* A list with more than this share of mounted troops needs no foot. */
#define HORSE_ARMY_SHARE 0.75
/* Plans differ where this share of the added points goes to other categories of troops. */
#define PLAN_SHIFT 0.15

/* The arms of an army. The first are the cores of the jobs. */
enum
{
  ARM_LINE = ACIES_MAX_JOBS,
  ARM_MOUNTED,
  ARM_SHOCK, /* Dear troops that are of use singly, such as elephants. */
  N_ARMS,
};

typedef struct
{
  guint arms; /* Bits. */
  guint category;
  int price; /* Of a lot. */
} Kind;

typedef struct
{
  int points[MOST_CATEGORIES];
} Plan;

struct _AciesBalance
{
  guint commands;
  guint categories;
  double unit_price;
  Kind *kinds;           /* By unit choice. */
  double wanted[N_ARMS]; /* Points. */
  int most_wings;
  GArray *earlier; /* Plan */
  double shift;    /* Points. */
  /* What has been counted. */
  Plan plan;
  int arms[N_ARMS];
  int *mounted_lead; /* By command: the points of its mounted troops, less those of its foot. */
};

static Kind
read_kind (const AciesBalance *balance, const AciesGame *game, const AciesJobs *jobs,
           const AciesUnitChoice *choice)
{
  const AciesEntry *category = acies_unit_get_category (game, choice->unit);
  Kind kind = { .price = choice->price };

  g_ptr_array_find (game->entries[ACIES_KIND_CATEGORY], category, &kind.category);
  kind.category = MIN (kind.category, MOST_CATEGORIES - 1);
  for (guint i = 0; i < jobs->count; i++)
    {
      if (acies_job_get_role (&jobs->jobs[i], game, choice->unit) == ACIES_JOB_CORE)
        kind.arms |= 1U << i;
      if (acies_unit_is_among (game, choice->unit, acies_entry_words (jobs->jobs[i].entry, "who")))
        kind.arms |= 1U << ARM_LINE;
    }
  if (!acies_entry_flag (category, "mounted"))
    return kind;
  if (!acies_entry_flag (category, "front-rank"))
    kind.arms |= 1U << ARM_MOUNTED;
  else if (choice->price > balance->unit_price)
    kind.arms |= 1U << ARM_SHOCK;
  return kind;
}

/* Puts in @shares the part of the list's usual points that may go to each arm. */
static void
measure_list (const AciesBalance *balance, const AciesArmyProblem *problem, double *shares)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);
  double total = 1e-9;

  for (guint i = 0; i < problem->unit_choices->len; i++)
    {
      const AciesUnitChoice *choice = problem->unit_choices->pdata[i];
      char *line = choice->unit->line != NULL ? choice->unit->line : choice->unit->troop;
      if (line == NULL || choice->fault != NULL || choice->unit->count == 0
          || choice->slot == (int) balance->commands)
        continue;

      double points = choice->usual * MAX (choice->price, 0) / choice->unit->count;
      guint counted = GPOINTER_TO_UINT (g_hash_table_lookup (seen, line));
      guint arms = balance->kinds[i].arms;

      total += g_hash_table_insert (seen, line, GUINT_TO_POINTER (counted | arms)) ? points : 0;
      for (guint arm = 0; arm < N_ARMS; arm++)
        shares[arm] += (arms & ~counted & 1U << arm) != 0 ? points : 0;
    }
  for (guint arm = 0; arm < N_ARMS; arm++)
    shares[arm] /= total;
}

/* No arm is wanted beyond its share of the list. */
static void
read_wants (AciesBalance *balance, const AciesArmyProblem *problem, const AciesJobs *jobs)
{
  double shares[N_ARMS] = { 0 };
  double budget = problem->army->budget;

  measure_list (balance, problem, shares);
  balance->wanted[ARM_SHOCK] = MIN (balance->unit_price, shares[ARM_SHOCK] * budget);
  if (shares[ARM_MOUNTED] > HORSE_ARMY_SHARE)
    return;
  for (guint i = 0; i < jobs->count; i++)
    if (jobs->jobs[i].merit >= 0)
      balance->wanted[i] =
          MIN (0.7 * jobs->jobs[i].least_core * balance->unit_price, 0.9 * shares[i] * budget);
  balance->wanted[ARM_LINE] = MIN (LINE_SHARE, 0.9 * shares[ARM_LINE]) * budget;
  balance->most_wings = MAX ((int) lround (shares[ARM_MOUNTED] * balance->commands), 1);
}

static void
read_earlier (AciesBalance *balance, const AciesArmyProblem *problem, const AciesEarlier *earlier)
{
  const int *totals;

  for (guint answer = 0; (totals = acies_earlier_get_totals (earlier, answer)) != NULL; answer++)
    {
      Plan plan = { 0 };
      int added = 0;

      for (guint i = 0; i < problem->unit_choices->len; i++)
        {
          const AciesUnitChoice *choice = problem->unit_choices->pdata[i];
          int had = 0;

          if (choice->slot == (int) balance->commands)
            continue;
          for (guint slot = 0; slot < balance->commands; slot++)
            had += choice->had[slot];
          plan.points[balance->kinds[i].category] += totals[i] * choice->price;
          added += MAX (totals[i] - had, 0) * choice->price;
        }
      balance->shift = PLAN_SHIFT * added;
      g_array_append_val (balance->earlier, plan);
    }
}

AciesBalance *
acies_balance_new (const AciesArmyProblem *problem, const AciesJobs *jobs, AciesLeaning leaning,
                   const AciesEarlier *earlier, double unit_price)
{
  AciesBalance *balance = g_new0 (AciesBalance, 1);

  balance->commands = problem->n_slots - 1;
  balance->categories = MIN (problem->game->entries[ACIES_KIND_CATEGORY]->len, MOST_CATEGORIES);
  balance->unit_price = unit_price;
  balance->kinds = g_new0 (Kind, problem->unit_choices->len + 1);
  balance->most_wings = (int) balance->commands;
  balance->earlier = g_array_new (FALSE, FALSE, sizeof (Plan));
  balance->mounted_lead = g_new0 (int, problem->n_slots);
  for (guint i = 0; i < problem->unit_choices->len; i++)
    balance->kinds[i] = read_kind (balance, problem->game, jobs, problem->unit_choices->pdata[i]);
  if (leaning == ACIES_LEANING_NONE)
    read_wants (balance, problem, jobs);
  read_earlier (balance, problem, earlier);
  return balance;
}

void
acies_balance_free (AciesBalance *balance)
{
  g_free (balance->kinds);
  g_array_unref (balance->earlier);
  g_free (balance->mounted_lead);
  g_free (balance);
}

void
acies_balance_add (AciesBalance *balance, guint slot, guint index, int lots)
{
  const Kind *kind = &balance->kinds[index];
  int points = lots * kind->price;

  balance->plan.points[kind->category] += points;
  balance->mounted_lead[slot] += (kind->arms & 1U << ARM_MOUNTED) != 0 ? points : -points;
  for (guint arms = kind->arms; arms != 0; arms &= arms - 1)
    balance->arms[__builtin_ctz (arms)] += points;
}

double
acies_balance_take_faults (AciesBalance *balance)
{
  double lacking = 0; /* Points. */
  int wings = 0;

  for (guint arm = 0; arm < N_ARMS; arm++)
    {
      lacking += MAX (balance->wanted[arm] - balance->arms[arm], 0);
      balance->arms[arm] = 0;
    }
  for (guint i = 0; i < balance->earlier->len; i++)
    {
      const Plan *other = &g_array_index (balance->earlier, Plan, i);
      int moved = 0;

      for (guint j = 0; j < balance->categories; j++)
        moved += ABS (balance->plan.points[j] - other->points[j]);
      lacking += 0.6 * MAX (balance->shift - moved / 2.0, 0);
    }
  for (guint slot = 0; slot < balance->commands; slot++)
    {
      wings += balance->mounted_lead[slot] > 0;
      balance->mounted_lead[slot] = 0;
    }
  balance->plan = (Plan){ 0 };
  return 3 * lacking / balance->unit_price + 7 * MAX (wings - balance->most_wings, 0);
}
