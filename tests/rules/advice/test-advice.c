#include "rules/advice/acies-make-up.h"
#include "rules/advice/acies-prospects.h"
#include "rules/advice/acies-step-search.h"
#include "rules/lists/acies-matching.h"
#include "support/support.h"

/* Nobles cost 9 and 2 more when elite, spearmen 8 and 2 less when mediocre, skirmishers 4, hunters
 * 5 and elephants 13. Generals cost 0, 3, 6 and 10. */
#define LIST                                                                                       \
  "regions='plain' command='4'>"                                                                   \
  "<line name='Nobles' troop='heavy-cavalry' bounds='2-6'>"                                        \
  "  <upgrade quality='elite' bounds='0-2'/></line>"                                               \
  "<line name='Spearmen' troop='heavy-spearmen' bounds='6-16'>"                                    \
  "  <upgrade quality='mediocre' share='all-or-none'/></line>"                                     \
  "<line name='Skirmishers' troop='light-infantry' options='javelin' bounds='2-8'/>"               \
  "<line name='Hunters' troop='light-infantry' options='bow' bounds='0-2' price='5'/>"             \
  "<line name='Elephants' troop='elephant' bounds='0-2'/>"

/* 3 + 54, 3 + 64 + 26, and 32, which is 182. */
#define ROOMY                                                                                      \
  "competent, 6 heavy-cavalry | competent, 8 heavy-spearmen, 2 elephant "                          \
  "| ordinary, 8 light-infantry javelin"
/* 198. */
#define NEARLY_FULL ROOMY ", 2 heavy-spearmen"

static void
settle (const AciesGame *game, AciesArmy *army)
{
  acies_document_settle (&(AciesDocument){ .army = army });
  acies_army_match (game, army);
}

static AciesArmy *
new_listed (const char *recipe)
{
  AciesArmy *army = support_army (support_adlg (NULL), recipe);

  army->list = support_list (LIST);
  settle (support_adlg (NULL), army);
  return army;
}

static GPtrArray *
find_steps (const AciesGame *game, const AciesArmy *army, AciesStepDirection direction)
{
  g_autoptr (AciesStepSearch) search = acies_step_search_new (game, army, direction);

  return acies_step_search_finish (search);
}

static char *
describe (const AciesGame *game, const AciesArmy *army, const AciesArmyStep *step)
{
  g_autofree char *text = acies_army_step_describe (game, army, step);
  g_autofree char *place = acies_army_step_dup_place (game, army, step);
  GString *line = g_string_new (NULL);

  g_string_printf (line, "%+d %s; %s\n", step->cost, text, place);
  g_string_replace (line, "\u00a0×\u00a0", " ", 0);
  return g_string_free (line, FALSE);
}

static char *
list_steps (const AciesGame *game, const AciesArmy *army, AciesStepDirection direction)
{
  g_autoptr (GPtrArray) steps = find_steps (game, army, direction);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < steps->len; i++)
    {
      g_autofree char *line = describe (game, army, steps->pdata[i]);

      g_string_append (text, line);
    }
  return g_string_free (text, FALSE);
}

/* Applies the first step that matches @pattern. */
static void
take (AciesArmy *army, AciesStepDirection direction, const char *pattern)
{
  const AciesGame *game = support_adlg (NULL);
  g_autoptr (GPtrArray) steps = find_steps (game, army, direction);

  for (guint i = 0; i < steps->len; i++)
    {
      g_autofree char *line = describe (game, army, steps->pdata[i]);

      if (!g_pattern_match_simple (pattern, line))
        continue;
      acies_army_step_apply (game, army, steps->pdata[i]);
      settle (game, army);
      return;
    }
  g_error ("No step matches %s in\n%s", pattern, list_steps (game, army, direction));
}

static void
assert_legal_at (AciesArmy *army, int points)
{
  g_autoptr (AciesReport) report =
      acies_evaluate (&(AciesDocument){ .army = army }, support_adlg (NULL));

  g_assert_true (acies_report_is_legal (report));
  g_assert_cmpint (acies_report_get_totals (report, army->id)->points, ==, points);
}

/* A seventh noble, for a spearman and 1 point, is past the line's maximum. */
static void
test_last_points (void)
{
  g_autoptr (AciesArmy) army = new_listed (NEARLY_FULL);
  g_autofree char *steps = list_steps (support_adlg (NULL), army, ACIES_STEPS_UP);

  g_assert_cmpstr (
      steps, ==,
      "+2 1 Heavy cavalry → elite; Corps 1\n"
      "+1 Swap 1 Light infantry, javelin for 1 Hunters (Light infantry, bow); Corps 3\n");
  take (army, ACIES_STEPS_UP, "+2 *");
  assert_legal_at (army, 200);
}

