#include "io/games/acies-updates.h"
#include "io/storage/acies-files.h"
#include "rules/army/acies-prices.h"
#include "rules/army/acies-troops.h"
#include "rules/charts/acies-match-up.h"
#include "support/support.h"

/* Where the editions of L'Art de la Guerre differ. The expected values are those of the publisher's
 * amendments and list of changes, and of players' reports of the 4th edition's tables. */

static const AciesUnit *
get_row (const AciesArmy *army, guint index)
{
  return ((const AciesCommand *) army->commands->pdata[0])->units->pdata[index];
}

static void
test_terrain_limits (void)
{
  static const char *const regions[] = { "plain", "forest", "mountain", "desert", "steppe" };
  static const char *const limits[][3] = {
    /* A digit for each region, in the 3rd edition and then in the 4th. */
    { "river", "11101", "11101" },       { "coast", "11100", "11100" },
    { "gentle-hill", "12023", "12024" }, { "steep-hill", "02320", "02420" },
    { "field", "30000", "40000" },       { "brush", "02223", "03223" },
    { "plantation", "20010", "20010" },  { "wood", "03200", "04200" },
    { "marsh", "02100", "12101" },       { "sand-dune", "00030", "00040" },
    { "gully", "11111", "11211" },       { "road", "11100", "11111" },
    { "village", "11100", "11100" },     { "impassable", "01110", "01110" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (limits); i++)
    for (int edition = 1; edition <= 2; edition++)
      {
        const AciesEntry *terrain = acies_game_find (support_adlg (edition == 1 ? "3" : "4"),
                                                     ACIES_KIND_TERRAIN, limits[i][0]);

        g_assert_nonnull (terrain);
        for (gsize j = 0; j < G_N_ELEMENTS (regions); j++)
          g_assert_cmpint (acies_entry_int (terrain, regions[j]), ==, limits[i][edition][j] - '0');
      }

  const AciesEntry *brush = acies_game_find (support_adlg ("4"), ACIES_KIND_TERRAIN, "brush");
  g_assert_cmpint (acies_entry_figure (brush, "forest")->standing, ==, ACIES_STANDING_UNCONFIRMED);
}

static void
test_troops (void)
{
  static const char *const figures[][4] = {
    { "heavy-artillery", "move-open", "0", "0" },     { "heavy-artillery", "move-rough", "0", "0" },
    { "medium-artillery", "move-open", "2", "2" },    { "cataphract", "category", "Kn", "Ct" },
    { "cataphract-camelry", "category", "Kn", "Ct" },
  };
  static const struct
  {
    const char *unit;
    int third, fourth;
  } prices[] = {
    { "medium-swordsmen", 7, 6 },           { "medium-swordsmen mediocre", 5, 4 },
    { "medium-swordsmen elite", 9, 8 },     { "medium-swordsmen impact", 8, 7 },
    { "medium-swordsmen impetuous", 6, 6 },
  };

  for (int i = 0; i < 2; i++)
    {
      const AciesGame *game = support_adlg (i == 0 ? "3" : "4");

      for (gsize j = 0; j < G_N_ELEMENTS (figures); j++)
        g_assert_cmpstr (acies_entry_text (acies_game_find (game, ACIES_KIND_TROOP, figures[j][0]),
                                           figures[j][1]),
                         ==, figures[j][2 + i]);
      for (gsize j = 0; j < G_N_ELEMENTS (prices); j++)
        {
          g_autofree char *recipe = g_strconcat ("ordinary, 1 ", prices[j].unit, NULL);
          g_autoptr (AciesArmy) army = support_army (game, recipe);

          g_assert_cmpint (acies_unit_get_price (game, army, get_row (army, 0)), ==,
                           i == 0 ? prices[j].third : prices[j].fourth);
        }
    }
}

static void
test_match_ups (void)
{
  static const struct
  {
    const char *edition, *attacker, *defender;
    int first[2], later[2];
    const char *terrain, *with;
    AciesAspect aspect;
  } cases[] = {
    { "4", "heavy-cavalry", "war-wagon", { 0, 2 }, { 0, 2 } },
    { "4", "heavy-cavalry", "war-wagon", { 0, 3 }, { 0, 3 }, .aspect = ACIES_ASPECT_FLANK },
    { "3", "heavy-cavalry", "war-wagon", { 0, 1 }, { 0, 1 } },
    { "4", "medium-cavalry", "medium-spearmen", { 1, 2 }, { 1, 1 } },
    { "3", "medium-cavalry", "medium-spearmen", { 2, 2 }, { 1, 1 } },
    { "4", "heavy-spearmen", "medium-cavalry", { 1, 0 }, { 1, 0 } },
    { "3", "heavy-spearmen", "medium-cavalry", { 2, 0 }, { 1, 0 } },
    { "3", "medium-cavalry impact", "medium-spearmen", { 1, 1 }, { 1, 1 } },
    { "3", "bowmen", "medium-cavalry", { 0, 2 }, { 0, 1 } },
    { "4", "medium-swordsmen impact", "medium-swordsmen", { 2, 1 }, { 1, 1 }, "brush" },
    { "4",
      "heavy-spearmen",
      "heavy-swordsmen impact",
      { 1, 2 },
      { 1, 1 },
      .with = "standing-still=1" },
    { "4", "light-infantry incendiary", "elephant", { 1, 1 }, { 1, 1 } },
    { "3", "scythed-chariot", "heavy-spearmen", { 0, 0 }, { 0, 1 } },
    /* Medium foot have nothing against cataphracts, whatever their category is called. */
    { "4", "cataphract", "medium-swordsmen", { 2, 0 }, { 1, 0 } },
    /* The impact of medium spearmen counts only against foot. */
    { "4", "medium-spearmen impact", "medium-spearmen", { 2, 1 }, { 1, 1 } },
    { "4", "medium-spearmen impact", "medium-cavalry", { 1, 1 }, { 1, 1 } },
  };
  static const char *const keys[] = { "attacker", "defender", "attacker_later", "defender_later" };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      const AciesGame *game = support_adlg (cases[i].edition);
      g_autofree char *recipe =
          g_strdup_printf ("ordinary, 1 %s, 1 %s", cases[i].attacker, cases[i].defender);
      g_autoptr (AciesArmy) army = support_army (game, recipe);
      g_auto (GStrv) with = acies_set_parse (cases[i].with);
      g_autoptr (AciesOutcome) outcome = acies_match_up_resolve (
          game,
          &(AciesMatchUp){ get_row (army, 0), get_row (army, 1), cases[i].aspect,
                           acies_game_find (game, ACIES_KIND_TERRAIN, cases[i].terrain), with });

      g_test_message ("Edition %s: %s", cases[i].edition, recipe);
      for (int j = 0; j < 4; j++)
        {
          gboolean given = FALSE;
          int factor = 0;

          g_assert_true (g_variant_dict_lookup (outcome->figures, keys[j], "mi", &given, &factor));
          g_assert_cmpint (factor, ==, j < 2 ? cases[i].first[j] : cases[i].later[j - 2]);
        }
    }
}

