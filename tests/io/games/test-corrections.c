#include "io/games/acies-corrections-file.h"
#include "io/games/acies-updates.h"
#include "render/printout.h"
#include "rules/army/acies-prices.h"
#include "rules/game/acies-corrections.h"
#include "rules/game/acies-figure-grid.h"
#include "setup/battle/acies-setup.h"
#include "support/support.h"

#define ARMY "ordinary, 4 levy elite | ordinary, 2 levy"

static AciesCatalogue *
new_catalogue (const char *player)
{
  g_autofree char *folder = support_temp_path (player);

  return acies_catalogue_new (folder);
}

static const AciesGame *
get_game (AciesCatalogue *catalogue, const char *edition)
{
  acies_catalogue_reload (catalogue);
  return acies_catalogue_get_game (catalogue, "adlg", edition, NULL);
}

static gboolean
put (AciesCatalogue *catalogue, const char *key, const char *text, AciesStanding standing,
     GError **error)
{
  g_autofree char *path = acies_catalogue_dup_corrections_path (catalogue, "adlg");

  return acies_corrections_put (path, get_game (catalogue, "3"), key, text, standing, error);
}

static void
assert_army (const AciesGame *game, int points, const char *findings)
{
  g_autoptr (AciesDocument) document = acies_document_new_army (support_army (game, ARMY));
  g_autoptr (AciesReport) report = acies_evaluate (document, game);
  g_autofree char *summary = support_summarise (report);

  g_assert_cmpint (acies_report_get_totals (report, document->army->id)->points, ==, points);
  g_assert_cmpstr (summary, ==, findings);
}

static void
test_correct_share_and_take_back (void)
{
  g_autoptr (AciesCatalogue) mine = new_catalogue ("mine");
  g_autoptr (AciesCatalogue) theirs = new_catalogue ("theirs");
  g_autofree char *my_path = acies_catalogue_dup_corrections_path (mine, "adlg");
  g_autofree char *their_path = acies_catalogue_dup_corrections_path (theirs, "adlg");
  g_autofree char *shared = support_temp_path ("club.acies");

  g_assert_true (put (mine, "troop/levy/price", "4", ACIES_STANDING_BOOK, NULL));
  g_assert_true (put (mine, "troop/levy/quality/elite/price", "+2", ACIES_STANDING_BOOK, NULL));
  g_assert_true (put (mine, "rule/army.commands/off", "yes", ACIES_STANDING_HOUSE, NULL));
  assert_army (get_game (mine, "3"), 4 * 6 + 2 * 4, "");
  assert_army (get_game (mine, "4"), 6 * 3, "army.commands:error unit.quality:error");

  /* House rules stay at home. */
  g_assert_true (acies_corrections_export (my_path, get_game (mine, "3"), shared, NULL));
  g_assert_cmpint (acies_corrections_import (their_path, get_game (theirs, "3"), shared, NULL), ==,
                   2);
  assert_army (get_game (theirs, "3"), 4 * 6 + 2 * 4, "army.commands:error");

  g_assert_true (put (mine, "troop/levy/price", NULL, ACIES_STANDING_BOOK, NULL));
  assert_army (get_game (mine, "3"), 4 * 5 + 2 * 3, "");
}

static void
test_roster_notes_house_rules_alone (void)
{
  g_autoptr (AciesCatalogue) catalogue = new_catalogue ("mine");

  g_assert_true (put (catalogue, "troop/levy/price", "4", ACIES_STANDING_BOOK, NULL));
  g_assert_true (put (catalogue, "grade/ordinary/range", "4,5", ACIES_STANDING_HOUSE, NULL));
  g_assert_true (put (catalogue, "rule/army.camp/off", "yes", ACIES_STANDING_HOUSE, NULL));

  const AciesGame *game = get_game (catalogue, "3");
  g_autoptr (AciesDocument) document = acies_document_new_army (support_army (game, ARMY));
  g_autoptr (PopplerDocument) pdf =
      printout_print (document, game, (AciesPrintOptions){ ACIES_SHEET_ROSTER });
  g_autofree char *text = printout_dup_text (pdf, 0);
  support_assert_match (text,
                        "*House rules: One camp: switched off; Ordinary: Command range 4.5.*");
}

static void
test_refusals (void)
{
  static const char *const cases[][3] = {
    { "troop/levy/price", "2.5", "“2.5” is not a whole number from -100 to 100" },
    { "troop/levy/price", "", "“” is not a whole number*" },
    { "troop/levy/price", "nan", "“nan” is not a whole number*" },
    { "troop/levy/depth", "0", "“0” is not a number from 0.1 to 100" },
    { "rule/initiative/divisor", "0", "“0” is not a whole number from 1 to 10" },
    { "troop/dragons/price", "1", "*has no figure “troop/dragons/price”*" },
    { "troop/levy/symbol", "x", "*has no figure*" },
    { "troop/levy/x/y/price", "1", "*has no figure*" },
  };
  g_autoptr (AciesCatalogue) catalogue = new_catalogue ("mine");

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_false (put (catalogue, cases[i][0], cases[i][1], ACIES_STANDING_BOOK, &error));
      support_assert_match (error->message, cases[i][2]);
    }
}

