#include "rules/solver/acies-scorer.h"

#include <math.h>

#include "rules/army/acies-troops.h"
#include "rules/solver/acies-balance.h"

/* Of every troop in the game, an army without a list draws on about this many. */
#define OPEN_KINDS 10.0
#define MOST_PAIRINGS 6
/* Where a game does not say how many units an army usually has. */
#define USUAL_UNITS 20.0

/* What the score needs to know of a unit choice. */
typedef struct
{
  const AciesUnitChoice *choice;
  const AciesEntry *troop;
  const AciesEntry *category;
  int units; /* Of a lot. */
  int quality;
  gboolean light;
  gboolean stands_alone; /* One such unit is of use, as an elephant is. */
  guint8 roles[ACIES_MAX_JOBS];
  guint needs;  /* The bits of the pairings in which it needs a partner, */
  guint gives;  /* and is one. */
  guint line;   /* The first unit choice of its line. */
  double share; /* In that one: the points that the line may have without penalty. */
  double liking;
} Troops;

typedef struct
{
  double cost;   /* In the score. */
  double skill;  /* What he adds to it, in a job that needs the usual orders. */
  double units;  /* That he commands well; zero for any number. */
  double groups; /* The same. */
  gboolean included;
} General;

struct _AciesScorer
{
  const AciesArmyProblem *problem;
  const AciesEarlier *earlier;
  AciesJobs jobs;
  AciesBalance *balance;
  Troops *troops;
  General *generals;
  double *spent;     /* By line; all zero between calls. */
  double unit_price; /* Of an average unit. */
  double job_weight; /* An army of one command needs all sorts of troops in it. */
  double partners_each[MOST_PAIRINGS];
  guint offered; /* The pairings for which the list has partners. */
};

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

static double
like (const AciesScorer *scorer, const Troops *troops, AciesLeaning leaning)
{
  double size = troops->choice->price / scorer->unit_price;
  double liking = (troops->quality < 0 ? 0.5 : troops->light ? 0 : 0.15) * troops->quality;

  /* Camps and fortifications are for using up the last points. */
  if (troops->choice->slot + 1 == (int) scorer->problem->n_slots)
    return -4 * fabs (size) - 0.1;
  if (leaning == ACIES_LEANING_NUMBERS)
    liking += 1.3;
  else if (leaning == ACIES_LEANING_QUALITY)
    liking += troops->quality - 1.4;
  else if ((leaning == ACIES_LEANING_MOUNTED && acies_entry_flag (troops->category, "mounted"))
           || (leaning == ACIES_LEANING_SHOOTING
               && acies_unit_sum (scorer->problem->game, troops->choice->unit, "shoots") > 0))
    return liking * troops->units + 2 * size;
  return liking * troops->units;
}

/* A pairing is a term with the figure "partners". */
static void
read_pairings (AciesScorer *scorer, Troops *troops)
{
  const AciesGame *game = scorer->problem->game;
  const GPtrArray *terms = game->entries[ACIES_KIND_TERM];

  for (guint i = 0, bit = 0; i < terms->len && bit < MOST_PAIRINGS; i++)
    {
      char *const *partners = acies_entry_words (terms->pdata[i], "partners");
      const AciesUnit *unit = troops->choice->unit;

      if (partners == NULL)
        continue;
      if (acies_unit_is_among (game, unit, acies_entry_words (terms->pdata[i], "who")))
        troops->needs |= 1U << bit;
      else if (acies_unit_is_among (game, unit, partners))
        troops->gives |= 1U << bit;
      scorer->partners_each[bit++] = acies_entry_number (terms->pdata[i], "partners-each");
    }
}

static void
read_troops (AciesScorer *scorer, guint index)
{
  const AciesGame *game = scorer->problem->game;
  const AciesUnitChoice *choice = scorer->problem->unit_choices->pdata[index];
  const AciesEntry *category = acies_unit_get_category (game, choice->unit);
  Troops *troops = &scorer->troops[index];

  *troops =
      (Troops){ choice,
                acies_unit_get_troop (game, choice->unit),
                category,
                (int) choice->unit->count,
                rank_quality (game, choice->unit),
                acies_entry_flag (category, "light"),
                acies_entry_flag (category, "front-rank") && acies_entry_flag (category, "mounted"),
                .line = index };
  for (guint i = 0; i < scorer->jobs.count; i++)
    troops->roles[i] = (guint8) acies_job_get_role (&scorer->jobs.jobs[i], game, choice->unit);
  read_pairings (scorer, troops);
  scorer->offered |= troops->gives;
  for (guint i = 0; i < index && troops->line == index; i++)
    if (scorer->troops[i].choice != NULL && share_line (scorer->troops[i].choice, choice))
      troops->line = i;
}