static void
test_findings (void)
{
  static const struct
  {
    const char *edition;
    int budget;
    const char *recipe, *findings;
  } cases[] = {
    { "3", 100, "ordinary, 1 levy", "" },
    { "3", 100, "ordinary, 1 levy | ordinary, 1 levy", "army.commands:error" },
    { "3", 100, "ordinary, 1 levy | ordinary allied, 1 levy",
      "army.allies:error army.commands:error" },
    { "4", 100, "ordinary, 1 levy", "" },
    { "4", 100, "ordinary, 1 levy | ordinary, 1 levy", "" },
    { "3", 100, "ordinary, 1 handgunners", "army.handgunners:error" },
    { "4", 100, "ordinary, 1 handgunners", "" },
    { "3", 100, "ordinary, 1 medium-swordsmen longbow", "unit.option:error" },
    { "4", 100, "ordinary, 1 medium-swordsmen longbow", "unit.cost:warning" },
    { "4", 100, "ordinary, 1 medium-spearmen impact", "unit.cost:warning" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      const AciesGame *game = support_adlg (cases[i].edition);
      g_autoptr (AciesDocument) document =
          acies_document_new_army (support_army (game, cases[i].recipe));

      document->army->budget = cases[i].budget;

      g_autoptr (AciesReport) report = acies_evaluate (document, game);
      g_autofree char *findings = support_summarise (report);
      g_test_message ("Edition %s: %s", cases[i].edition, cases[i].recipe);
      g_assert_cmpstr (findings, ==, cases[i].findings);
    }
}

static void
test_light_infantry_and_wagons (void)
{
  for (int third = 0; third <= 1; third++)
    {
      const AciesGame *game = support_adlg (third ? "3" : "4");
      g_autoptr (AciesArmy) army = support_army (game, "ordinary, 1 war-wagon, 1 light-infantry");
      g_autoptr (AciesOutcome) outcome =
          acies_match_up_resolve (game, &(AciesMatchUp){ get_row (army, 0), get_row (army, 1) });
      const char *destroyed = NULL;

      g_assert_true (g_variant_dict_lookup (outcome->figures, "destroyed", "m&s", &destroyed));
      g_assert_cmpstr (destroyed, ==, third ? NULL : "defender");
    }
}

/* It has two medium swordsmen, which it bought at 6 and which now cost 7. */
static void
test_stored_army (void)
{
  const AciesGame *game = support_adlg ("3");
  g_autoptr (AciesDocument) document = acies_document_load (
      support_catalogue (),
      g_test_get_filename (G_TEST_DIST, "data", "format-1", "army.acies", NULL), NULL, NULL);
  AciesBook *book = acies_catalogue_get_book (support_catalogue ());
  g_autoptr (AciesTotals) before = acies_army_total (game, document->army);
  g_autoptr (GPtrArray) updates = acies_army_list_updates (book, game, document->army);

  g_assert_cmpstr (document->army->edition, ==, "3");
  g_assert_cmpint (before->points, ==, 200);
  g_assert_cmpuint (updates->len, ==, 2);
  support_assert_match (updates->pdata[0], "*Medium swordsmen* goes from 6 to 7.");

  acies_army_take_updates (book, game, document->army);

  g_autoptr (AciesTotals) after = acies_army_total (game, document->army);
  g_assert_cmpint (after->points, ==, 202);
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_func ("/editions/terrain-limits", test_terrain_limits);
  g_test_add_func ("/editions/troops", test_troops);
  g_test_add_func ("/editions/match-ups", test_match_ups);
  g_test_add_func ("/editions/light-infantry-and-wagons", test_light_infantry_and_wagons);
  g_test_add_func ("/editions/findings", test_findings);
  g_test_add_func ("/editions/stored-army", test_stored_army);
  return g_test_run ();
}
