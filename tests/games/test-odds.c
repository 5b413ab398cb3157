#include <math.h>

#include "games/impetus/acies-impetus-combat.h"
#include "pairs.h"

/* The tables and worked examples were counted from the rules, apart from this program. */

static void
test_impetus_damage (void)
{
  static const double table[12][6] = {
    { 83.3, 16.7, 0, 0, 0, 0.17 },         { 66.7, 30.6, 2.8, 0, 0, 0.36 },
    { 51.9, 39.4, 8.3, 0.5, 0, 0.57 },     { 39.5, 43.2, 15.2, 2.0, 0.1, 0.80 },
    { 29.6, 43.2, 21.9, 4.8, 0.5, 1.03 },  { 21.9, 40.6, 27.3, 8.7, 1.5, 1.27 },
    { 16.1, 36.5, 31.0, 13.1, 3.3, 1.51 }, { 11.7, 31.7, 32.9, 17.5, 6.3, 1.76 },
    { 8.5, 26.8, 33.1, 21.4, 10.3, 2.01 }, { 6.1, 22.2, 31.9, 24.5, 15.3, 2.25 },
    { 4.3, 18.1, 29.8, 26.6, 21.1, 2.50 }, { 3.1, 14.5, 27.1, 27.7, 27.5, 2.75 },
  };

  for (int dice = 1; dice <= 12; dice++)
    {
      AciesDistribution damage;

      acies_impetus_count_damage (support_impetus (), dice, &damage);
      for (int i = 0; i < 5; i++)
        pair_assert_percent (acies_distribution_get_between (&damage, i, i == 4 ? G_MAXINT : i),
                             table[dice - 1][i], 0.1);
      g_assert_cmpfloat_with_epsilon (acies_distribution_get_mean (&damage), table[dice - 1][5],
                                      0.005);
    }
}

static void
test_impetus_tests (void)
{
  static const struct
  {
    Pair pair;
    double percents[5]; /* Untouched, only disordered, loses 1, loses 2, and loses more. */
  } cases[] = {
    { { "T", "FP vbu=5", "attacker-dice=4" }, { 39.5, 37.1, 10.1, 10.1, 3.2 } },
    { { "T", "FP vbu=2", "attacker-dice=4" }, { 39.5, 10.1, 10.1, 40.3, 0 } },
    { { "T", "FP vbu=7", "attacker-dice=5" }, { 29.6, 57.7, 11.7, 0.9, 0.1 } },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (AciesOutcome) outcome =
          pair_resolve (support_impetus (), ACIES_COMBAT_SHOOTING, cases[i].pair);
      const GArray *slices = outcome->slices;
      double chances[5] = { 0 };

      for (guint j = 0; j < slices->len; j++)
        chances[MIN (j, 4)] += g_array_index (slices, AciesSlice, slices->len - 1 - j).chance;
      for (int j = 0; j < 5; j++)
        pair_assert_percent (chances[j], cases[i].percents[j], 0.1);
    }
}