static void
test_upgrades_share_a_row (void)
{
  g_autoptr (AciesArmy) army = new_listed (ROOMY);
  const GPtrArray *rows = ((AciesCommand *) army->commands->pdata[0])->units;

  take (army, ACIES_STEPS_UP, "+2 * → elite*");
  take (army, ACIES_STEPS_UP, "+2 * → elite*");
  g_assert_cmpuint (rows->len, ==, 2);
  g_assert_cmpuint (((AciesUnit *) rows->pdata[0])->count, ==, 4);
  g_assert_cmpuint (((AciesUnit *) rows->pdata[1])->count, ==, 2);

  /* Points are left, but only two nobles may be elite. */
  g_autofree char *steps = list_steps (support_adlg (NULL), army, ACIES_STEPS_UP);
  g_assert_null (strstr (steps, "→ elite"));
}

static void
test_better_general (void)
{
  g_autoptr (AciesArmy) army = new_listed (ROOMY);

  /* The generals' values are 1 + 1, and the list allows 4. */
  take (army, ACIES_STEPS_UP, "+6 Ordinary* → Brilliant; Corps 3\n");
  assert_legal_at (army, 188);

  g_autofree char *steps = list_steps (support_adlg (NULL), army, ACIES_STEPS_UP);
  g_assert_null (strstr (steps, "→ Brilliant"));
}

static void
test_steps_down (void)
{
  g_autoptr (AciesArmy) army = new_listed (NEARLY_FULL ", 1 heavy-spearmen");
  g_autofree char *steps = list_steps (support_adlg (NULL), army, ACIES_STEPS_DOWN);

  /* It is 6 over. The smallest saving that is enough comes first. */
  support_assert_match (steps, "-8 Remove 1 Heavy spearmen; Corps 2\n*");
  support_assert_match (steps, "*\n-3 Competent* → Ordinary; Corps 1\n*");
  g_assert_null (strstr (steps, " 1 Heavy spearmen → mediocre"));
  g_assert_null (strstr (steps, "Remove 1 Camp"));
  /* The third corps has two rows of the same spearmen. */
  g_assert_false (g_pattern_match_simple (
      "*Remove 1 Heavy spearmen; Corps 3*Remove 1 Heavy spearmen; Corps 3*", steps));
  take (army, ACIES_STEPS_DOWN, "-22 11 Heavy spearmen → mediocre; Several rows\n");
  assert_legal_at (army, 184);
}

static void
test_mend_several_rows (void)
{
  g_autoptr (AciesArmy) army = new_listed (
      "ordinary, 4 heavy-cavalry, 3 heavy-spearmen mediocre | ordinary, 3 heavy-spearmen "
      "mediocre | ordinary, 2 light-infantry javelin, 2 heavy-spearmen");
  g_autoptr (AciesArmy) excessive =
      new_listed ("ordinary, 8 heavy-cavalry | ordinary, 6 heavy-spearmen, 3 elephant "
                  "| ordinary, 1 light-infantry javelin");

  take (army, ACIES_STEPS_UP, "+12 6 *mediocre → ordinary; Several rows\n");
  assert_legal_at (army, 4 * 9 + 8 * 8 + 2 * 4);
  /* Two nobles and an elephant go, and a skirmisher comes. */
  take (excessive, ACIES_STEPS_UP, "-27 Apply the fixes of all the errors*");
  assert_legal_at (excessive, 6 * 9 + 6 * 8 + 2 * 13 + 2 * 4);
}

static void
test_open_army (void)
{
  const AciesGame *game = support_adlg (NULL);
  g_autoptr (AciesArmy) army = support_army (game, NEARLY_FULL);

  settle (game, army);
  army->budget = 204;
  take (army, ACIES_STEPS_UP, "+6 Swap 1 Camp for 1 Fortified camp*");
  g_assert_cmpuint (army->train->len, ==, 1);
  take (army, ACIES_STEPS_UP, "+0 1 Light infantry, javelin → sling*");
  assert_legal_at (army, 204);
}

