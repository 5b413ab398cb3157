#include "io/games/acies-book.h"
#include "rules/army/acies-comparison.h"
#include "rules/army/acies-prices.h"
#include "rules/army/acies-query.h"
#include "rules/army/acies-recruit.h"
#include "rules/army/acies-troops.h"
#include "setup/battle/acies-setup.h"
#include "support/support.h"
#include "text/troops/acies-offer-search.h"

static AciesArmy *
new_hill_army (void)
{
  g_autoptr (AciesList) list = support_list_file ("hill-kingdom.acies");
  AciesArmy *army = acies_army_new_for_game (support_adlg (NULL), 0);
  AciesDocument document = { .army = army };

  army->year = -210;
  acies_set_text (&army->name, "Ḥāšim’s raiders");
  acies_book_follow (acies_catalogue_get_book (support_catalogue ()), support_adlg (NULL), army,
                     list);
  acies_document_settle (&document);
  return army;
}

static void
test_search_offers (void)
{
  static const struct
  {
    const char *text;
    const char *expected;
  } cases[] = {
    { "", "1 Nobles 9, 1 Spearmen 8, 1 Skirmishers 4, 1 Hunters 5, 1 Elephants 13, 1 Camp 0, " },
    { "4 spear", "4 Spearmen 8, " },
    { "2x NOB el", "2 Nobles 11, " },
    { "hc", "1 Nobles 9, " },
    { "li bow", "1 Hunters 5, " },
    { "spearmen elite", "" },
    { "pikemen", "" },
  };
  const AciesGame *game = support_adlg (NULL);
  g_autoptr (AciesArmy) army = new_hill_army ();

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GPtrArray) offers =
          acies_army_search_offers (game, army, army->commands->pdata[0], cases[i].text);
      g_autoptr (GString) found = g_string_new (NULL);

      for (guint j = 0; j < offers->len; j++)
        {
          const AciesOffer *offer = offers->pdata[j];

          g_string_append_printf (found, "%u %s %d, ", offer->unit->count, offer->name,
                                  offer->price);
        }
      g_assert_cmpstr (found->str, ==, cases[i].expected);
    }
}

static void
test_recruit (void)
{
  const AciesGame *game = support_adlg (NULL);
  g_autoptr (AciesArmy) army = support_army (game, "ordinary, 2 levy | ordinary, 1 bowmen");
  g_autoptr (AciesUnit) levy = acies_unit_new ("levy", 3);
  g_autoptr (AciesUnit) camp = acies_unit_new ("fortified-camp", 1);
  AciesCommand *first = army->commands->pdata[0];

  g_assert_cmpuint (acies_recruit_unit (game, army, first, levy)->count, ==, 5);
  acies_set_text (&levy->quality, "mediocre");
  g_assert_cmpuint (acies_recruit_unit (game, army, first, levy)->count, ==, 3);
  acies_recruit_unit (game, army, first, camp);
  g_assert_cmpuint (army->train->len, ==, 1);
  acies_disband_command (army, first);

  g_autoptr (AciesTotals) totals = acies_army_total (game, army);
  g_assert_cmpuint (totals->commands->len, ==, 1);
  g_assert_cmpint (totals->points, ==, 5 * 3 + 3 * 2 + 7 + 6);
}

static void
test_unread_line_is_no_unit (void)
{
  g_autoptr (AciesArmy) army = support_army (support_adlg (NULL), "ordinary, 2 levy");
  AciesCommand *command = army->commands->pdata[0];

  g_ptr_array_add (command->units, acies_unit_new (NULL, 1));

  g_autoptr (AciesTotals) totals = acies_army_total (support_adlg (NULL), army);
  g_assert_cmpint (totals->units, ==, 2);
}

static void
test_compare (void)
{
  const AciesGame *game = support_adlg ("3");
  g_autoptr (AciesArmy) a = support_army (game, "ordinary, 4 levy, 2 pikemen | ordinary, 1 levy");
  g_autoptr (AciesArmy) b = support_army (game, "ordinary, 2 levy, 2 pikemen | ordinary, 3 levy");
  g_autoptr (AciesArmy) c =
      support_army (game, "ordinary, 4 levy | ordinary, 1 levy, 3 pikemen | ordinary, 1 levy");
  g_autoptr (GArray) lines = acies_armies_compare (game, (const AciesArmy *[]){ a, b, c }, 3);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < lines->len; i++)
    {
      const AciesComparison *line = &g_array_index (lines, AciesComparison, i);

      g_string_append (text, line->name);
      for (guint j = 0; j < 3; j++)
        g_string_append_printf (text, "|%s%s", line->cells[j].text,
                                line->cells[j].change != NULL ? line->cells[j].change : "");
      g_string_append_c (text, '\n');
    }

  /* Levy cost 3 and pikemen 11. */
  support_assert_match (text->str, "*Points|37|37|51(+14)\nUnits|7|7|9(+2)\n*"
                                   "Corps 1|6 units · 34 points|4 units · 28 points|4 units · 12*"
                                   "Levy|4|2(−2 to Corps 2)|4\n"
                                   "Pikemen|2|2|–(−2 to Corps 2)\nCorps 2*"
                                   "Levy|1|3(+2 from Corps 1)|1\n"
                                   "Pikemen|–|–|3(+3, 2 from Corps 1)\n"
                                   "Corps 3|–|–|1 unit · 3 points\n*Levy|–|–|1(+1)\n*");
}

