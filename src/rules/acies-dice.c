#include "rules/acies-dice.h"

struct _AciesDice
{
  GRand *rolls;
  GRand *choices;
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
  return dice;
}

void
acies_dice_free (AciesDice *dice)
{
  g_rand_free (dice->rolls);
  g_rand_free (dice->choices);
  g_free (dice);
}

int
acies_dice_roll (AciesDice *dice)
{
  return g_rand_int_range (dice->rolls, 1, 7);
}

GRand *
acies_dice_get_choices (AciesDice *dice)
{
  return dice->choices;
}
