#include "rules/game/acies-dice.h"

struct _AciesDice
{
  GRand *rolls;
  GRand *choices;
  GArray *typed;
  guint used;
};

static GRand *
new_stream (guint32 seed, const char *purpose, guint32 stream)
{
  const guint32 key[] = { seed, g_str_hash (purpose), stream };

  return g_rand_new_with_seed_array (key, G_N_ELEMENTS (key));
}

AciesDice *
acies_dice_new (guint32 seed, const char *purpose)
{
  AciesDice *dice = g_new0 (AciesDice, 1);

  dice->rolls = new_stream (seed, purpose, 0);
  dice->choices = new_stream (seed, purpose, 1);
  dice->typed = g_array_new (FALSE, FALSE, sizeof (int));
  return dice;
}

void
acies_dice_free (AciesDice *dice)
{
  g_rand_free (dice->rolls);
  g_rand_free (dice->choices);
  g_array_unref (dice->typed);
  g_free (dice);
}

void
acies_dice_type (AciesDice *dice, int value)
{
  g_return_if_fail (value >= 1 && value <= 6);

  g_array_append_val (dice->typed, value);
}

int
acies_dice_count_spare (const AciesDice *dice)
{
  return (int) dice->typed->len - (int) dice->used;
}

int
acies_dice_roll (AciesDice *dice)
{
  guint next = dice->used++;

  return next < dice->typed->len ? g_array_index (dice->typed, int, next)
                                 : g_rand_int_range (dice->rolls, 1, 7);
}

GRand *
acies_dice_get_choices (AciesDice *dice)
{
  return dice->choices;
}
