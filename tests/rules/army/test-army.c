#include "rules/army/acies-prices.h"
#include "rules/army/acies-troops.h"
#include "support/support.h"

#define REST " | ordinary, 1 levy | ordinary, 1 levy"

static AciesReport *
evaluate (const AciesGame *game, AciesArmy *army)
{
  return acies_evaluate (&(AciesDocument){ .army = army }, game);
}

static void
assert_findings (const AciesGame *game, AciesArmy *army, const char *expected)
{
  g_autoptr (AciesReport) report = evaluate (game, army);
  g_autofree char *summary = support_summarise (report);

  g_assert_cmpstr (summary, ==, expected);
}

/* From the fact sheet's price table: 3rd edition, then 4th. */
static void
test_prices (void)
{
  static const struct
  {
    const char *row;
    int prices[2];
  } cases[] = {
    { "light-infantry sling", { 4, 4 } },
    { "light-infantry bow elite", { 5, 5 } },
    { "bowmen mediocre", { 5, 5 } },
    { "bowmen longbow stakes", { 10, 9 } },
    { "crossbowmen pavise elite", { 10, 10 } },
    { "javelinmen", { 7, 7 } },
    { "medium-swordsmen impact elite", { 10, 9 } },
    { "medium-swordsmen impetuous mediocre", { 4, 4 } },
    { "medium-swordsmen bow", { 10, 9 } },
    { "medium-spearmen elite", { 9, 9 } },
    { "heavy-swordsmen impact armour elite", { 13, 13 } },
    { "heavy-spearmen missile-support", { 9, 9 } },
    { "pikemen mediocre", { 8, 8 } },
    { "pikemen elite", { 13, 13 } },
    { "mixed-swordsmen elite", { 10, 10 } },
    { "levy mediocre", { 2, 2 } },
    { "levy impetuous", { 4, 4 } },
    { "foot-knights elite", { 14, 15 } },
    { "light-artillery", { 6, 6 } },
    { "heavy-artillery", { 10, 10 } },
    { "war-wagon blades", { 8, 8 } },
    { "war-wagon bow mediocre", { 8, 8 } },
    { "war-wagon guns", { 12, 14 } },
    { "light-cavalry bow elite", { 7, 7 } },
    { "light-cavalry mediocre", { 4, 4 } },
    { "light-camelry bow mediocre", { 5, 5 } },
    { "medium-cavalry bow", { 9, 9 } },
    { "heavy-cavalry impact elite", { 12, 12 } },
    { "medium-camelry bow", { 10, 10 } },
    { "light-chariot bow armour elite", { 13, 13 } },
    { "heavy-chariot impact", { 11, 11 } },
    { "cataphract elite", { 13, 14 } },
    { "medium-knight impetuous elite", { 12, 12 } },
    { "medium-knight impact", { 11, 11 } },
    { "heavy-knight impetuous", { 11, 11 } },
    { "heavy-knight impact elite", { 14, 14 } },
    { "elephant mediocre", { 10, 10 } },
    { "elephant elite armour", { 19, 19 } },
    { "scythed-chariot", { 3, 3 } },
    { "sacred-camp", { 2, 2 } },
    { "fortified-camp", { 6, 6 } },
    { "fortification", { 1, 1 } },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    for (gsize edition = 0; edition < 2; edition++)
      {
        const AciesGame *game = support_adlg (edition == 0 ? "3" : "4");
        g_autofree char *recipe = g_strdup_printf ("ordinary, 1 levy, 1 %s" REST, cases[i].row);
        g_autoptr (AciesArmy) army = support_army (game, recipe);
        g_autoptr (AciesTotals) totals = acies_army_total (game, army);

        g_test_message ("%s", cases[i].row);
        g_assert_cmpint (totals->points - 3 * 3, ==, cases[i].prices[edition]);
        assert_findings (game, army, "");
      }
}

static void
test_totals (void)
{
  static const struct
  {
    const char *edition;
    const char *recipe;
    int points;
    int units;
    int break_value;
    int initiative;
  } cases[] = {
    /* (2 + 1) / 2, a strategist, and two light cavalry. */
    { "3", "strategist, 2 light-cavalry | competent included allied, 1 pikemen", 10 + 12 - 3 + 11,
      3, 3, 3 },
    { "3", "brilliant, 6 light-cavalry | brilliant, 1 levy", 6 + 36 + 6 + 3, 7, 7, 4 },
    { "3", "ordinary, 5 light-cavalry, 3 light-infantry", 42, 8, 8, 1 },
    /* The 4th edition counts three light infantry as one more light cavalry. */
    { "4", "ordinary, 5 light-cavalry, 3 light-infantry", 42, 8, 8, 2 },
    { "4", "ordinary, 1 light-cavalry, 2 light-infantry", 14, 3, 3, 0 },
    { "3", "ordinary, 2 scythed-chariot, 2 levy expendable, 1 levy", 6 + 4 + 3, 5, 1, 0 },
    { "3", "ordinary, 2 levy, 1 fortified-camp, 4 fortification", 6 + 6 + 4, 2, 3, 0 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      const AciesGame *game = support_adlg (cases[i].edition);
      g_autoptr (AciesArmy) army = support_army (game, cases[i].recipe);
      g_autoptr (AciesTotals) totals = acies_army_total (game, army);

      g_test_message ("%s", cases[i].recipe);
      g_assert_cmpint (totals->points, ==, cases[i].points);
      g_assert_cmpint (totals->units, ==, cases[i].units);
      g_assert_cmpint (totals->break_value, ==, cases[i].break_value);
      g_assert_cmpint (acies_totals_get_stat (totals, "initiative"), ==, cases[i].initiative);
    }
}

static void
test_findings (void)
{
  static const struct
  {
    int budget;
    const char *recipe;
    const char *findings;
  } cases[] = {
    { 200, "ordinary, 16 pikemen, 3 light-cavalry" REST, "" },
    { 200, "ordinary, 16 pikemen, 3 light-cavalry, 1 fortification" REST, "army.budget:error" },
    /* 96 points of troops and a general, whose price at 100 points is unknown. */
    { 100, "brilliant, 12 heavy-spearmen", "army.budget:warning" },
    { 100, "brilliant, 13 heavy-spearmen", "army.budget:error" },
    { 200, "ordinary, 1 levy | ordinary, 1 levy", "army.commands:error" },
    { 200, "ordinary, 1 levy | ordinary, 1 levy" REST, "army.commands:error" },
    { 300, "ordinary, 1 levy | ordinary, 1 levy" REST, "" },
    { 100, "ordinary, 1 levy" REST, "army.commands:error" },
    { 350, "ordinary, 1 levy" REST, "army.commands:warning" },
    { 200, "ordinary" REST, "command.units:error" },
    { 200, "1 levy" REST, "army.chief:error command.general:error" },
    { 200, "ordinary allied, 1 levy" REST, "general.chief-loyal:error" },
    { 200, "ordinary, 1 levy | strategist, 1 levy | ordinary, 1 levy", "general.strategist:error" },
    { 200, "ordinary, 1 levy | ordinary allied, 1 levy | ordinary allied, 1 levy",
      "army.allies:error" },
    { 200, "ordinary, 1 levy | ordinary allied unreliable, 1 levy | ordinary, 1 levy",
      "general.status:error" },
    { 200, "ordinary, 1 levy | competent allied, 10 heavy-spearmen | ordinary, 1 levy", "" },
    { 200, "ordinary, 1 levy | competent allied, 9 heavy-cavalry | ordinary, 1 levy",
      "army.ally-share:warning" },
    { 300, "ordinary, 1 levy | competent allied, 11 pikemen" REST, "army.ally-share:error" },
    { 200, "ordinary included, 1 levy" REST, "general.host:warning" },
    { 200, "ordinary included, 1 levy, 1 pikemen" REST, "" },
    { 200, "ordinary, 1 levy, 1 camp, 1 sacred-camp" REST, "army.camp:error" },
    { 200, "ordinary, 1 levy elite" REST, "unit.quality:error" },
    { 200, "ordinary, 1 pikemen bow" REST, "unit.option:error" },
    { 200, "ordinary, 1 light-infantry incendiary" REST, "unit.option:error" },
    { 200, "ordinary, 1 heavy-cavalry impact impetuous" REST, "unit.option:error" },
    { 200, "ordinary, 1 foot-knights 2hw" REST, "" },
    { 200, "ordinary, 1 dragons" REST, "unit.troop:error" },
    { 200, "genius, 1 levy" REST, "general.grade:error" },
  };
  const AciesGame *game = support_adlg ("3");

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (AciesArmy) army = support_army (game, cases[i].recipe);

      g_test_message ("%s", cases[i].recipe);
      army->budget = cases[i].budget;
      assert_findings (game, army, cases[i].findings);
    }
}

static void
test_sentence_and_culprit (void)
{
  const AciesGame *game = support_adlg ("3");
  g_autoptr (AciesArmy) army =
      support_army (game, "ordinary, 1 levy | ordinary | ordinary, 1 levy");
  AciesCommand *empty = army->commands->pdata[1];

  empty->name = g_strdup ("{bound} %s");

  g_autoptr (AciesReport) report = evaluate (game, army);
  const AciesFinding *finding = report->findings->pdata[0];
  g_assert_cmpstr (finding->message, ==, "{bound} %s has no units; it needs at least 1.");
  g_assert_cmpuint (finding->culprit, ==, empty->id);
  g_assert_nonnull (finding->source);
  g_assert_cmpint (acies_report_judge_army (report, army), ==, ACIES_RESULT_ILLEGAL);
}

static void
test_stated_total (void)
{
  const AciesGame *game = support_adlg ("3");
  g_autoptr (AciesArmy) army = support_army (game, "ordinary, 1 levy" REST);

  army->stated_total = 9;
  assert_findings (game, army, "");
  army->stated_total = 10;
  assert_findings (game, army, "army.stated-total:warning");
}

static void
test_pinned_prices (void)
{
  g_autoptr (AciesArmy) army = support_army (support_adlg ("3"), "ordinary, 2 foot-knights" REST);

  acies_army_pin_prices (support_adlg ("3"), army);
  assert_findings (support_adlg ("3"), army, "");

  /* The 4th edition stands in for data that has moved on: its foot knights cost 13, not 12. */
  g_autoptr (AciesTotals) totals = acies_army_total (support_adlg ("4"), army);
  g_assert_cmpint (totals->points, ==, 2 * 12 + 6);
  assert_findings (support_adlg ("4"), army, "army.prices:warning");
}

static void
test_protection (void)
{
  static const struct
  {
    const char *recipe;
    int protection;
  } cases[] = {
    { "1 medium-cavalry", 0 },        { "1 heavy-cavalry", 1 }, { "1 heavy-cavalry armour", 1 },
    { "1 heavy-spearmen armour", 2 }, { "1 foot-knights", 3 },
  };
  const AciesGame *game = support_adlg ("3");

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (AciesArmy) army = support_army (game, cases[i].recipe);
      g_autoptr (GPtrArray) units = acies_army_list_units (army);

      g_assert_cmpfloat (acies_unit_sum (game, units->pdata[0], "protection"), ==,
                         cases[i].protection);
    }
}

static void
test_one_option_of_a_group (void)
{
  const AciesGame *game = support_adlg ("3");
  g_autoptr (AciesUnit) unit = acies_unit_new ("heavy-swordsmen", 1);

  acies_unit_set_option (game, unit, "impetuous", TRUE);
  acies_unit_set_option (game, unit, "armour", TRUE);
  acies_unit_set_option (game, unit, "impact", TRUE);

  g_autofree char *text = acies_unit_describe (game, unit);
  g_assert_cmpstr (text, ==, "Heavy swordsmen, impact, armour");
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_func ("/army/prices", test_prices);
  g_test_add_func ("/army/totals", test_totals);
  g_test_add_func ("/army/findings", test_findings);
  g_test_add_func ("/army/sentence-and-culprit", test_sentence_and_culprit);
  g_test_add_func ("/army/stated-total", test_stated_total);
  g_test_add_func ("/army/pinned-prices", test_pinned_prices);
  g_test_add_func ("/army/protection", test_protection);
  g_test_add_func ("/army/one-option-of-a-group", test_one_option_of_a_group);
  return g_test_run ();
}