static void
test_impetus_rounds (void)
{
  static const struct
  {
    Pair pair;
    const char *dice;
    double win, draw, lose;
  } rounds[] = {
    { { "CP vbu=7 i=4", "FP vbu=5" }, "11 : 5", 54.1, 40.2, 5.7 },
    { { "CP vbu=7 i=4", "FP vbu=5 pike" }, "7 : 5", 37.2, 54.9, 7.9 },
    { { "FP vbu=6 i=2", "FL vbu=4" }, "8 : 4", 55.0, 38.8, 6.2 },
    { { "FL vbu=4 i=4", "FP vbu=6" }, "8 : 6", 18.3, 41.2, 40.5 },
    { { "FP vbu=5 i=1", "FP vbu=5" }, "6 : 5", 27.8, 50.1, 22.1 },
    /* The first again, with the dice set. */
    { { "FP vbu=7 i=0", "FP vbu=5", "attacker-dice=11" }, "11 : 5", 54.1, 40.2, 5.7 },
    /* One die each does damage 1 time in 6. VBU 5 then tests against 4, and fails 1 time in 3. */
    { { "FP vbu=5", "FP vbu=5", "attacker-dice=1 defender-dice=0" }, "1 : 0", 5.6, 94.4, 0 },
    /* A disordered unit loses VBU whether it passes or not. */
    { { "FP", "FP", "attacker-dice=1 defender-dice=0 defender-disordered=1" },
      "1 : 0",
      16.7,
      83.3,
      0 },
  };
  static const struct
  {
    Pair pair;
    const char *dice;
  } sums[] = {
    { { "FP vbu=5 i=2", "CM vbu=4" }, "5 : 4" },
    { { "EL vbu=4 i=4", "FP vbu=5 pike" }, "8 : 5" },
    { { "EL vbu=4 i=4", "S vbu=2" }, "4 : 2" },
    { { "CP vbu=7 i=4", "FP vbu=5", "attacker-lost=1 defender-disordered=1" }, "6 : 4" },
    { { "CP vbu=7 i=4", "FP vbu=5 pike", .terrain = "wood" }, "5 : 3" },
    { { "FL vbu=4 i=4 impetuous", "FP vbu=5", .terrain = "broken-ground" }, "8 : 5" },
    { { "FL vbu=4 i=1", "FP vbu=5", .terrain = "broken-ground" }, "4 : 5" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (rounds); i++)
    {
      g_autoptr (AciesOutcome) outcome =
          pair_resolve (support_impetus (), ACIES_COMBAT_MELEE, rounds[i].pair);

      g_assert_cmpstr (outcome->brief, ==, rounds[i].dice);
      pair_assert_percent (outcome->chances.win, rounds[i].win, 0.1);
      pair_assert_percent (outcome->chances.draw, rounds[i].draw, 0.1);
      pair_assert_percent (outcome->chances.lose, rounds[i].lose, 0.1);
    }
  for (gsize i = 0; i < G_N_ELEMENTS (sums); i++)
    {
      g_autoptr (AciesOutcome) outcome =
          pair_resolve (support_impetus (), ACIES_COMBAT_MELEE, sums[i].pair);

      g_assert_cmpstr (outcome->brief, ==, sums[i].dice);
    }
}

static const AciesGame *
get_gboh (void)
{
  return acies_catalogue_get_game (support_catalogue (), "gboh", NULL, NULL);
}

static void
test_missiles (void)
{
  static const struct
  {
    Pair pair;
    int tenths; /* Below zero where there are no odds. */
    int hits;
  } volleys[] = {
    /* The rulebook's own example. */
    { { "LI long-bow", "EL cataphracted", "distance=2" }, 6, 2 },
    { { "LI bow", "MI", "distance=1" }, 6, 1 },
    { { "LI bow", "MI", "distance=4" }, 2, 1 },
    { { "LI bow", "MI", "distance=5" }, -1 },
    { { "LI bow", "SK", "distance=5 downhill=1" }, 1, 1 },
    { { "LC bow", "MI", "distance=3" }, 2, 1 },
    { { "LI bow", "PH" }, 3, 1 },
    { { "LI bow", "PH", NULL, ACIES_ASPECT_FLANK }, 5, 1 },
    { { "LI bow", "HC cataphracted", "moved=1", .terrain = "forest" }, 2, 1 },
    { { "LI javelin", "SK", "moved=1" }, 4, 1 },
    { { "LC javelin", "MI", "moved=1" }, 3, 1 },
    { { "LI long-bow", "HI", "distance=2" }, 7, 1 },
    { { "LI long-bow", "HI", "distance=1" }, -1 },
    { { "LI long-bow", "HI", "moved=1" }, -1 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (volleys); i++)
    {
      g_autoptr (AciesOutcome) outcome =
          pair_resolve (get_gboh (), ACIES_COMBAT_SHOOTING, volleys[i].pair);

      g_assert_cmpint (outcome->chances.known, ==, volleys[i].tenths >= 0);
      g_assert_cmpfloat_with_epsilon (
          10 * acies_distribution_get (&outcome->results, volleys[i].hits),
          MAX (volleys[i].tenths, 0), EXACT);
    }
}

static void
assert_figure (const AciesOutcome *outcome, const char *key, double expected)
{
  gboolean known = FALSE;
  double figure = NAN;

  g_variant_dict_lookup (outcome->figures, key, "md", &known, &figure);
  g_assert_true (known);
  g_assert_cmpfloat_with_epsilon (figure, expected, EXACT);
}

static void
test_pre_shock (void)
{
  static const double means[] = { 2.1, 1.5, 1.0, 0.6, 0.3, 0.1, 0 };
  static const struct
  {
    Pair pair;
    double attacker, defender;
  } checks[] = {
    { { "EL tq=6", "MI tq=5" }, 0.3, 0.5 },
    { { "CH tq=5", "MI tq=5", "long-run=1" }, 0, 0.5 },
    { { "CH tq=5", "HI tq=5" }, 0, 0.3 },
    { { "MI tq=5", "SK tq=3" }, 0, 0.6 },
    { { "LI tq=5", "PH tq=7" }, 0.4, 0 },
    { { "LI tq=5", "PH tq=7", NULL, ACIES_ASPECT_FLANK }, 0.4, 0.2 },
  };

  for (int quality = 3; quality <= 9; quality++)
    {
      g_autofree char *unit = g_strdup_printf ("MI tq=%d", quality);
      g_autoptr (AciesOutcome) outcome =
          pair_resolve (get_gboh (), ACIES_COMBAT_MELEE, (Pair){ unit, "MI" });

      assert_figure (outcome, "attacker_check", (9 - quality) / 10.0);
      assert_figure (outcome, "attacker_check_hits", means[quality - 3]);
    }
  for (gsize i = 0; i < G_N_ELEMENTS (checks); i++)
    {
      g_autoptr (AciesOutcome) outcome =
          pair_resolve (get_gboh (), ACIES_COMBAT_MELEE, checks[i].pair);

      assert_figure (outcome, "attacker_check", checks[i].attacker);
      assert_figure (outcome, "defender_check", checks[i].defender);
    }
}

static void
test_percentages (void)
{
  static const struct
  {
    double chance;
    const char *text;
  } cases[] = {
    { 0, "0%" }, { 0.001, "<1%" }, { 0.125, "13%" }, { 0.9978, ">99%" }, { 1, "100%" }
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = acies_format_chance (cases[i].chance, 0, FALSE);

      g_assert_cmpstr (text, ==, cases[i].text);
    }
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_func ("/odds/impetus/damage", test_impetus_damage);
  g_test_add_func ("/odds/impetus/tests", test_impetus_tests);
  g_test_add_func ("/odds/impetus/rounds", test_impetus_rounds);
  g_test_add_func ("/odds/gboh/missiles", test_missiles);
  g_test_add_func ("/odds/gboh/pre-shock", test_pre_shock);
  g_test_add_func ("/odds/percentages", test_percentages);
  return g_test_run ();
}
