#include "pairs.h"
#include "rules/charts/acies-odds-grid.h"
#include "rules/game/acies-corrections.h"

/* The tables and worked examples were counted from the rules, apart from this program. */

/* @counts are the 36ths in which the defender loses 4 or more, 3, 2, 1 and 0, and then in which
 * the attacker loses 1, 2 and 3. */
static void
assert_losses (const AciesOutcome *outcome, const int counts[8])
{
  for (int i = 0; i < 8; i++)
    g_assert_cmpfloat_with_epsilon (
        36 * acies_distribution_get_between (&outcome->results, 4 - i, i == 0 ? G_MAXINT : 4 - i),
        counts[i], EXACT);
  g_assert_cmpfloat_with_epsilon (36 * outcome->chances.win,
                                  counts[0] + counts[1] + counts[2] + counts[3], EXACT);
  g_assert_cmpfloat_with_epsilon (36 * outcome->chances.lose, counts[5] + counts[6] + counts[7],
                                  EXACT);
}

static void
test_melee_table (void)
{
  static const struct
  {
    const char *with;
    int counts[8];
  } leads[] = {
    { NULL, { 0, 1, 5, 9, 6, 9, 5, 1 } },
    { "attacker-supports=1", { 0, 3, 7, 11, 5, 7, 3, 0 } },
    { "attacker-supports=2", { 1, 5, 9, 11, 4, 5, 1, 0 } },
    { "attacker-supports=2 attacker-led=1", { 3, 7, 11, 9, 3, 3, 0, 0 } },
    { "attacker-supports=2 attacker-led=1 attacker-higher=1", { 6, 9, 11, 7, 2, 1, 0, 0 } },
    /* A friend on the flank adds its factor and 1, and takes the enemy's 1 away. */
    { "attacker-supports=2 attacker-flanker=1", { 10, 11, 9, 5, 1, 0, 0, 0 } },
    { "attacker-supports=2 attacker-flanker=2", { 15, 11, 7, 3, 0, 0, 0, 0 } },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (leads); i++)
    {
      g_autoptr (AciesOutcome) outcome =
          pair_resolve (support_adlg ("4"), ACIES_COMBAT_MELEE,
                        (Pair){ "heavy-spearmen", "heavy-spearmen", leads[i].with });

      assert_losses (outcome, leads[i].counts);
    }
}

/* Examples 1 to 14. Only the first eight use no unconfirmed figure in the first round. */
static const struct
{
  Pair pair;
  const char *factors;
  int counts[8];
  double end; /* Per cent; zero where the defender turns. */
} melees[] = {
  { { "heavy-spearmen", "heavy-spearmen" }, "1 : 1", { 0, 1, 5, 9, 6, 9, 5, 1 }, 50 },
  { { "pikemen", "heavy-spearmen" }, "2 : 1", { 0, 3, 7, 11, 5, 7, 3, 0 }, 82.18 },
  { { "heavy-spearmen elite", "heavy-spearmen" }, "1 : 1", { 0, 1, 6, 11, 6, 9, 3, 0 }, 70.14 },
  { { "heavy-spearmen elite", "heavy-spearmen mediocre" },
    "1 : 1",
    { 0, 1, 7, 14, 6, 7, 1, 0 },
    89.53 },
  { { "heavy-spearmen", "heavy-spearmen", "attacker-supports=2 attacker-led=1" },
    "4 : 1",
    { 3, 7, 11, 9, 3, 3, 0, 0 },
    99.78 },
  { { "medium-cavalry", "medium-spearmen" }, "1 : 2", { 0, 0, 3, 7, 5, 11, 7, 3 }, 38.59 },
  { { "medium-cavalry", "heavy-spearmen", NULL, ACIES_ASPECT_FLANK },
    "2 : 0",
    { 1, 5, 9, 11, 4, 5, 1, 0 } },
  { { "medium-cavalry", "heavy-swordsmen" }, "0 : 1", { 0, 0, 3, 7, 5, 11, 7, 3 }, 14.37 },
  { { "heavy-cavalry", "medium-cavalry" }, "1a : 1", { 0, 1, 5, 9, 11, 7, 3, 0 }, 66.94 },
  { { "heavy-swordsmen 2hw", "heavy-swordsmen" }, "1 : 1", { 0, 3, 7, 11, 0, 9, 5, 1 }, 65.90 },
  { { "heavy-swordsmen 2hw", "heavy-swordsmen armour" }, "1 : 1a", { 0, 1, 5, 9, 6, 9, 5, 1 }, 50 },
  { { "heavy-swordsmen impetuous", "heavy-swordsmen impact armour" },
    "1 : 2a",
    { 0, 3, 7, 0, 5, 11, 7, 3 },
    30.27 },
  { { "heavy-knight elite impact", "heavy-cavalry" },
    "3a : 1",
    { 1, 6, 11, 11, 6, 1, 0, 0 },
    99.28 },
  { { "heavy-swordsmen impact", "heavy-swordsmen impact missile-support" },
    "2 : 2",
    { 0, 0, 3, 7, 11, 9, 5, 1 },
    45.56 },
};

