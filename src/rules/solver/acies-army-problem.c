#include "rules/solver/acies-army-problem.h"

#include <glib/gi18n.h>

#include "rules/army/acies-ratings.h"
#include "rules/army/acies-troops.h"
#include "rules/collection/acies-owned.h"
#include "rules/limits/acies-limit-describe.h"
#include "rules/limits/acies-measure.h"
#include "rules/lists/acies-offers.h"

#define WHOLE_ARMY G_MAXUINT

static AciesSupply *
get_supply (const AciesPuzzle *puzzle, guint index)
{
  return puzzle->supplies->pdata[index];
}

static AciesPost *
get_post (const AciesPuzzle *puzzle, guint index)
{
  return &g_array_index (puzzle->posts, AciesPost, index);
}

/* Takes @words, and returns the group. */
static guint
add_demand (AciesPuzzle *puzzle, char *words, gboolean doubtful, gboolean kept)
{
  AciesDemand demand = { NULL, doubtful, kept };

  demand.words = words;
  g_array_append_val (puzzle->demands, demand);
  return puzzle->demands->len;
}

/* Asks that @factor × @variable is at most @most × @other. */
static void
cap_pair (AciesPuzzle *puzzle, int variable, double factor, int other, double most, guint group)
{
  g_autoptr (GArray) sum = acies_sum_new ();

  acies_sum_add (sum, variable, factor);
  acies_sum_add (sum, other, -most);
  acies_program_cap (puzzle->program, sum, group);
}

static void
add_lots (AciesPuzzle *puzzle, AciesSupply *supply)
{
  g_autoptr (GArray) sum = acies_sum_new ();

  supply->total = acies_program_add_variable (puzzle->program, supply->most, TRUE);
  acies_sum_add (sum, supply->total, -1);
  acies_sum_add (puzzle->points, supply->total, supply->price);
  for (guint slot = 0; slot < puzzle->n_slots; slot++)
    {
      const AciesCommand *command = acies_army_get_slot (puzzle->army, slot);

      if (supply->slot == ACIES_ANY_OWN ? command == NULL || acies_command_is_allied (command)
                                        : supply->slot != (int) slot)
        continue;
      supply->lots[slot] = acies_program_add_variable (puzzle->program, supply->most, FALSE);
      acies_sum_add (sum, supply->lots[slot], 1);
    }
  acies_program_equate (puzzle->program, sum);
  if (supply->fault != NULL)
    cap_pair (puzzle, supply->total, 1, 0, 0,
              add_demand (puzzle, g_strdup (supply->fault), FALSE, FALSE));
}

/* One general leads each command, and one that is included needs a unit that can take him. */
static void
add_general (AciesPuzzle *puzzle, guint slot)
{
  const AciesGeneral *general = acies_army_get_slot (puzzle->army, slot)->general;
  g_autoptr (GArray) one = acies_sum_new ();
  g_autoptr (GArray) unhosted = acies_sum_new ();
  g_autoptr (GArray) spare = acies_sum_new ();

  for (guint i = 0; i < puzzle->posts->len; i++)
    {
      AciesPost *post = get_post (puzzle, i);

      if (post->slot != slot)
        continue;
      post->variable = acies_program_add_variable (puzzle->program, 1, TRUE);
      acies_sum_add (one, post->variable, 1);
      acies_sum_add (puzzle->points, post->variable, post->price);
      acies_sum_add (unhosted, post->variable,
                     acies_set_has (post->general.options, ACIES_OPTION_INCLUDED));
    }
  if (one->len == 0)
    return;
  acies_sum_add (one, 0, -1);
  acies_program_equate (puzzle->program, one);
  if (unhosted->len == 0)
    return;

  for (guint i = 0; i < puzzle->supplies->len; i++)
    {
      AciesSupply *supply = get_supply (puzzle, i);

      if (supply->lots[slot] == 0
          || !acies_row_can_host (puzzle->game, puzzle->army, supply->unit, general))
        continue;
      supply->hosts[slot] = acies_program_add_variable (puzzle->program, 1, FALSE);
      acies_sum_add (unhosted, supply->hosts[slot], -1);
      cap_pair (puzzle, supply->hosts[slot], 1, supply->lots[slot], 1, 0);
    }
  acies_sum_merge (spare, unhosted, -1);
  acies_program_cap (puzzle->program, spare, 0);

  g_autofree char *label = acies_command_dup_label (puzzle->game, puzzle->army,
                                                    acies_army_get_slot (puzzle->army, slot));
  acies_program_cap (
      puzzle->program, unhosted,
      add_demand (puzzle, g_strdup_printf (_ ("%s: a unit that may include the general"), label),
                  FALSE, TRUE));
}