static void
test_damaged_file_is_reported_and_kept (void)
{
  g_autoptr (AciesCatalogue) catalogue = new_catalogue ("mine");
  g_autofree char *path = acies_catalogue_dup_corrections_path (catalogue, "adlg");
  g_autofree char *after = NULL;

  g_assert_true (put (catalogue, "troop/levy/price", "4", ACIES_STANDING_BOOK, NULL));
  g_assert_true (g_file_set_contents (path, "<corrections\n", -1, NULL));
  assert_army (get_game (catalogue, "3"), 18,
               "army.commands:error game.corrections:warning unit.quality:error");
  support_assert_match (get_game (catalogue, "3")->notice, "*adlg.acies:2: *");
  g_assert_false (put (catalogue, "troop/levy/price", "4", ACIES_STANDING_BOOK, NULL));
  g_assert_true (g_file_get_contents (path, &after, NULL, NULL));
  g_assert_cmpstr (after, ==, "<corrections\n");
}

static void
test_update (void)
{
  g_autoptr (AciesCatalogue) catalogue = new_catalogue ("mine");
  AciesBook *book = acies_catalogue_get_book (catalogue);
  g_autoptr (AciesArmy) army = support_army (support_adlg ("3"), "ordinary, 5 levy");

  acies_army_pin_prices (support_adlg ("3"), army);
  g_assert_true (put (catalogue, "troop/levy/price", "4", ACIES_STANDING_BOOK, NULL));

  const AciesGame *game = get_game (catalogue, "3");
  g_autoptr (GPtrArray) before = acies_army_list_updates (book, game, army);
  g_assert_cmpuint (before->len, ==, 2);
  g_assert_cmpstr (before->pdata[1], ==, "The army’s points go from 15 to 20.");
  acies_army_take_updates (book, game, army);

  g_autoptr (GPtrArray) after = acies_army_list_updates (book, game, army);
  g_assert_cmpuint (after->len, ==, 0);
}

static void
play (const AciesGame *game, guint32 seed)
{
  const GPtrArray *regions = game->entries[ACIES_KIND_REGION];
  AciesBattle *battle = acies_setup_new_battle (game, 0);
  g_autoptr (AciesDocument) document = acies_document_new_battle (battle);

  for (guint side = 0; side < ACIES_N_SIDES; side++)
    acies_setup_set_army (
        game, battle, side,
        support_army (game, "strategist, 2 levy | ordinary, 2 light-cavalry bow, 1 fortification"));
  acies_set_text (&battle->board->region, ((AciesEntry *) regions->pdata[seed % regions->len])->id);
  acies_setup_roll_off (game, battle, seed);
  acies_setup_roll_terrain (game, battle, seed);
  for (guint side = 0; side < ACIES_N_SIDES; side++)
    acies_setup_deploy (game, battle, side);

  g_autoptr (AciesReport) report = acies_evaluate (document, game);
  g_assert_cmpint (((AciesTotals *) report->totals->pdata[0])->units, ==, 4);
}

static void
try_extremes (AciesGame *game, const AciesFigure *figure, guint32 seed)
{
  static const char *const values[] = { "-100", "0", "0.1", "1", "6", "10", "100" };
  g_autofree char *usual = g_strdup (figure->text);
  const char *extremes[2] = { NULL };

  for (gsize i = 0; i < G_N_ELEMENTS (values); i++)
    if (acies_game_check_correction (game, figure->key, values[i], NULL))
      extremes[extremes[0] != NULL] = values[i];
  for (gsize i = 0; i < G_N_ELEMENTS (extremes); i++)
    {
      g_test_message ("%s = %s", figure->key, extremes[i]);
      g_assert_true (
          acies_game_correct (game, figure->key, extremes[i], ACIES_STANDING_HOUSE, NULL));
      play (game, seed);
    }
  g_assert_true (acies_game_correct (game, figure->key, usual, ACIES_STANDING_BOOK, NULL));
}

/* Whatever a player may type must leave a game that can still be set up. */
static void
test_extreme_figures (void)
{
  g_autoptr (AciesCatalogue) catalogue = new_catalogue ("mine");
  AciesGame *game = (AciesGame *) get_game (catalogue, "3");
  g_autoptr (GPtrArray) figure_grids = acies_figure_grids_list (game);
  guint32 seed = 0;

  for (guint i = 0; i < figure_grids->len; i++)
    {
      const AciesFigureGrid *figure_grid = figure_grids->pdata[i];

      for (guint j = 0; j < figure_grid->rows->len * figure_grid->columns->len; j++)
        {
          const AciesFigureGridRow *row = figure_grid->rows->pdata[j / figure_grid->columns->len];
          const AciesFigure *figure =
              g_hash_table_lookup (game->figures, row->keys->pdata[j % figure_grid->columns->len]);
          gboolean unused = row->entry->kind == ACIES_KIND_TROOP
                            && !g_str_equal (row->entry->id, "levy")
                            && !g_str_equal (row->entry->id, "camp");

          if (figure != NULL && figure->field->type == ACIES_FIELD_NUMBER && !unused)
            try_extremes (game, figure, seed++);
        }
    }
  g_assert_cmpuint (seed, >, 100);
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_func ("/corrections/correct-share-and-take-back", test_correct_share_and_take_back);
  g_test_add_func ("/corrections/roster-notes-house-rules-alone",
                   test_roster_notes_house_rules_alone);
  g_test_add_func ("/corrections/refusals", test_refusals);
  g_test_add_func ("/corrections/damaged-file-is-reported-and-kept",
                   test_damaged_file_is_reported_and_kept);
  g_test_add_func ("/corrections/update", test_update);
  g_test_add_func ("/corrections/extreme-figures", test_extreme_figures);
  return g_test_run ();
}