static void
test_worked_melees (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (melees); i++)
    {
      g_autoptr (AciesOutcome) outcome =
          pair_resolve (support_adlg ("4"), ACIES_COMBAT_MELEE, melees[i].pair);
      double bar = 0;

      g_assert_cmpstr (outcome->brief, ==, melees[i].factors);
      assert_losses (outcome, melees[i].counts);
      g_assert_cmpint (outcome->chances.unconfirmed, ==, i >= 8);
      g_assert_cmpint (outcome->chances.has_end, ==, melees[i].end > 0);
      pair_assert_percent (outcome->chances.end, melees[i].end, 0.01);
      for (guint j = 0; j < outcome->slices->len; j++)
        bar += g_array_index (outcome->slices, AciesSlice, j).chance;
      g_assert_cmpfloat_with_epsilon (bar, 1, EXACT);
    }
}

static void
test_melee_circumstances (void)
{
  static const struct
  {
    Pair pair;
    const char *first, *later;
    gboolean furious;
  } cases[] = {
    { { "heavy-knight impact", "heavy-swordsmen" }, "2a : 1", "1 : 1", TRUE },
    { { "heavy-knight impact", "heavy-spearmen" }, "1a : 2", "1 : 1", TRUE },
    { { "heavy-knight impact", "war-wagon" }, "0a : 2", "0 : 2" },
    { { "heavy-knight impact", "heavy-swordsmen", "no-charge=1" }, "1a : 1", "1 : 1" },
    { { "heavy-knight impact", "heavy-swordsmen", "uncontrolled=1" }, "1a : 1", "1 : 1", TRUE },
    { { "heavy-knight impact", "heavy-swordsmen impact", "fortified=1" }, "-1a : 2", "-1 : 2" },
    { { "heavy-knight impact", "heavy-swordsmen", "obstacle=1" }, "-1a : 1", "-1 : 1" },
    { { "heavy-knight impact", "heavy-swordsmen polearm" }, "2a : 2", "1 : 2", TRUE },
    { { "heavy-knight impact", "medium-swordsmen", .terrain = "brush" }, "-1a : 0", "-1 : 0" },
    { { "heavy-cavalry", "medium-swordsmen", .terrain = "wood" }, "-1a : 0", "-1 : 0" },
    { { "pikemen", "heavy-spearmen", .terrain = "field" }, "0 : 0", "0 : 0" },
    /* Camels fight in dunes as in the open, and frighten horses. */
    { { "medium-camelry", "medium-cavalry", .terrain = "sand-dune" }, "1 : -2", "1 : -2" },
    { { "medium-camelry", "elephant" }, "0 : 3", "0 : 2" },
    { { "medium-camelry", "medium-camelry" }, "1 : 1", "1 : 1" },
    { { "pikemen", "pikemen", "defender-disordered=1" }, "2 : 1", "2 : 1" },
    /* Light troops on its flank leave a unit its factor, but not its impact. */
    { { "pikemen", "heavy-swordsmen impact", "attacker-flanker=0 light-flanker=1" },
      "3 : 1",
      "3 : 1" },
    { { "scythed-chariot", "heavy-swordsmen", "defender-supports=2" }, "0 : 0", "0 : 3", TRUE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (AciesOutcome) outcome =
          pair_resolve (support_adlg ("4"), ACIES_COMBAT_MELEE, cases[i].pair);

      g_assert_cmpstr (outcome->brief, ==, cases[i].first);
      g_assert_cmpstr (outcome->later, ==, cases[i].later);
      /* The loser to a furious charge never loses only 1. */
      g_assert_cmpint (acies_distribution_get (&outcome->results, 1) == 0, ==, cases[i].furious);
    }
}

static void
test_shooting_table (void)
{
  static const char *const qualities[] = { "", " elite", " mediocre" };
  static const int hits[3][3][9] = {
    { { 1, 3, 6, 10, 15, 21, 26, 30, 33 },
      { 0, 1, 3, 7, 12, 18, 24, 29, 33 },
      { 1, 3, 7, 12, 18, 24, 29, 33, 35 } },
    { { 1, 3, 7, 12, 18, 24, 29, 33, 35 },
      { 0, 1, 3, 8, 14, 22, 28, 33, 35 },
      { 1, 3, 8, 14, 22, 28, 33, 35, 36 } },
    { { 0, 1, 3, 7, 12, 18, 24, 29, 33 },
      { 0, 0, 1, 3, 8, 14, 22, 28, 33 },
      { 0, 1, 3, 8, 14, 22, 28, 33, 35 } },
  };
  /* Bowmen's modifiers less the protection run from -4 to +4. */
  static const char *const targets[9][2] = {
    { "foot-knights", "attacker-disordered=1" },
    { "foot-knights" },
    { "heavy-spearmen armour" },
    { "heavy-spearmen" },
    { "bowmen" },
    { "bowmen", "light-shooters=1" },
    { "bowmen", "shooters=1 light-shooters=2" },
    { "bowmen", "shooters=5" },
    { "medium-cavalry", "shooters=3" },
  };

  for (int i = 0; i < 9; i++)
    for (int net = 0; net < 9; net++)
      {
        int expected = hits[i / 3][i % 3][net];
        g_autofree char *shooter = g_strconcat ("bowmen", qualities[i / 3], NULL);
        g_autofree char *target = g_strconcat (targets[net][0], qualities[i % 3], NULL);
        g_autoptr (AciesOutcome) outcome = pair_resolve (
            support_adlg ("4"), ACIES_COMBAT_SHOOTING, (Pair){ shooter, target, targets[net][1] });

        g_assert_cmpfloat_with_epsilon (36 * outcome->chances.win, expected, EXACT);
        g_assert_cmpint (outcome->chances.unconfirmed, ==, i > 0 || net == 0);
      }
}

static void
test_worked_shots (void)
{
  static const struct
  {
    Pair pair;
    const char *sum;
    int hits;
  } shots[] = {
    /* Examples 15 to 20. */
    { { "bowmen", "heavy-spearmen" }, "0 : 1", 10 },
    { { "bowmen", "heavy-spearmen", "shooters=3" }, "3 : 1", 26 },
    { { "bowmen", "heavy-cavalry" }, "1 : 1", 15 },
    { { "light-infantry bow", "heavy-spearmen" }, "-1 : 1", 6 },
    { { "crossbowmen", "heavy-knight elite" }, "1 : 0", 18 },
    { { "bowmen longbow", "foot-knights elite" }, "0 : 2", 3 },
    /* Cover, pavises and engines. */
    { { "bowmen longbow", "crossbowmen pavise" }, "0 : 1", 10 },
    { { "bowmen", "crossbowmen pavise", .terrain = "wood" }, "-1 : 0", 10 },
    { { "bowmen", "bowmen", "shooter-terrain=wood fortified=1" }, "-2 : 0", 6 },
    { { "heavy-artillery", "foot-knights", "fortified=1" }, "0 : 0", 15 },
    { { "heavy-artillery", "light-cavalry" }, "0 : 1", 10 },
    { { "light-infantry incendiary", "war-wagon" }, "0 : 0", 15 },
    { { "crossbowmen", "elephant" }, "1 : ?", -1 },
    { { "pikemen", "bowmen" }, "–", -1 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (shots); i++)
    {
      g_autoptr (AciesOutcome) outcome =
          pair_resolve (support_adlg ("4"), ACIES_COMBAT_SHOOTING, shots[i].pair);

      g_assert_cmpstr (outcome->brief, ==, shots[i].sum);
      g_assert_cmpint (outcome->chances.known, ==, shots[i].hits >= 0);
      g_assert_cmpfloat_with_epsilon (36 * outcome->chances.win, MAX (shots[i].hits, 0), EXACT);
    }
}

static void
correct (const AciesGame *game, const char *key, const char *text)
{
  g_assert_true (acies_game_correct ((AciesGame *) game, key, text, ACIES_STANDING_BOOK, NULL));
}

/* No other case uses the 3rd edition, which this one changes. */
static void
test_corrections (void)
{
  const AciesGame *game = support_adlg ("3");

  correct (game, "chart/melee-abilities/row/armour/modifier", "0");
  correct (game, "chart/protection/row/bolts-elephant/becomes", "2");

  g_autoptr (AciesOutcome) melee = pair_resolve (game, ACIES_COMBAT_MELEE, melees[8].pair);
  assert_losses (melee, melees[0].counts);
  g_assert_false (melee->chances.unconfirmed);
  g_assert_true (melee->chances.end_unconfirmed);

  correct (game, "chart/melee-modifiers/row/disordered/modifier", "-1");
  g_autoptr (AciesOutcome) again = pair_resolve (game, ACIES_COMBAT_MELEE, melees[8].pair);
  g_assert_false (again->chances.end_unconfirmed);

  g_autoptr (AciesOutcome) shot =
      pair_resolve (game, ACIES_COMBAT_SHOOTING, (Pair){ "crossbowmen", "elephant" });
  g_assert_cmpfloat_with_epsilon (36 * shot->chances.win, 10, EXACT);
}

static void
test_grid (void)
{
  const AciesGame *game = support_adlg ("4");
  g_autoptr (AciesArmy) army = support_army (
      game, "ordinary, 1 pikemen, 1 medium-cavalry, 1 heavy-spearmen, 1 medium-spearmen");
  g_autoptr (GPtrArray) units = acies_army_list_units (army);
  g_autoptr (GPtrArray) rows = g_ptr_array_new ();
  g_autoptr (GPtrArray) columns = g_ptr_array_new ();
  AciesTroopKind kinds[4];

  for (int i = 0; i < 4; i++)
    {
      kinds[i].unit = units->pdata[i];
      g_ptr_array_add (i < 2 ? rows : columns, &kinds[i]);
    }

  /* The first cell is example 2, and the last is example 6. */
  g_autoptr (GArray) cells = acies_odds_grid_new (game, &(AciesMatchUp){ 0 }, rows, columns);
  pair_assert_percent (g_array_index (cells, AciesOddsCell, 0).chances.end, 82.18, 0.01);
  g_assert_cmpstr (g_array_index (cells, AciesOddsCell, 2).brief, ==, "0 : 2");
  pair_assert_percent (g_array_index (cells, AciesOddsCell, 3).chances.end, 38.59, 0.01);
}

static void
test_stakes (void)
{
  static const struct
  {
    Pair pair;
    int lines;
  } cases[] = {
    { { "heavy-knight impact", "bowmen longbow stakes" }, 1 },
    { { "heavy-knight impact", "bowmen longbow stakes", "obstacle=1" }, 0 },
    { { "bowmen longbow stakes", "heavy-knight impact" }, 0 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (AciesOutcome) outcome =
          pair_resolve (support_adlg ("4"), ACIES_COMBAT_MELEE, cases[i].pair);
      int lines = 0;

      for (guint j = 0; j < outcome->sums->len; j++)
        lines += strstr (g_array_index (outcome->sums, AciesTally, j).label, "stakes") != NULL;
      g_assert_cmpint (lines, ==, cases[i].lines);
    }
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_func ("/odds/adlg/melee-table", test_melee_table);
  g_test_add_func ("/odds/adlg/worked-melees", test_worked_melees);
  g_test_add_func ("/odds/adlg/circumstances", test_melee_circumstances);
  g_test_add_func ("/odds/adlg/shooting-table", test_shooting_table);
  g_test_add_func ("/odds/adlg/worked-shots", test_worked_shots);
  g_test_add_func ("/odds/adlg/corrections", test_corrections);
  g_test_add_func ("/odds/adlg/stakes", test_stakes);
  g_test_add_func ("/odds/adlg/grid", test_grid);
  return g_test_run ();
}