static void
weigh_supply (const AciesPuzzle *puzzle, const AciesSupply *supply, guint slot,
              AciesMeasure measure, GArray *sum)
{
  gboolean train = slot + 1 == puzzle->n_slots;
  int count = (int) supply->unit->count;
  int worth = acies_unit_get_worth (puzzle->game, supply->unit, FALSE);

  if ((measure == ACIES_MEASURE_UNITS && !train && supply->unit->troop != NULL)
      || (measure == ACIES_MEASURE_TRAIN && train)
      || (measure == ACIES_MEASURE_BASES && supply->unit->troop != NULL))
    acies_sum_add (sum, supply->lots[slot], count);
  else if (measure == ACIES_MEASURE_POINTS)
    acies_sum_add (sum, supply->lots[slot], supply->price);
  else if (measure == ACIES_MEASURE_WORTH && !train)
    {
      acies_sum_add (sum, supply->lots[slot], count * worth);
      if (supply->hosts[slot] != 0)
        acies_sum_add (sum, supply->hosts[slot],
                       acies_unit_get_worth (puzzle->game, supply->unit, TRUE) - worth);
    }
}

static int
weigh_post (const AciesPuzzle *puzzle, const AciesPost *post, AciesMeasure measure)
{
  if (measure == ACIES_MEASURE_VALUE)
    return acies_entry_int (acies_game_find (puzzle->game, ACIES_KIND_GRADE, post->general.grade),
                            "value");
  if (measure == ACIES_MEASURE_POINTS)
    return post->price;
  return measure == ACIES_MEASURE_GENERALS || measure == ACIES_MEASURE_COMMANDS;
}

/* Returns: (transfer full): @amount in the slot @scope, or in the WHOLE_ARMY. */
static GArray *
measure (const AciesPuzzle *puzzle, const AciesAmount *amount, guint scope)
{
  GArray *sum = acies_sum_new ();

  if (amount->measure == ACIES_MEASURE_BUDGET)
    acies_sum_add (sum, 0, puzzle->army->budget);
  for (guint slot = 0; slot < puzzle->n_slots; slot++)
    for (guint i = 0; i < puzzle->supplies->len && (scope == WHOLE_ARMY || scope == slot); i++)
      {
        const AciesSupply *supply = get_supply (puzzle, i);

        if (supply->lots[slot] != 0
            && acies_amount_takes (
                puzzle->game, puzzle->army, amount,
                (AciesPlace){ acies_army_get_slot (puzzle->army, slot), supply->unit }))
          weigh_supply (puzzle, supply, slot, amount->measure, sum);
      }
  for (guint i = 0; i < puzzle->posts->len; i++)
    {
      const AciesPost *post = get_post (puzzle, i);

      if ((scope == WHOLE_ARMY || scope == post->slot)
          && acies_amount_takes (puzzle->game, puzzle->army, amount,
                                 (AciesPlace){ acies_army_get_slot (puzzle->army, post->slot),
                                               .general = &post->general }))
        acies_sum_add (sum, post->variable, weigh_post (puzzle, post, amount->measure));
    }
  return sum;
}

/* Where a limit holds: in a scope and a group, and only while the variable @chosen is 1, unless
 * that is zero. */
typedef struct
{
  guint scope;
  guint group;
  int chosen;
} Condition;

static void
add_cap (AciesPuzzle *puzzle, GArray *sum, Condition condition)
{
  double slack = condition.chosen != 0 ? MAX (acies_program_get_most (puzzle->program, sum), 0) : 0;

  acies_sum_add (sum, condition.chosen, slack);
  acies_sum_add (sum, 0, -slack);
  acies_program_cap (puzzle->program, sum, condition.group);
}

/* @sign is 1 for a most and −1 for a least. A fraction is multiplied out: at most a third of x,
 * rounded up, is 3 × count ≤ x + 2. */
static void
add_bound (AciesPuzzle *puzzle, const AciesLimit *limit, const AciesBound *bound, int sign,
           Condition condition)
{
  if (!bound->set)
    return;

  g_autoptr (GArray) count = measure (puzzle, &limit->amount, condition.scope);
  g_autoptr (GArray) of =
      bound->of != NULL ? measure (puzzle, bound->of, bound->of_army ? WHOLE_ARMY : condition.scope)
                        : NULL;
  g_autoptr (GArray) sum = acies_sum_new ();

  acies_sum_merge (sum, count, sign * (of != NULL ? bound->over : 1));
  if (of == NULL)
    acies_sum_add (sum, 0, -sign * bound->times);
  else
    acies_sum_merge (sum, of, -sign * bound->times);
  if (of != NULL && bound->round_up == (sign > 0))
    acies_sum_add (sum, 0, 1 - bound->over);
  add_cap (puzzle, sum, condition);
}

