#include "battles.h"
#include "io/library/acies-library.h"
#include "io/native/acies-native.h"
#include "rules/checks/acies-evaluate.h"
#include "setup/battle/acies-secrets.h"
#include "setup/battle/acies-setup.h"
#include "setup/deploy/acies-zones.h"
#include "support/support.h"

/* Two bases of 1 × 1 UD, two of 1 × 0.75 and a camp of 2 × 1: 5.5 square UD. */
#define ARMY "ordinary included, 2 medium-swordsmen | ordinary included, 2 heavy-cavalry"
#define FOOT "1 camp 20,0.5; 1 medium-swordsmen 10,4; 1 medium-swordsmen 11,4;"
#define HORSE "1 heavy-cavalry 13,4; 1 heavy-cavalry 14,4;"

static AciesBattle *
new_scenario (const char *sketch)
{
  AciesBattle *battle = battles_new (support_adlg ("3"), 200, NULL, ARMY, NULL);

  battle->scenario.free_terrain = TRUE;
  battle->scenario.turns = 8;
  battles_sketch (battle, sketch);
  return battle;
}

static AciesId
get_corps (const AciesBattle *battle, guint index)
{
  return ((AciesCommand *) ((AciesArmy *) battle->sides[0].armies->pdata[0])
              ->commands->pdata[index])
      ->id;
}

static AciesMark *
add_point (AciesBattle *battle, AciesMarkKind kind, double x, double y)
{
  AciesMark *mark = acies_scenario_add_mark (&battle->scenario, kind, 1);

  acies_path_add (mark->path, x, y);
  acies_battle_settle (battle);
  return mark;
}

static AciesMark *
add_zone (AciesBattle *battle, AciesBox box)
{
  AciesMark *mark = acies_scenario_add_mark (&battle->scenario, ACIES_MARK_ZONE, 1);
  g_autoptr (GArray) outline = acies_path_new_box (box);

  acies_path_assign (mark->path, outline);
  return mark;
}

static void
expect (AciesBattle *battle, const char *findings)
{
  g_autofree char *found = battles_summarise (support_adlg ("3"), battle);

  g_assert_cmpstr (found, ==, findings);
}

static void
test_points (void)
{
  g_autoptr (AciesBattle) battle = new_scenario (FOOT HORSE);
  AciesMark *objective = add_point (battle, ACIES_MARK_OBJECTIVE, 30, 10);
  AciesMark *entry = add_point (battle, ACIES_MARK_ENTRY, 5, 0);

  expect (battle, "");
  acies_mark_move (objective, (AciesMotion){ .scale = 1, .shift = { 0.1, 0 } });
  expect (battle, "scenario.objective:error");
  acies_mark_move (objective, (AciesMotion){ .scale = 1, .shift = { -0.1, 0 } });
  acies_mark_move (entry, (AciesMotion){ .scale = 1, .shift = { 0, -0.1 } });
  expect (battle, "scenario.entry:error");
}

static void
test_arrivals (void)
{
  g_autoptr (AciesBattle) battle = new_scenario (FOOT);

  expect (battle, "scenario.missing:warning");

  AciesArrival *arrival = acies_battle_add_arrival (battle, get_corps (battle, 1));
  expect (battle, "scenario.no-entry:warning");
  arrival->entry = add_point (battle, ACIES_MARK_ENTRY, 5, 0)->id;
  arrival->turn = 8;
  expect (battle, "");
  arrival->turn = 9;
  expect (battle, "scenario.late:error");
  arrival->turn = 8;
  battles_sketch (battle, "march 1 2 left");
  expect (battle, "scenario.twice:error");
}

static void
test_zone_room (void)
{
  g_autoptr (AciesBattle) enough = new_scenario ("");
  g_autoptr (AciesBattle) small = new_scenario ("");

  add_zone (enough, (AciesBox){ 0, 0, 2.75, 2 });
  add_zone (small, (AciesBox){ 0, 0, 2.7, 2 });
  expect (enough, "");
  expect (small, "scenario.zone-size:error");
}

static void
test_zone_limits (void)
{
  g_autoptr (AciesBattle) battle = new_scenario ("");
  AciesMark *first = add_zone (battle, (AciesBox){ 9, 0, 22, 5 });

  first->command = get_corps (battle, 0);
  expect (battle, "scenario.no-zone:error");

  AciesMark *second = add_zone (battle, (AciesBox){ 12.5, 3, 15, 5 });
  second->categories = acies_set_parse ("Kn");
  expect (battle, "scenario.no-zone:error");
  acies_set_add (&second->categories, "Cv");
  battles_sketch (battle, FOOT HORSE);
  first->command = 0;
  first->categories = acies_set_parse ("MI camp");
  expect (battle, "");

  /* The game's own zone would still hold the cavalry. */
  acies_mark_move (second, (AciesMotion){ .scale = 1, .shift = { 0.1, 0 } });
  expect (battle, "deployment.zone:error");
}