static void
test_compare_open (void)
{
  const AciesGame *game = support_adlg ("3");
  g_autoptr (AciesArmy) army = support_army (
      game,
      "competent, 6 heavy-cavalry | competent, 8 heavy-spearmen, 2 elephant | ordinary, 8 light-infantry javelin, 2 heavy-spearmen");
  g_autoptr (GArray) lines = acies_armies_compare (game, (const AciesArmy *[]){ army, army }, 2);

  g_assert_cmpstr (g_array_index (lines, AciesComparison, 0).cells[0].text, ==,
                   "Legal as an open army");
}

static char *
dup_findings (const AciesGame *game, AciesArmy *army)
{
  g_autoptr (AciesReport) report = acies_evaluate (&(AciesDocument){ .army = army }, game);

  return support_summarise (report);
}

static gboolean
breaks (const AciesGame *game, AciesArmy *army, const char *finding)
{
  g_autofree char *findings = dup_findings (game, army);

  return strstr (findings, finding) != NULL;
}

static void
test_typed_price (void)
{
  const AciesGame *game = support_adlg ("3");
  g_autoptr (AciesArmy) army =
      support_army (game, "ordinary, 2 heavy-cavalry crossbow, 1 heavy-cavalry bow");
  const GPtrArray *rows = ((AciesCommand *) army->commands->pdata[0])->units;
  int with_bow = acies_unit_get_price (game, army, rows->pdata[1]);

  g_assert_true (breaks (game, army, "unit.option:error"));
  acies_army_type_price (army, rows->pdata[0], "crossbow", 2);
  g_assert_cmpint (acies_row_get_price (game, army, rows->pdata[0]), ==, 22); /* Two at 9 + 2. */
  g_assert_false (breaks (game, army, "unit.option:error"));

  /* A price that the game has cannot be typed over. */
  acies_army_type_price (army, rows->pdata[1], "bow", -5);
  g_assert_cmpint (acies_unit_get_price (game, army, rows->pdata[1]), ==, with_bow);

  g_autoptr (AciesReport) report = acies_evaluate (&(AciesDocument){ .army = army }, game);
  support_assert_match (acies_report_get_totals (report, army->id)->unchecked,
                        "*2 units, which the player typed*");
}

static void
test_stated_header (void)
{
  const AciesGame *game = support_adlg ("3");
  g_autoptr (AciesArmy) army =
      support_army (game, "strategist, 4 levy | competent, 4 levy | ordinary allied, 4 levy");

  g_assert_false (breaks (game, army, "list."));

  /* A strategist is worth 2, and a competent general 1. */
  army->header = (AciesBookHeader){ .has_command_value = TRUE, .command_value = 3 };
  g_assert_false (breaks (game, army, "list."));
  army->header.command_value = 2;
  g_assert_true (breaks (game, army, "list.command-value:error"));
  army->header = (AciesBookHeader){ .no_strategist = TRUE };
  g_assert_true (breaks (game, army, "list.strategist:error"));
  army->header = (AciesBookHeader){ .no_ally = TRUE };
  g_assert_true (breaks (game, army, "list.ally:error"));
  army->header = (AciesBookHeader){ .strategist = g_strdup ("Seleucus") };
  g_assert_false (breaks (game, army, "list."));
  acies_set_text (&((AciesCommand *) army->commands->pdata[0])->general->name, "Pyrrhus");
  g_assert_true (breaks (game, army, "list.strategist:error"));
}

static void
test_query (void)
{
  static const struct
  {
    AciesQuery query;
    const char *expected; /* Army, battle, list. */
  } cases[] = {
    { { 0 }, "abl" },
    { { .kind = ACIES_QUERY_BATTLES }, "b" },
    { { .text = "KING hil" }, "abl" },
    { { .text = "hasim" }, "ab" },
    { { .text = "a7" }, "abl" },
    { { .text = "ford" }, "b" },
    { { .game = "impetus" }, "" },
    { { .year = 20 }, "abl" },
    { { .year = 21 }, "" },
    { { .region = "mountain" }, "al" },
    { { .region = "desert" }, "b" },
    { { .opponent = "sea league" }, "al" },
    { { .opponent = "raiders" }, "b" },
  };
  AciesBattle *battle = acies_setup_new_battle (support_adlg (NULL), 0);

  acies_setup_set_army (support_adlg (NULL), battle, 1, new_hill_army ());
  acies_set_text (&battle->title, "The ford");
  acies_set_text (&battle->board->region, "desert");

  g_autoptr (AciesDocument) a = acies_document_new_army (new_hill_army ());
  g_autoptr (AciesDocument) b = acies_document_new_battle (battle);
  g_autoptr (AciesDocument) l = acies_document_new_list (support_list_file ("hill-kingdom.acies"));
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      const AciesQuery *query = &cases[i].query;
      g_autofree char *found = g_strconcat (acies_query_matches (query, a) ? "a" : "",
                                            acies_query_matches (query, b) ? "b" : "",
                                            acies_query_matches (query, l) ? "l" : "", NULL);

      g_assert_cmpstr (found, ==, cases[i].expected);
    }
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_func ("/building/search-offers", test_search_offers);
  g_test_add_func ("/building/recruit", test_recruit);
  g_test_add_func ("/building/unread-line-is-no-unit", test_unread_line_is_no_unit);
  g_test_add_func ("/building/compare", test_compare);
  g_test_add_func ("/building/compare-open", test_compare_open);
  g_test_add_func ("/building/typed-price", test_typed_price);
  g_test_add_func ("/building/stated-header", test_stated_header);
  g_test_add_func ("/building/query", test_query);
  return g_test_run ();
}