static void
add_part (AciesPuzzle *puzzle, const AciesLimit *limit, Condition condition)
{
  g_autoptr (GArray) none = acies_sum_new ();

  add_bound (puzzle, limit, &limit->least, -1, condition);
  add_bound (puzzle, limit, &limit->most, 1, condition);
  if (limit->any_of == NULL)
    return;
  for (guint i = 0; i < limit->any_of->len; i++)
    {
      const GPtrArray *parts = limit->any_of->pdata[i];
      Condition inner = { condition.scope, condition.group,
                          acies_program_add_variable (puzzle->program, 1, TRUE) };

      for (guint j = 0; j < parts->len; j++)
        add_part (puzzle, parts->pdata[j], inner);
      acies_sum_add (none, inner.chosen, -1);
    }
  acies_sum_add (none, 0, 1);
  add_cap (puzzle, none, condition);
}

static void
add_limits (AciesPuzzle *puzzle, const GPtrArray *limits)
{
  const AciesGame *game = puzzle->game;
  const AciesArmy *army = puzzle->army;

  for (guint i = 0; i < limits->len; i++)
    {
      const AciesLimit *limit = limits->pdata[i];
      if (!acies_army_is_bound_by (game, army, limit))
        continue;

      guint group = add_demand (puzzle, acies_limit_describe (game, limit),
                                acies_limit_is_doubtful (game, army, limit),
                                acies_limit_miss (game, army, limit) == 0);
      for (guint slot = 0; slot < puzzle->n_slots; slot++)
        if (acies_limit_covers (army, limit, acies_army_get_slot (army, slot)))
          add_part (puzzle, limit,
                    (Condition){ slot + 1 < puzzle->n_slots ? slot : WHOLE_ARMY, group });
    }
}

static void
add_budget (AciesPuzzle *puzzle)
{
  g_autoptr (GArray) over = g_array_copy (puzzle->points);
  int budget = puzzle->army->budget;

  acies_sum_add (over, 0, -budget);
  acies_program_cap (
      puzzle->program, over,
      add_demand (
          puzzle,
          g_strdup_printf (
              ngettext ("The budget of %d point", "The budget of %d points", (gulong) budget),
              budget),
          FALSE,
          acies_measure (puzzle->game, puzzle->army, NULL, &(AciesAmount){ ACIES_MEASURE_POINTS })
                  .value
              <= budget));
}

/* Each unit takes a base from a holding that can stand for it. */
static void
add_collection (AciesPuzzle *puzzle, const AciesCollection *collection)
{
  guint group = add_demand (puzzle, g_strdup (_ ("The bases in your collection")), FALSE, TRUE);
  g_autoptr (GPtrArray) unmet = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);

  for (guint i = 0; i < puzzle->supplies->len; i++)
    {
      g_ptr_array_add (unmet, acies_sum_new ());
      if (get_supply (puzzle, i)->slot + 1 != (int) puzzle->n_slots)
        acies_sum_add (unmet->pdata[i], get_supply (puzzle, i)->total,
                       get_supply (puzzle, i)->unit->count);
    }
  for (guint i = 0; i < collection->holdings->len; i++)
    {
      const AciesBaseHolding *holding = collection->holdings->pdata[i];
      g_autoptr (GArray) over = acies_sum_new ();

      for (guint j = 0; j < puzzle->supplies->len; j++)
        if (acies_holding_stands_for (puzzle->game, holding, get_supply (puzzle, j)->unit))
          {
            int used = acies_program_add_variable (puzzle->program, holding->count, FALSE);

            acies_sum_add (over, used, 1);
            acies_sum_add (unmet->pdata[j], used, -1);
          }
      acies_sum_add (over, 0, -(double) holding->count);
      acies_program_cap (puzzle->program, over, 0);
    }
  for (guint i = 0; i < unmet->len; i++)
    acies_program_cap (puzzle->program, unmet->pdata[i], group);
}

/* Every army starts with the usual camp, so that is no choice of the player's. */
static gboolean
is_chosen (const AciesPuzzle *puzzle, const AciesSupply *supply)
{
  return !acies_entry_flag (acies_unit_get_troop (puzzle->game, supply->unit), "usual")
         || supply->slot + 1 != (int) puzzle->n_slots;
}

/* Returns: (transfer full): how many generals are not as the player has them. */
static GArray *
count_new_generals (const AciesPuzzle *puzzle, gboolean free_too)
{
  GArray *sum = acies_sum_new ();

  for (guint i = 0; i < puzzle->posts->len; i++)
    if (!get_post (puzzle, i)->had && (free_too || !get_post (puzzle, i)->free))
      acies_sum_add (sum, get_post (puzzle, i)->variable, 1);
  return sum;
}