static void
test_terrain_limits (void)
{
  g_autoptr (AciesBattle) battle = new_scenario (FOOT HORSE "field 12,7 15,9; gentle-hill 0,0 9,9");

  acies_set_text (&battle->board->region, "plain");
  expect (battle, "");
  battle->scenario.free_terrain = FALSE;
  expect (battle, "terrain.size:error");
}

/* The plan puts the ambushers' corps on the left, and their marker is at the right edge. */
static void
test_impossible_plan (void)
{
  g_autoptr (AciesBattle) battle =
      new_scenario ("wood 26,3 30,8; plan 1 1 2; hide 1 29,5 medium-swordsmen=1");

  acies_setup_deploy (support_adlg ("3"), battle, 0);
  g_assert_cmpuint (battle->placements->len, ==, 4);
}

static void
test_presets (void)
{
  static const char army[] =
      "competent, 6 heavy-spearmen, 2 light-infantry bow | ordinary, 4 medium-swordsmen | ordinary, 4 heavy-cavalry, 2 light-cavalry bow";
  const AciesGame *game = support_adlg ("3");
  const GPtrArray *presets = game->entries[ACIES_KIND_PRESET];

  g_assert_cmpuint (presets->len, ==, 5);
  for (guint i = 0; i < presets->len; i++)
    {
      g_autoptr (AciesBattle) battle = battles_new (game, 200, "plain", army, army);

      battle->scenario.free_terrain = TRUE;
      acies_zones_draw_preset (game, battle, presets->pdata[i]);
      for (guint side = 0; side < ACIES_N_SIDES; side++)
        acies_setup_deploy (game, battle, side);
      /* Each side has 18 units, 3 generals and a camp. */
      g_assert_cmpuint (battle->placements->len, ==, 44);
      battles_assert_legal (game, battle);
    }
}

static void
test_file_and_secrets (void)
{
  g_autoptr (AciesBattle) battle = new_scenario (FOOT);

  acies_set_text (&battle->scenario.history, "Dawn <b> & mist\n\nΜάχη");
  acies_set_text (&add_point (battle, ACIES_MARK_OBJECTIVE, 15, 10)->name, "The mill");
  acies_set_text (&add_point (battle, ACIES_MARK_ENTRY, 5, 0)->name, "Hollow way");
  acies_battle_add_arrival (battle, get_corps (battle, 1))->turn = 3;
  acies_battle_settle (battle);

  g_autoptr (GBytes) bytes = acies_native_write (&(AciesDocument){ .battle = battle });
  g_autoptr (AciesDocument) read = acies_native_read (bytes, "scenario", NULL);
  g_autoptr (GBytes) again = acies_native_write (read);
  g_assert_true (g_bytes_equal (bytes, again));
  g_assert_cmpstr (read->battle->scenario.history, ==, "Dawn <b> & mist\n\nΜάχη");
  g_assert_cmpint (((AciesArrival *) read->battle->sides[0].arrivals->pdata[0])->turn, ==, 3);

  acies_secrets_seal (support_adlg ("3"), battle, 1);
  g_autofree char *sealed = battles_write (battle);
  g_assert_nonnull (strstr (sealed, "The mill"));
  g_assert_null (strstr (sealed, "Hollow way"));
  g_assert_null (strstr (sealed, "<arrival"));
  g_assert_null (strstr (sealed, "heavy-cavalry"));
}

static void
test_examples (void)
{
  g_autoptr (GPtrArray) holdings = acies_library_load ();
  guint count = 0;

  for (guint i = 0; i < holdings->len; i++)
    {
      const AciesDocument *document = ((AciesLibraryItem *) holdings->pdata[i])->document;

      if (document->battle == NULL)
        continue;

      const AciesGame *game = acies_catalogue_get_game (
          support_catalogue (), document->battle->game, document->battle->edition, NULL);
      g_autoptr (AciesReport) report = acies_evaluate (document, game);
      g_autofree char *found = support_summarise (report);
      g_assert_cmpstr (found, ==, "");
      g_assert_nonnull (strstr (document->battle->scenario.author, "model-written"));
      g_assert_true (document->battle->scenario.history != NULL
                     && document->battle->scenario.victory != NULL
                     && document->battle->placements->len > 0);
      count++;
    }
  g_assert_cmpuint (count, >=, 5);
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_func ("/scenario/points", test_points);
  g_test_add_func ("/scenario/arrivals", test_arrivals);
  g_test_add_func ("/scenario/zone-room", test_zone_room);
  g_test_add_func ("/scenario/zone-limits", test_zone_limits);
  g_test_add_func ("/scenario/terrain-limits", test_terrain_limits);
  g_test_add_func ("/scenario/impossible-plan", test_impossible_plan);
  g_test_add_func ("/scenario/presets", test_presets);
  g_test_add_func ("/scenario/file-and-secrets", test_file_and_secrets);
  g_test_add_func ("/scenario/examples", test_examples);
  return g_test_run ();
}
