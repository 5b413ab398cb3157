#include "games/armies.h"
#include "games/battles.h"
#include "games/plane.h"
#include "io/storage/acies-files.h"
#include "setup/battle/acies-setup.h"
#include "setup/deploy/acies-bases.h"

#define SEEDS 25

static void
verify_zone (const AciesBattle *battle, const AciesBase *base)
{
  const char *category = acies_entry_text (base->entry, "category");
  gboolean light = g_strcmp0 (category, "LI") == 0 || g_strcmp0 (category, "LH") == 0;
  AciesBox box = plane_bounds (base->outline);
  double middle = battle->board->depth / 2;
  double from_centre = base->side == battle->defender ? middle - box.y1 : box.y0 - middle;

  g_assert_cmpfloat (from_centre, >=, (light ? 3 : 5) - 0.01);
  g_assert_cmpfloat (MIN (box.x0, battle->board->width - box.x1), >=, (light ? 0 : 4) - 0.01);
}

static void
test_army (gconstpointer data)
{
  guint index = GPOINTER_TO_UINT (data);
  const AciesGame *game = support_adlg ("3");

  for (guint32 seed = 0; seed < (g_test_slow () ? 20 * SEEDS : SEEDS); seed++)
    {
      g_autoptr (AciesBattle) battle =
          battles_new (game, armies[index].budget, battles_regions[seed % BATTLES_N_REGIONS],
                       armies[index].recipe, armies[index].recipe);

      acies_setup_roll_terrain (game, battle, 1000 * index + seed);
      for (guint side = 0; side < ACIES_N_SIDES; side++)
        acies_setup_deploy (game, battle, side);
      battles_assert_legal (game, battle);

      g_autoptr (GPtrArray) bases = acies_bases_list (game, battle);
      g_assert_cmpuint (bases->len, >, 20);
      for (guint i = 0; i < bases->len; i++)
        verify_zone (battle, bases->pdata[i]);
    }
}

/* Returns: (transfer full) (element-type AciesDocument) */
static GPtrArray *
load_starters (void)
{
  const char *folder =
      g_test_get_filename (G_TEST_DIST, "..", "data", "games", "adlg", "armies", NULL);
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  GPtrArray *documents = g_ptr_array_new_with_free_func ((GDestroyNotify) acies_document_free);
  g_auto (GStrv) names = NULL;

  for (const char *name; (name = g_dir_read_name (dir)) != NULL;)
    acies_set_add (&names, name);
  for (gsize i = 0; names != NULL && names[i] != NULL; i++)
    {
      g_autofree char *path = g_build_filename (folder, names[i], NULL);

      g_ptr_array_add (documents, acies_document_load (support_catalogue (), path, NULL, NULL));
    }
  return documents;
}

/* Each army meets itself and the two before it. In the slow run every pair meets, in each region.
 */
static void
test_starter_armies (void)
{
  const AciesGame *game = support_adlg ("3");
  g_autoptr (GPtrArray) starters = load_starters ();
  guint32 seed = 0;

  g_assert_cmpuint (starters->len, >=, 60);
  for (guint i = 0; i < starters->len; i++)
    for (guint j = g_test_slow () || i < 2 ? 0 : i - 2; j <= i; j++)
      for (int round = 0; round < (g_test_slow () ? BATTLES_N_REGIONS : 1); round++, seed++)
        {
          g_autoptr (AciesBattle) battle =
              battles_new (game, 200, battles_regions[seed % BATTLES_N_REGIONS], NULL, NULL);

          acies_setup_set_army (game, battle, 0,
                                acies_army_copy (((AciesDocument *) starters->pdata[i])->army));
          acies_setup_set_army (game, battle, 1,
                                acies_army_copy (((AciesDocument *) starters->pdata[j])->army));
          acies_setup_roll_off (game, battle, seed);
          acies_setup_roll_terrain (game, battle, seed);
          for (guint side = 0; side < ACIES_N_SIDES; side++)
            acies_setup_deploy (game, battle, side);
          g_assert_cmpuint (battle->placements->len, >, 20);
          battles_assert_legal (game, battle);
        }
}

/* On a bare table: the foot in one line in the middle, the horse outside it, skirmishers ahead. */
static void
test_battle_line (void)
{
  const AciesGame *game = support_adlg ("3");
  g_autoptr (AciesBattle) battle = battles_new (
      game, 200, "plain",
      "competent, 3 heavy-cavalry | brilliant, 8 pikemen, 4 light-infantry bow | ordinary, 3 heavy-cavalry",
      NULL);

  acies_setup_deploy (game, battle, 0);

  g_autoptr (GPtrArray) bases = acies_bases_list (game, battle);
  g_assert_cmpuint (bases->len, ==, 18 + 3 + 1);
  for (guint i = 0; i < bases->len; i++)
    {
      const AciesBase *base = bases->pdata[i];
      AciesBox box = plane_bounds (base->outline);
      gboolean in_middle = box.x0 >= 11 && box.x1 <= 19;

      if (g_str_equal (base->entry->id, "pikemen"))
        g_assert_true (in_middle && box.y1 == 5);
      else if (g_str_equal (base->entry->id, "heavy-cavalry"))
        g_assert_true (!in_middle && box.y1 == 5);
      else if (g_str_equal (base->entry->id, "light-infantry"))
        g_assert_true (in_middle && box.y1 == 7);
      else
        g_assert_cmpfloat (box.y1, <=, 4);
    }
}

static void
test_named_wings (void)
{
  static const char *const names[] = { "Right wing", "Left wing", "Centre" };
  static const char recipe[] =
      "competent, 4 pikemen | ordinary, 4 heavy-cavalry | ordinary, 4 light-cavalry bow";
  const AciesGame *game = support_adlg ("3");
  g_autoptr (AciesBattle) battle = battles_new (game, 200, "plain", recipe, recipe);

  for (guint side = 0; side < ACIES_N_SIDES; side++)
    {
      const GPtrArray *commands = ((AciesArmy *) battle->sides[side].armies->pdata[0])->commands;
      double across[G_N_ELEMENTS (names)];

      for (guint i = 0; i < G_N_ELEMENTS (names); i++)
        acies_set_text (&((AciesCommand *) commands->pdata[i])->name, names[i]);
      acies_setup_deploy (game, battle, side);
      for (guint i = 0; i < G_N_ELEMENTS (names); i++)
        {
          const AciesUnit *unit = ((AciesCommand *) commands->pdata[i])->units->pdata[0];

          across[i] = acies_battle_find_base (battle, unit->id, 0)->centre.x
                      * (side == battle->defender ? 1 : -1);
        }
      g_assert_true (across[1] < across[2] && across[2] < across[0]);
    }
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  for (guint i = 0; i < G_N_ELEMENTS (armies); i++)
    {
      g_autofree char *path = g_strconcat ("/deployment/army/", armies[i].name, NULL);

      g_test_add_data_func (path, GUINT_TO_POINTER (i), test_army);
    }
  g_test_add_func ("/deployment/starter-armies", test_starter_armies);
  g_test_add_func ("/deployment/battle-line", test_battle_line);
  g_test_add_func ("/deployment/named-wings", test_named_wings);
  return g_test_run ();
}