static void
add_keeping (AciesPuzzle *puzzle)
{
  g_autoptr (GArray) generals = count_new_generals (puzzle, FALSE);

  puzzle->keep = add_demand (puzzle, g_strdup (_ ("The troops and generals that you have chosen")),
                             FALSE, TRUE);
  acies_program_cap (puzzle->program, generals, puzzle->keep);
  for (guint i = 0; i < puzzle->supplies->len; i++)
    for (guint slot = 0; slot < puzzle->n_slots; slot++)
      if (get_supply (puzzle, i)->had[slot] > 0 && is_chosen (puzzle, get_supply (puzzle, i)))
        cap_pair (puzzle, 0, get_supply (puzzle, i)->had[slot], get_supply (puzzle, i)->lots[slot],
                  1, puzzle->keep);
}

static void
post_clear (AciesPost *post)
{
  g_strfreev (post->general.options);
}

static void
demand_clear (AciesDemand *demand)
{
  g_free (demand->words);
}

AciesPuzzle *
acies_puzzle_new (const AciesGame *game, AciesArmy *army, const AciesCollection *collection,
                  AciesProgram *program)
{
  AciesPuzzle *puzzle = g_new0 (AciesPuzzle, 1);
  g_autoptr (GPtrArray) limits = acies_army_list_own_limits (game, army);

  *puzzle = (AciesPuzzle){ game,
                           army,
                           army->commands->len + 1,
                           g_ptr_array_new_with_free_func ((GDestroyNotify) acies_supply_free),
                           g_array_new (FALSE, FALSE, sizeof (AciesPost)),
                           g_array_new (FALSE, FALSE, sizeof (AciesDemand)),
                           program,
                           acies_sum_new () };
  g_array_set_clear_func (puzzle->posts, (GDestroyNotify) post_clear);
  g_array_set_clear_func (puzzle->demands, (GDestroyNotify) demand_clear);
  acies_puzzle_list_supplies (puzzle, collection);
  for (guint i = 0; i < puzzle->supplies->len; i++)
    add_lots (puzzle, get_supply (puzzle, i));
  for (guint slot = 0; slot < army->commands->len; slot++)
    add_general (puzzle, slot);
  add_budget (puzzle);
  add_limits (puzzle, game->limits);
  add_limits (puzzle, limits);
  if (collection != NULL)
    add_collection (puzzle, collection);
  add_keeping (puzzle);
  return puzzle;
}

void
acies_puzzle_free (AciesPuzzle *puzzle)
{
  g_ptr_array_unref (puzzle->supplies);
  g_array_unref (puzzle->posts);
  g_array_unref (puzzle->demands);
  g_array_unref (puzzle->points);
  acies_program_free (puzzle->program);
  acies_army_free (puzzle->army);
  g_free (puzzle);
}

/* A unit that leaves a command is one change, whether it goes, moves or becomes another of its
 * troop. So additions count only as far as they make its troop more numerous. */
GArray *
acies_puzzle_count_changes (AciesPuzzle *puzzle, gboolean additions)
{
  GArray *changes = count_new_generals (puzzle, additions);
  g_autofree gboolean *counted = g_new0 (gboolean, puzzle->supplies->len + 1);

  for (guint i = 0; i < puzzle->supplies->len; i++)
    {
      const AciesSupply *supply = get_supply (puzzle, i);
      g_autoptr (GArray) growth = acies_sum_new ();

      for (guint slot = 0; slot < puzzle->n_slots; slot++)
        if (supply->had[slot] > 0 && (additions || is_chosen (puzzle, supply)))
          acies_sum_add (
              changes,
              acies_program_add_shortfall (puzzle->program, supply->lots[slot], supply->had[slot]),
              MAX (supply->unit->count, 1));
      for (guint j = i; j < puzzle->supplies->len && additions; j++)
        {
          const AciesSupply *other = get_supply (puzzle, j);

          if (counted[j] || g_strcmp0 (other->unit->troop, supply->unit->troop) != 0
              || other->slot != supply->slot)
            continue;
          counted[j] = TRUE;
          acies_sum_add (growth, other->total, other->unit->count);
          for (guint slot = 0; slot < puzzle->n_slots; slot++)
            acies_sum_add (growth, 0, -(double) other->had[slot] * other->unit->count);
        }
      if (growth->len > 0)
        acies_sum_add (changes, acies_program_add_excess (puzzle->program, growth, 1, 0), 1);
    }
  return changes;
}

void
acies_puzzle_make_whole (const AciesPuzzle *puzzle, AciesProgram *program)
{
  for (guint i = 0; i < puzzle->supplies->len; i++)
    for (guint slot = 0; slot < puzzle->n_slots; slot++)
      {
        const AciesSupply *supply = get_supply (puzzle, i);

        if (supply->lots[slot] != 0)
          acies_program_make_whole (program, supply->lots[slot]);
        if (supply->hosts[slot] != 0)
          acies_program_make_whole (program, supply->hosts[slot]);
      }
}