/* With 8 points left, each kind of step is on offer. */
static void
test_order (void)
{
  const AciesGame *game = support_adlg (NULL);
  g_autoptr (AciesArmy) army = support_army (game, NEARLY_FULL);

  settle (game, army);
  army->budget = 206;

  g_autofree char *steps = list_steps (game, army, ACIES_STEPS_UP);
  support_assert_match (
      steps,
      "*Heavy cavalry → elite*Add 1 Light infantry, javelin; Corps 3*Add 1 Levy; Corps 1*Swap*");
  g_assert_false (g_pattern_match_simple ("*Add *Heavy cavalry → elite*", steps));
  g_assert_false (g_pattern_match_simple ("*Add 1 Levy;*Add 1 Levy;*", steps));
}

static void
test_large_units (void)
{
  const AciesGame *game = support_impetus ();
  g_autoptr (AciesArmy) army =
      support_army (game, "fair, 4 FP ranks=2 cost=20 rear-cost=15, 2 S cost=12, 1 CM cost=19");
  settle (game, army);

  g_autofree char *steps = list_steps (game, army, ACIES_STEPS_DOWN);
  g_autoptr (AciesMakeUp) make_up = acies_make_up_new (game, army);

  support_assert_match (steps, "*-35 Remove 2 Heavy foot*");
  g_assert_null (strstr (steps, "Remove 1 Heavy foot"));
  /* Each base is 2 wide, and two of the four FP stand behind. */
  g_assert_cmpfloat (make_up->line, ==, 2 * 2 + 2);
  g_assert_cmpfloat (make_up->screen, ==, 2 * 2);
  g_assert_cmpuint (make_up->loads->len, ==, 0);
}

static void
test_make_up (void)
{
  static const struct
  {
    guint groups;
    double mean_points;
  } loads[] = {
    { 2, (1 + 1 + 2 + 2 + 3 + 3) / 6.0 }, /* Cavalry, and light horse. */
    { 3, (1 + 2 + 2 + 3 + 3 + 4) / 6.0 }, /* Seven heavy foot make two, and the elephant. */
    { 2, (2 + 3 + 3 + 4 + 4 + 5) / 6.0 }, /* Swordsmen with bowmen, and light infantry. */
  };
  const AciesGame *game = support_adlg (NULL);
  g_autoptr (AciesArmy) army =
      support_army (game, "ordinary, 3 heavy-cavalry, 2 light-cavalry bow "
                          "| competent, 4 heavy-spearmen, 3 pikemen, 1 elephant "
                          "| strategist, 3 medium-swordsmen, 2 bowmen, 2 light-infantry sling");
  g_autoptr (AciesMakeUp) make_up = acies_make_up_new (game, army);

  g_assert_cmpuint (make_up->units, ==, 20);
  g_assert_cmpfloat (make_up->line, ==, 16);
  g_assert_cmpfloat (make_up->screen, ==, 4);
  g_assert_cmpuint (make_up->mounted, ==, 3 + 2 + 1);
  g_assert_cmpuint (make_up->shooters, ==, 2 + 2 + 2);
  g_assert_cmpstr (g_array_index (make_up->mix, AciesUnitCount, 0).entry->id, ==, "HI");
  g_assert_cmpuint (g_array_index (make_up->mix, AciesUnitCount, 0).units, ==, 7);
  g_assert_cmpuint (g_array_index (make_up->ground, AciesUnitCount, 0).units, ==, 3 + 2 + 2);
  g_assert_cmpuint (g_array_index (make_up->ground, AciesUnitCount, 1).units, ==, 2);
  for (gsize i = 0; i < G_N_ELEMENTS (loads); i++)
    {
      const AciesCommandLoad *load = &g_array_index (make_up->loads, AciesCommandLoad, i);

      g_assert_cmpuint (load->groups, ==, loads[i].groups);
      g_assert_cmpfloat_with_epsilon (load->mean_points, loads[i].mean_points, 1e-9);
    }
}

static AciesProspects *
new_prospects (const char *own, const char *theirs)
{
  g_autoptr (AciesArmy) army = support_army (support_adlg (NULL), own);
  g_autoptr (AciesArmy) opponent = support_army (support_adlg (NULL), theirs);

  return acies_prospects_new (support_adlg (NULL), army, opponent);
}

/* Takes @prospects. */
static void
assert_kinds (GPtrArray *prospects, const char *expected)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < prospects->len; i++)
    g_string_append_printf (text, "%s;",
                            ((AciesProspect *) prospects->pdata[i])->kind->description);
  g_assert_cmpstr (text->str, ==, expected);
  g_ptr_array_unref (prospects);
}

