#include <math.h>

#include "io/collection/acies-collection-coverage.h"
#include "rules/collection/acies-packing.h"
#include "setup/battle/acies-setup.h"
#include "support/support.h"
#include "text/collection/acies-collection-cells.h"

static AciesCollection *
own (const AciesGame *game, const char *text)
{
  g_autoptr (GError) error = NULL;
  AciesCollection *collection = acies_collection_import (game, text, "box", NULL, &error);

  g_assert_no_error (error);
  return collection;
}

static void
test_missing (void)
{
  static const char *const cases[][3] = {
    /* Taking the first bases that suit would leave the pikemen without. */
    { "4 Heavy spearmen or pikemen\n4 Levy or heavy spearmen",
      "ordinary, 4 heavy-spearmen, 4 pikemen", NULL },
    { "2 Levy or pikemen\n2 Bowmen or levy\n2 Elephants or bowmen",
      "ordinary, 2 bowmen, 2 levy, 3 pikemen", "1 × Pikemen" },
    { "3 Heavy cavalry", "ordinary, 2 heavy-cavalry impact | ordinary, 1 heavy-cavalry bow", NULL },
    { "3 Heavy cavalry, bow", "ordinary, 2 heavy-cavalry impact, 1 heavy-cavalry bow",
      "2 × Heavy cavalry, impact" },
    { "1 Levy", "ordinary, 1 pikemen elite, 1 elephant | ordinary, 2 pikemen",
      "3 × Pikemen\n1 × Elephants" },
  };
  const AciesGame *game = support_adlg ("3");

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (AciesCollection) collection = own (game, cases[i][0]);
      g_autoptr (AciesArmy) army = support_army (game, cases[i][1]);
      g_autoptr (GArray) picks = acies_army_pack (game, army, collection);
      g_autofree char *missing = acies_picks_describe_missing (game, picks);

      g_assert_cmpstr (missing, ==, cases[i][2]);
    }
}

#define N_TROOPS 5

/* By Hall's theorem, what is missing is the worst shortfall of any set of rows. */
static int
find_shortfall (const int *wanted, const int *owned, const guint *roles)
{
  int worst = 0;

  for (guint set = 0; set < 1U << N_TROOPS; set++)
    {
      int shortfall = 0;

      for (guint i = 0; i < N_TROOPS; i++)
        shortfall += ((set >> i & 1) != 0 ? wanted[i] : 0) - ((roles[i] & set) != 0 ? owned[i] : 0);
      worst = MAX (worst, shortfall);
    }
  return worst;
}

static void
test_exact (void)
{
  static const char *const troops[N_TROOPS] = { "levy", "pikemen", "bowmen", "elephant",
                                                "cataphract" };
  g_autoptr (GRand) rand = g_rand_new_with_seed (8);

  for (int trial = 0; trial < 2000; trial++)
    {
      g_autoptr (AciesCollection) collection = acies_collection_new ("adlg");
      g_autoptr (AciesArmy) army = acies_army_new ("adlg", "3");
      AciesCommand *command = acies_army_add_command (army);
      int wanted[N_TROOPS];
      int owned[N_TROOPS];
      guint roles[N_TROOPS];

      for (guint i = 0; i < N_TROOPS; i++)
        {
          wanted[i] = g_rand_int_range (rand, 1, 7);
          owned[i] = g_rand_int_range (rand, 1, 7);
          roles[i] = g_rand_int (rand) % (1U << N_TROOPS);
          g_ptr_array_add (command->units, acies_unit_new (troops[i], (guint) wanted[i]));

          AciesBaseHolding *holding =
              acies_collection_add_holding (collection, NULL, (guint) owned[i]);
          for (guint j = 0; j < N_TROOPS; j++)
            if ((roles[i] >> j & 1) != 0)
              acies_base_holding_add_role (holding, acies_unit_new (troops[j], 1));
        }

      g_autoptr (GArray) picks = acies_army_pack (support_adlg ("3"), army, collection);
      g_assert_cmpint ((int) acies_picks_count_missing (picks), ==,
                       find_shortfall (wanted, owned, roles));
    }
}