/* Gives each line a share of the budget, by how many units it usually has. */
static void
share_budget (AciesScorer *scorer, GRand *random)
{
  const AciesArmyProblem *problem = scorer->problem;
  guint count = problem->unit_choices->len;
  double total = 1e-9;

  for (guint i = 0; i < count; i++)
    {
      Troops *troops = &scorer->troops[i];
      double luck = g_rand_double_range (random, 0.5, 1.5);

      if (troops->choice == NULL || troops->line != i || troops->units == 0
          || troops->choice->slot + 1 == (int) problem->n_slots)
        continue;
      if (troops->choice->unit->line == NULL
          && (acies_entry_flag (troops->category, "rare")
              || g_rand_double (random) * count > OPEN_KINDS))
        luck *= 0.01;
      troops->share = troops->choice->usual * MAX (troops->choice->price, 0) / troops->units * luck;
      total += troops->share;
    }
  for (guint i = 0; i < count; i++)
    scorer->troops[i].share *= 1.4 * problem->army->budget / total;
}

static void
read_generals (AciesScorer *scorer, GRand *random)
{
  const AciesArmyProblem *problem = scorer->problem;
  double thrift = g_rand_double_range (random, 1.3, 2.3);

  for (guint i = 0; i < problem->general_choices->len; i++)
    {
      const AciesGeneral *general =
          &g_array_index (problem->general_choices, AciesGeneralChoice, i).general;
      const AciesEntry *grade = acies_game_find (problem->game, ACIES_KIND_GRADE, general->grade);
      double size = MAX (acies_entry_int (grade, "price"), 0) / scorer->unit_price;
      double scale = problem->n_slots > 2 ? 1 : 2;

      /* The chief is the best, and an army with points rates all its generals. */
      scorer->generals[i] =
          (General){ (thrift - (general->chief ? 1.2 : 0)) * size
                         + 6 * acies_entry_flag (grade, "implied"),
                     3.2 * sqrt (size), scale * acies_entry_number (grade, "led-units"),
                     scale * acies_entry_number (grade, "led-groups"),
                     acies_set_has (general->options, ACIES_OPTION_INCLUDED) };
    }
}

AciesScorer *
acies_scorer_new (const AciesArmyProblem *problem, const AciesProgram *program,
                  AciesLeaning leaning, GRand *random, const AciesEarlier *earlier)
{
  AciesScorer *scorer = g_new0 (AciesScorer, 1);
  guint count = problem->unit_choices->len;
  double price = acies_entry_number (acies_game_find (problem->game, ACIES_KIND_TERM, "usual-unit"),
                                     "usual-price");

  scorer->problem = problem;
  scorer->earlier = earlier;
  scorer->troops = g_new0 (Troops, count + 1);
  scorer->generals = g_new0 (General, problem->general_choices->len + 1);
  scorer->spent = g_new0 (double, count + 1);
  scorer->unit_price = price > 0 ? price : problem->army->budget / USUAL_UNITS;
  scorer->job_weight = MIN ((problem->n_slots - 2) / 2.0, 1);
  acies_jobs_read (&scorer->jobs, problem->game);
  scorer->balance =
      acies_balance_new (problem, &scorer->jobs, leaning, earlier, scorer->unit_price);
  for (guint i = 0; i < count; i++)
    {
      const AciesUnitChoice *choice = problem->unit_choices->pdata[i];
      double luck = g_rand_double_range (random, 0, 0.3);

      if (!acies_program_may_use (program, choice->total))
        continue;
      read_troops (scorer, i);
      luck -= 0.2 * acies_earlier_count_uses (earlier, i);
      scorer->troops[i].liking =
          like (scorer, &scorer->troops[i], leaning) + luck * choice->price / scorer->unit_price;
    }
  share_budget (scorer, random);
  read_generals (scorer, random);
  return scorer;
}

void
acies_scorer_free (AciesScorer *scorer)
{
  acies_balance_free (scorer->balance);
  g_free (scorer->troops);
  g_free (scorer->generals);
  g_free (scorer->spent);
  g_free (scorer);
}

GArray *
acies_scorer_dup_goal (const AciesScorer *scorer)
{
  GArray *goal = acies_sum_new ();

  for (guint i = 0; i < scorer->problem->unit_choices->len; i++)
    if (scorer->troops[i].choice != NULL)
      acies_sum_add (goal, scorer->troops[i].choice->total, scorer->troops[i].liking);
  return goal;
}

/* A command, added up. */
typedef struct
{
  AciesJobCounts counts;
  double unpaired[MOST_PAIRINGS];
  int units;
  int points;
  int host_price; /* Of the dearest unit that can take the general. */
  double groups;
} Tally;

/* Returns: what the row at @at of @plan costs by being single, or poor beside better troops of its
 * kind. The first row of each category adds a group to @tally. */
static double
find_row_faults (const AciesScorer *scorer, const AciesSlotPlan *plan, guint at, Tally *tally)
{
  const Troops *troops = &scorer->troops[plan->held[at]];
  int units = plan->lots[plan->held[at]] * troops->units;
  gboolean first = TRUE;
  int alike = 0;
  int better = 0;

  for (guint i = 0; i < plan->n_held; i++)
    {
      const Troops *other = &scorer->troops[plan->held[i]];

      first &= i >= at || other->category != troops->category;
      if (other->troop != troops->troop)
        continue;
      alike += plan->lots[plan->held[i]];
      better += other->quality > troops->quality ? plan->lots[plan->held[i]] : 0;
    }
  tally->groups += !first ? 0 : troops->light ? 0.5 : 1;

  double faults = 0.4;
  if (units == 1 && !troops->stands_alone)
    faults += alike > 1 ? 1.2 : troops->light ? 1.8 : 3;
  if (troops->quality < 0 && better > 0)
    faults += 2 + MAX (units - better, 0);
  return faults;
}

