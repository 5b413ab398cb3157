#include "rules/army/acies-prices.h"
#include "rules/army/acies-ratings.h"
#include "rules/army/acies-troops.h"
#include "setup/battle/acies-setup.h"
#include "support/support.h"

static void
assert_army (const char *recipe, int budget, const char *expected)
{
  g_autoptr (AciesDocument) document =
      acies_document_new_army (support_army (support_impetus (), recipe));

  document->army->budget = budget;

  g_autoptr (AciesReport) report = acies_evaluate (document, support_impetus ());
  const AciesTotals *totals = report->totals->pdata[0];
  g_autofree char *findings = support_summarise (report);
  g_autofree char *found =
      g_strdup_printf ("%d points, %d/%d %s", totals->points, acies_totals_get_stat (totals, "vd"),
                       totals->break_value, findings);
  g_assert_cmpstr (g_strchomp (found), ==, expected);
}

static void
test_totals (void)
{
  assert_army ("unrated, 1 CM vd=3, 2 CL vd=1, 2 FP vd=3, 2 FP vd=2, 1 FL vd=1, 1 S vd=1", 0,
               "0 points, 17/9");
  assert_army ("unrated, 3 FP vd=3, 2 S vd=1, 1 CL vd=1, 2 CM vd=3", 0, "0 points, 18/9");
  assert_army ("unrated, 4 FP vd=2/3, 2 FL vd=2/3", 0, "0 points, 13/7");
  assert_army ("unrated, 4 FP vd=2/3, 2 FL star vd=1/3", 0, "0 points, 12/6");
  assert_army ("unrated, 1 FP vbu=many", 0, "0 points, 2/1 unit.rating:error");
  assert_army ("unrated, 3 FP pike ranks=3", 0, "0 points, 6/3");
  assert_army ("unrated, 3 FP ranks=3", 0, "0 points, 6/3 unit.large:warning");
  assert_army ("unrated, 3 FP ranks=2", 0, "0 points, 6/3 unit.large:warning");
}

static void
test_points (void)
{
  assert_army ("expert, 2 FP cost=25 vd=3 | poor, 2 CP cost=29 vd=2, 1 average-structure", 300,
               "160 points, 10/5");
  assert_army ("poor, 7 FP cost=1 vd=1 | poor, 4 FP cost=1 vd=1", 300,
               "31 points, 11/6 command.largest:error");
  assert_army ("poor, 4 FP cost=17 rear-cost=13 ranks=2, 3 roll-of-destiny, 1 cost-line cost=7",
               300, "92 points, 8/4");
  assert_army ("incompetent, 1 FP cost=20, 4 roll-of-destiny", 300,
               "30 points, 2/1 army.destiny-usual:warning");
  assert_army ("poor, 1 CM", 300, "10 points, 2/1 unit.cost:warning");
  assert_army ("poor, 10 FP cost=30", 300, "310 points, 20/10 army.budget:error");
}

/* The publisher's costs for the Early Sumerians. */
static void
test_estimates (void)
{
  static const struct
  {
    const char *row;
    int points;
  } cases[] = {
    { "1 CGP vbu=5 i=3 d=C", 13 },
    { "1 CGP vbu=6 i=3 d=C", 19 },
    { "1 CGL vbu=4 i=2 d=B various-weapons", 18 },
    { "1 CL m=12U vbu=3 i=0 d=C javelin", 13 },
    { "1 T vbu=3 i=0 d=C short-bow-a", 11 },
    { "2 FP vbu=4 i=1 d=B long-spear ranks=2", 17 + 13 },
    { "1 FP vbu=5 i=3 d=B", 20 },
    { "1 FL vbu=3 i=1 d=B javelin", 17 },
    { "1 S vbu=2 i=0 d=B javelin", 12 },
    { "2 FL vbu=4 i=4 d=C impetuous ranks=2", 12 + 9 },
    { "1 T vbu=3 i=0 d=C crossbow-a", 0 },
    { "1 FP vbu=7 i=1 d=B", 0 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *recipe = g_strconcat ("unrated, ", cases[i].row, NULL);
      g_autoptr (AciesArmy) army = support_army (support_impetus (), recipe);
      const AciesUnit *unit = ((AciesCommand *) army->commands->pdata[0])->units->pdata[0];

      army->budget = 300;
      g_assert_cmpint (acies_row_get_price (support_impetus (), army, unit), ==, cases[i].points);
      g_assert_cmpint (acies_unit_get_pricing (support_impetus (), army, unit), ==,
                       cases[i].points > 0 ? ACIES_PRICING_ESTIMATED : ACIES_PRICING_UNKNOWN);
    }
}

static void
test_side (void)
{
  const AciesGame *game = support_impetus ();
  g_autoptr (AciesDocument) document = acies_document_new_battle (acies_setup_new_battle (game, 0));

  acies_setup_add_army (game, document->battle, 0, support_army (game, "unrated, 31 FP vd=1"));
  acies_setup_add_army (game, document->battle, 0, support_army (game, "unrated, 25 FP vd=1"));

  g_autoptr (AciesReport) report = acies_evaluate (document, game);
  g_autoptr (GPtrArray) findings = acies_report_list (report, ACIES_TOPIC_ARMY, 0);
  g_assert_cmpuint (findings->len, ==, 0);
  g_assert_cmpint (((AciesTotals *) report->totals->pdata[0])->break_value, ==, 16);
  g_assert_cmpint (((AciesTotals *) report->totals->pdata[1])->break_value, ==, 13);
  g_assert_cmpint (g_array_index (report->sides[0], AciesStat, 0).value, ==, 56);
  g_assert_cmpint (g_array_index (report->sides[0], AciesStat, 1).value, ==, 28);
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_func ("/impetus/totals", test_totals);
  g_test_add_func ("/impetus/points", test_points);
  g_test_add_func ("/impetus/estimates", test_estimates);
  g_test_add_func ("/impetus/side", test_side);
  return g_test_run ();
}