static void
test_preference (void)
{
  const AciesGame *game = support_adlg ("3");
  g_autoptr (AciesCollection) collection =
      own (game, "Name,Bases,Type\nMob,9,Levy or pikemen\nSwiss,9,Pikemen\nScots,9,Pikemen");
  g_autoptr (AciesArmy) army = support_army (game, "ordinary, 2 pikemen, 2 pikemen elite");

  acies_set_text (
      &((AciesUnit *) ((AciesCommand *) army->commands->pdata[0])->units->pdata[1])->name, "Scots");

  g_autoptr (GArray) picks = acies_army_pack (game, army, collection);
  g_assert_cmpuint (picks->len, ==, 2);
  g_assert_cmpstr (g_array_index (picks, AciesPick, 0).holding->name, ==, "Swiss");
  g_assert_cmpstr (g_array_index (picks, AciesPick, 1).holding->name, ==, "Scots");
}

static double
measure_length (const AciesPiece *piece)
{
  double length = 0;

  for (guint i = 1; i < piece->spine->len; i++)
    length +=
        acies_point_distance (acies_path_at (piece->spine, i - 1), acies_path_at (piece->spine, i));
  for (guint i = 0; piece->spine->len == 0 && i < piece->outline->len; i++)
    for (guint j = 0; j < i; j++)
      length = MAX (length, acies_point_distance (acies_path_at (piece->outline, i),
                                                  acies_path_at (piece->outline, j)));
  return length;
}

/* A piece in the box, in the game's unit. The length of an area is its longest chord. */
typedef struct
{
  const char *kind;
  double length;
  double band; /* The width of a river or road. */
} Owned;

static gboolean
is_owned (const AciesPiece *piece, Owned owned)
{
  double over = measure_length (piece) - owned.length;

  return g_str_equal (piece->kind, owned.kind) && piece->width == owned.band
         && (owned.band > 0 ? over : fabs (over)) < 0.02;
}

/* Every table is legal, no piece is on it twice, and every piece is on some table. */
static void
roll_from (const AciesGame *game, const char *region, const char *text, const Owned *box, guint n)
{
  g_autoptr (AciesCollection) collection = own (game, text);
  guint ever = 0;

  for (guint32 seed = 1; seed <= 200; seed++)
    {
      g_autoptr (AciesDocument) document =
          acies_document_new_battle (acies_setup_new_battle (game, 0));
      g_autoptr (GError) error = NULL;
      guint used = 0;

      acies_set_text (&document->battle->board->region, region);
      acies_setup_roll_owned (game, document->battle, seed, collection, &error);
      g_assert_no_error (error);

      g_autoptr (AciesReport) report = acies_evaluate (document, game);
      g_autofree char *findings = support_summarise (report);
      g_assert_cmpstr (findings, ==, "");
      for (guint i = 0; i < document->battle->board->pieces->len; i++)
        {
          guint at = 0;

          while (at < n
                 && ((used >> at & 1) != 0
                     || !is_owned (document->battle->board->pieces->pdata[i], box[at])))
            at++;
          g_assert_cmpuint (at, <, n);
          used |= 1U << at;
        }
      ever |= used;
    }
  g_assert_cmpuint (ever, ==, (1U << n) - 1);
}

static void
test_terrain (void)
{
  /* At 4 cm to the UD. The plantation is too large, and the gully too small. */
  static const Owned plain[] = { { "field", 5 },        { "field", 5 },   { "field", 3.606 },
                                 { "gentle-hill", 6 },  { "village", 5 }, { "river", 20.5, 1.5 },
                                 { "road", 22.5, 0.75 } };
  /* At 6 cm to the H. */
  static const Owned impetus[] = {
    { "wood", 5 }, { "wood", 4 }, { "marsh", 4 }, { "river", 21, 1.5 }
  };

  roll_from (
      support_adlg ("3"), "plain",
      "2 fields 16 x 12 cm\nField 12 x 8 cm\nGentle hill 24 x 16 cm\nVillage 16 x 12 cm\n2 rivers 41 x 6 cm\n3 roads 30 x 3 cm\nPlantation 24 x 16 cm\nGully 10 x 6 cm",
      plain, G_N_ELEMENTS (plain));
  roll_from (support_impetus (), NULL,
             "Wood 30 x 20 cm\nWood 24 x 18 cm\nMarsh 24 cm\n3 rivers 42 x 9 cm", impetus,
             G_N_ELEMENTS (impetus));
}