static void
add_row (const AciesScorer *scorer, guint slot, const Troops *troops, int lots, Tally *tally)
{
  int units = lots * troops->units;

  tally->units += units;
  tally->points += lots * troops->choice->price;
  if (troops->choice->hosts[slot] != 0)
    tally->host_price = MAX (tally->host_price, MAX (troops->choice->price, 1));
  for (guint i = 0; i < scorer->jobs.count; i++)
    tally->counts.units[i][troops->roles[i]] += units;
  for (guint i = 0; (troops->needs | troops->gives) >> i != 0; i++)
    if ((troops->needs & scorer->offered & 1U << i) != 0)
      tally->unpaired[i] += units * scorer->partners_each[i];
    else if ((troops->gives & 1U << i) != 0)
      tally->unpaired[i] -= units;
}

static double
rate_general (const AciesScorer *scorer, const General *general, const Tally *tally, double orders)
{
  double score = general->skill * orders - general->cost;
  double excess = tally->units - general->units;

  if (general->units > 0 && excess > 0)
    score -= (0.7 + 0.3 * excess) * excess;
  if (general->groups > 0)
    score -= MAX (tally->groups - general->groups, 0);
  /* He is safe only in a strong unit, and is missed in a job that needs many orders. */
  if (general->included)
    score -= tally->host_price == 0                   ? 30
             : tally->host_price < scorer->unit_price ? 3
                                                      : 2 * (orders - 0.7);
  return score;
}

AciesSlotScore
acies_scorer_rate_slot (const AciesScorer *scorer, guint slot, const AciesSlotPlan *plan)
{
  const AciesArmy *army = scorer->problem->army;
  gboolean train = slot == army->commands->len;
  Tally tally = { 0 };
  double score = 0;
  guint job;

  for (guint i = 0; i < plan->n_held; i++)
    {
      const Troops *troops = &scorer->troops[plan->held[i]];

      score += plan->lots[plan->held[i]] * troops->liking;
      if (train)
        continue;
      add_row (scorer, slot, troops, plan->lots[plan->held[i]], &tally);
      score -= find_row_faults (scorer, plan, i, &tally);
    }
  if (train)
    return (AciesSlotScore){ score };

  double even = 0.93 * army->budget / army->commands->len;
  score += scorer->job_weight * acies_jobs_rate (&scorer->jobs, &tally.counts, &job);
  score -= 2 * MAX (fabs (tally.points - even) - 0.25 * even, 0) / scorer->unit_price;
  for (guint i = 0; i < MOST_PAIRINGS; i++)
    score -= 2 * MAX (tally.unpaired[i], 0);
  if (plan->general >= 0)
    score += rate_general (scorer, &scorer->generals[plan->general], &tally,
                           scorer->jobs.count > 0 ? scorer->jobs.jobs[job].orders : 1);
  return (AciesSlotScore){ score, 1U << job };
}

double
acies_scorer_rate_army (AciesScorer *scorer, const AciesSlotPlan *plans,
                        const AciesSlotScore *scores, const int *totals)
{
  guint commands = scorer->problem->n_slots - 1;
  double score = scores[commands].score;
  double usual = scorer->problem->army->budget / scorer->unit_price;
  guint jobs = 0;
  int units = 0;
  int light = 0;

  for (guint slot = 0; slot < commands; slot++)
    {
      score += scores[slot].score + ((jobs & scores[slot].jobs) == 0 ? 1.5 : 0);
      jobs |= scores[slot].jobs;
      for (const guint *at = plans[slot].held; at < plans[slot].held + plans[slot].n_held; at++)
        {
          const Troops *troops = &scorer->troops[*at];

          scorer->spent[troops->line] += plans[slot].lots[*at] * troops->choice->price;
          acies_balance_add (scorer->balance, slot, *at, plans[slot].lots[*at]);
          units += plans[slot].lots[*at] * troops->units;
          light += troops->light ? plans[slot].lots[*at] : 0;
        }
    }
  for (guint slot = 0; slot < commands; slot++)
    for (guint i = 0; i < plans[slot].n_held; i++)
      {
        guint line = scorer->troops[plans[slot].held[i]].line;
        double over = (scorer->spent[line] - scorer->troops[line].share) / scorer->unit_price;

        score -= over > 0 ? (0.3 + 0.08 * over) * over : 0;
        scorer->spent[line] = 0;
      }

  double likeness = acies_earlier_measure_likeness (scorer->earlier, totals);
  score -= likeness > 0 ? 5 + 2 * likeness : 0;
  score -= acies_balance_take_faults (scorer->balance);
  return score - 0.6 * MAX (usual - units, 0) - MAX (0.18 * usual - light, 0);
}
