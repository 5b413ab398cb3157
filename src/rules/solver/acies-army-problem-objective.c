#include "rules/army/acies-troops.h"
#include "rules/solver/acies-army-problem.h"

/* Which of the armies that spend the most is best. These are Acies' own tastes, and no rule. A goal
 * is counted in points: what a line spends past its share counts against it, once and then twice.
 */

/* Shares of the budget. */
#define GENERALS 0.075
#define LIGHT_TROOPS 0.14

/* Of every troop in the game, an army without a list draws on about this many. */
#define OPEN_KINDS 10.0

static gboolean
is_train (const AciesPuzzle *puzzle, const AciesSupply *supply)
{
  return supply->slot + 1 == (int) puzzle->n_slots;
}

/* What a line is to a list, a troop is to an open army. */
static gboolean
share_line (const AciesSupply *a, const AciesSupply *b)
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

/* @unit_price is that of an average unit. */
static double
like (const AciesPuzzle *puzzle, const AciesSupply *supply, AciesLeaning leaning, double unit_price)
{
  const AciesGame *game = puzzle->game;
  const AciesEntry *category = acies_unit_get_category (game, supply->unit);
  double units = supply->unit->count * unit_price;
  int quality = rank_quality (game, supply->unit);
  /* Camps and fortifications are for using up the last points. */
  double liking = is_train (puzzle, supply) ? -2.5 * ABS (supply->price) - 0.1
                                            : 0.12 * MIN (quality, 0) * unit_price;

  if (is_train (puzzle, supply))
    return liking;
  if (leaning == ACIES_LEANING_NUMBERS)
    liking += 1.5 * units;
  else if (leaning == ACIES_LEANING_QUALITY)
    liking += (0.5 * quality - 1) * units;
  else if ((leaning == ACIES_LEANING_MOUNTED && acies_entry_flag (category, "mounted"))
           || (leaning == ACIES_LEANING_SHOOTING
               && acies_unit_sum (game, supply->unit, "shoots") > 0))
    liking += 2.5 * supply->price;
  return liking;
}

static gboolean
is_left_out (const AciesProgram *program, const AciesSupply *supply)
{
  return supply->most > 0 && !acies_program_may_use (program, supply->total);
}

/* Returns: the first supply in the search that is on the line of the one at @index; G_MAXUINT if
 * that one is left out. */
static guint
find_line (const AciesPuzzle *puzzle, const AciesProgram *program, guint index)
{
  const AciesSupply *supply = puzzle->supplies->pdata[index];
  guint first = 0;

  if (is_left_out (program, supply))
    return G_MAXUINT;
  while (!share_line (puzzle->supplies->pdata[first], supply)
         || is_left_out (program, puzzle->supplies->pdata[first]))
    first++;
  return first;
}

/* Gives each line a share of what is left after the generals, by how many it usually has. */
static void
add_shares (const AciesPuzzle *puzzle, AciesProgram *program, GArray *goal, GRand *random)
{
  guint count = puzzle->supplies->len;
  g_autofree double *weights = g_new0 (double, count + 1);
  g_autofree guint *lines = g_new0 (guint, count + 1);
  double total = 1e-9;

  for (guint i = 0; i < count; i++)
    {
      const AciesSupply *supply = puzzle->supplies->pdata[i];
      double luck = g_rand_double_range (random, 0.35, 1.65);

      if (supply->unit->line == NULL
          && (acies_entry_flag (acies_unit_get_category (puzzle->game, supply->unit), "rare")
              || g_rand_double (random) * count > OPEN_KINDS))
        luck *= 0.01;
      lines[i] = find_line (puzzle, program, i);
      if (lines[i] == i && !is_train (puzzle, supply) && supply->unit->count > 0)
        weights[i] = supply->usual * MAX (supply->price, 0) / supply->unit->count * luck;
      total += weights[i];
    }
  for (guint i = 0; i < count; i++)
    {
      double share = puzzle->army->budget * (1 - GENERALS) * weights[i] / total;
      g_autoptr (GArray) spent = acies_sum_new ();

      for (guint j = i; j < count && weights[i] > 0; j++)
        if (lines[j] == i)
          acies_sum_add (spent, ((const AciesSupply *) puzzle->supplies->pdata[j])->total,
                         ((const AciesSupply *) puzzle->supplies->pdata[j])->price);
      for (int step = 0; step < 2 && spent->len > 0; step++)
        acies_sum_add (goal, acies_program_add_excess (program, spent, 1, share * (1.25 + step)),
                       -1);
    }
}

static void
add_generals (const AciesPuzzle *puzzle, AciesProgram *program, GArray *goal)
{
  g_autoptr (GArray) spent = acies_sum_new ();

  for (guint i = 0; i < puzzle->posts->len; i++)
    {
      const AciesPost *post = &g_array_index (puzzle->posts, AciesPost, i);
      const AciesEntry *grade =
          acies_game_find (puzzle->game, ACIES_KIND_GRADE, post->general.grade);
      int price = acies_entry_int (grade, "price");

      acies_sum_add (spent, post->variable, price);
      /* The chief is the best, and the others share what is left. An army with points rates all. */
      acies_sum_add (goal, post->variable,
                     (post->general.chief ? 0.9 * price : 0.6 * price + (price > 0))
                         - (acies_entry_flag (grade, "implied") ? 20 : 0));
    }
  acies_sum_add (goal,
                 acies_program_add_excess (program, spent, 1, puzzle->army->budget * GENERALS), -2);
}

GArray *
acies_puzzle_add_taste (const AciesPuzzle *puzzle, AciesProgram *program, AciesLeaning leaning,
                        GRand *random, const GPtrArray *earlier)
{
  GArray *goal = acies_sum_new ();
  g_autoptr (GArray) light = acies_sum_new ();
  double prices = 0;
  double units = 1e-9;

  for (guint i = 0; i < puzzle->supplies->len; i++)
    if (!is_train (puzzle, puzzle->supplies->pdata[i]))
      {
        prices += ((const AciesSupply *) puzzle->supplies->pdata[i])->price;
        units += ((const AciesSupply *) puzzle->supplies->pdata[i])->unit->count;
      }
  for (guint i = 0; i < puzzle->supplies->len; i++)
    {
      const AciesSupply *supply = puzzle->supplies->pdata[i];
      /* The luck also keeps a line from being split among many ways of taking it. */
      double liking = like (puzzle, supply, leaning, prices / units)
                      + g_rand_double_range (random, 0, 0.3) * supply->price;

      for (guint j = 0; j < earlier->len; j++)
        if (((const int *) earlier->pdata[j])[i] > 0)
          liking -= 0.25 * supply->price;
      acies_sum_add (goal, supply->total, liking);
      if (acies_entry_flag (acies_unit_get_category (puzzle->game, supply->unit), "light"))
        acies_sum_add (light, supply->total, supply->price);
    }
  acies_sum_add (goal,
                 acies_program_add_excess (program, light, -1, puzzle->army->budget * LIGHT_TROOPS),
                 -1.5);
  add_shares (puzzle, program, goal, random);
  add_generals (puzzle, program, goal);
  return goal;
}