static void
test_terrain_lacking (void)
{
  static const char *const cases[][2] = {
    { "3 woods", "The region “Plain” needs a field, and the collection has none." },
    { "2 fields 24 x 16 cm", "*needs a field*Too large: it must fit in a circle of 24 cm." },
    { "2 fields 11 x 8 cm", "*needs a field*Too small: it must hold a rectangle of 12 × 8 cm." },
    { "1 field\n2 rivers 30 x 6 cm",
      "*no legal table*has 1 piece of terrain; it needs at least 2." },
  };
  const AciesGame *game = support_adlg ("3");

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (AciesCollection) collection = own (game, cases[i][0]);
      g_autoptr (AciesBattle) battle = acies_setup_new_battle (game, 0);
      g_autoptr (GError) error = NULL;

      g_assert_false (acies_setup_roll_owned (game, battle, 1, collection, &error));
      support_assert_error (error, ACIES_ERROR_NOT_FOUND, cases[i][1]);
    }
}

static void
test_region (void)
{
  const AciesGame *game = support_adlg ("3");
  g_autoptr (AciesCollection) collection = own (game, "3 sand dunes");

  for (guint32 seed = 1; seed <= 10; seed++)
    {
      g_autoptr (AciesBattle) battle = acies_setup_new_battle (game, 0);

      acies_setup_roll_off_owned (game, battle, seed, collection);
      g_assert_cmpstr (battle->board->region, ==, "desert");
    }
}

static AciesCollectionCoverage *
field (const char *text)
{
  const AciesGame *game = support_adlg ("3");
  g_autoptr (AciesCollection) collection = own (game, text);
  g_autoptr (AciesList) list =
      support_list ("years='100 to 300' command='4'>"
                    "<line name='Mob' troop='levy' bounds='4-8' years='until 199'/>"
                    "<line name='Phalanx' troop='pikemen' bounds='4-8' years='from 200'/>");
  AciesCollectionCoverage *coverage = acies_collection_coverage_new (
      acies_catalogue_get_book (support_catalogue ()), game, list, 200);

  g_assert_true (acies_collection_coverage_solve (coverage, collection, NULL));
  return coverage;
}

static void
test_coverage (void)
{
  g_autoptr (AciesCollectionCoverage) late = field ("6 Pikemen");
  g_autoptr (AciesCollectionCoverage) none = field ("30 Elephants\n1 Levy\n3 Pikemen");

  g_assert_true (late->legal);
  g_assert_cmpint (late->army->year, ==, 200);
  /* Six at 11, and two brilliant commanders at 6. */
  g_assert_cmpint (late->points, ==, 78);
  g_assert_false (none->legal);
  g_assert_cmpstr (none->obstacle, ==, "Missing from its compulsory troops: 1 × Pikemen");
}

static void
test_coverage_impetus (void)
{
  const AciesGame *game = support_impetus ();
  g_autoptr (AciesCollection) collection = own (game, "5 FP");
  g_autoptr (AciesList) list = support_list (
      "<list version='1' game='impetus' name='Test'>"
      "<line name='Foot' troop='FP' general='yes' price='20' bounds='2-8'/><line name='Horse' troop='CM' price='21' bounds='0-8'/></list>");
  g_autoptr (AciesCollectionCoverage) coverage = acies_collection_coverage_new (
      acies_catalogue_get_book (support_catalogue ()), game, list, 300);

  acies_collection_coverage_solve (coverage, collection, NULL);
  g_assert_cmpstr (coverage->obstacle, ==, NULL);

  g_autoptr (GArray) picks = acies_army_pack (game, coverage->army, collection);
  g_autoptr (AciesTotals) totals = acies_army_total (game, coverage->army);
  g_assert_cmpuint (acies_picks_count_missing (picks), ==, 0);
  g_assert_cmpint (totals->units, ==, 5);
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_func ("/owned/missing", test_missing);
  g_test_add_func ("/owned/exact", test_exact);
  g_test_add_func ("/owned/preference", test_preference);
  g_test_add_func ("/owned/terrain", test_terrain);
  g_test_add_func ("/owned/terrain-lacking", test_terrain_lacking);
  g_test_add_func ("/owned/region", test_region);
  g_test_add_func ("/owned/fielding", test_coverage);
  g_test_add_func ("/owned/fielding-impetus", test_coverage_impetus);
  return g_test_run ();
}