/* An elite die shows 2 3 4 4 5 6, and beats a plain one in 1 + 2 + 3 + 3 + 4 + 5 of 36 rolls; 6 are
 * draws. Equal troops win 15 each, which is not to beat them. */
static void
test_prospects (void)
{
  static const char theirs[] = "ordinary, 2 heavy-spearmen, 2 heavy-spearmen elite";
  g_autoptr (AciesProspects) plain = new_prospects ("ordinary, 4 heavy-spearmen", theirs);
  g_autoptr (AciesProspects) elite = new_prospects ("ordinary, 4 heavy-spearmen elite", theirs);
  g_autoptr (AciesProspects) screened = new_prospects (
      "ordinary, 4 heavy-spearmen", "ordinary, 2 heavy-spearmen, 4 light-infantry javelin, 1 levy");
  const AciesProspect *against_elite = &g_array_index (plain->theirs, AciesProspect, 1);

  g_assert_cmpfloat_with_epsilon (against_elite->melee.win, 12 / 36.0, 1e-9);
  g_assert_cmpfloat_with_epsilon (against_elite->melee.lose, 18 / 36.0, 1e-9);
  g_assert_cmpfloat_with_epsilon (g_array_index (plain->own, AciesProspect, 0).melee.win, 15 / 36.0,
                                  1e-9);
  g_assert_cmpuint (acies_prospects_count_winners (screened), ==, 0);
  g_assert_cmpuint (acies_prospects_count_winners (plain), ==, 0);
  g_assert_cmpuint (acies_prospects_count_winners (elite), ==, 4);
  g_assert_cmpuint (acies_prospects_get_commonest (elite)->beaten_by, ==, 4);
  g_assert_cmpuint (g_array_index (elite->theirs, AciesProspect, 1).beaten_by, ==, 0);
  assert_kinds (acies_prospects_list_poor (plain->theirs), "Heavy spearmen;Heavy spearmen, elite;");
  assert_kinds (acies_prospects_list_poor (plain->own), "Heavy spearmen;");
  assert_kinds (acies_prospects_list_poor (elite->theirs), "Heavy spearmen, elite;");
  assert_kinds (acies_prospects_list_poor (elite->own), "");
  assert_kinds (acies_prospects_list_poorer (plain->theirs, elite->theirs), "Heavy spearmen;");
  assert_kinds (acies_prospects_list_poorer (elite->theirs, plain->theirs), "");
}

/* A bow hits protection 1 in 10 of 36 rolls, and protection 0 in 15. */
static void
test_shooting_targets (void)
{
  g_autoptr (AciesProspects) spears =
      new_prospects ("ordinary, 2 bowmen", "ordinary, 2 heavy-spearmen");
  g_autoptr (AciesProspects) bows =
      new_prospects ("ordinary, 2 bowmen", "ordinary, 2 heavy-spearmen, 2 bowmen");
  const AciesProspect *archers = &g_array_index (bows->own, AciesProspect, 0);

  g_assert_cmpfloat_with_epsilon (g_array_index (spears->own, AciesProspect, 0).shot.win, 10 / 36.0,
                                  1e-9);
  assert_kinds (acies_prospects_list_poor (spears->own), "Bowmen;");
  g_assert_cmpfloat_with_epsilon (archers->shot.win, 15 / 36.0, 1e-9);
  g_assert_cmpstr (archers->target->description, ==, "Bowmen");
  assert_kinds (acies_prospects_list_poor (bows->own), "");
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_func ("/advice/steps/last-points", test_last_points);
  g_test_add_func ("/advice/steps/upgrades-share-a-row", test_upgrades_share_a_row);
  g_test_add_func ("/advice/steps/better-general", test_better_general);
  g_test_add_func ("/advice/steps/down", test_steps_down);
  g_test_add_func ("/advice/steps/mend-several-rows", test_mend_several_rows);
  g_test_add_func ("/advice/steps/open-army", test_open_army);
  g_test_add_func ("/advice/steps/large-units", test_large_units);
  g_test_add_func ("/advice/steps/order", test_order);
  g_test_add_func ("/advice/make-up", test_make_up);
  g_test_add_func ("/advice/prospects/melee", test_prospects);
  g_test_add_func ("/advice/prospects/shooting", test_shooting_targets);
  return g_test_run ();
}
