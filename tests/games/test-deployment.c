#include "games/armies.h"
#include "games/field.h"
#include "games/plane.h"
#include "setup/acies-bases.h"
#include "setup/acies-setup.h"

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
          field_new (game, armies[index].budget, field_regions[seed % FIELD_N_REGIONS],
                     armies[index].recipe, armies[index].recipe);

      acies_setup_roll_terrain (game, battle, 1000 * index + seed);
      for (guint side = 0; side < ACIES_N_SIDES; side++)
        acies_setup_deploy (game, battle, side);
      field_assert_legal (game, battle);

      g_autoptr (GPtrArray) bases = acies_bases_list (game, battle);
      g_assert_cmpuint (bases->len, >, 20);
      for (guint i = 0; i < bases->len; i++)
        verify_zone (battle, bases->pdata[i]);
    }
}

/* On a bare table: the foot in one line in the middle, the horse outside it, skirmishers ahead. */
static void
test_battle_line (void)
{
  const AciesGame *game = support_adlg ("3");
  g_autoptr (AciesBattle) battle = field_new (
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

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  for (guint i = 0; i < G_N_ELEMENTS (armies); i++)
    {
      g_autofree char *path = g_strconcat ("/deployment/army/", armies[i].name, NULL);

      g_test_add_data_func (path, GUINT_TO_POINTER (i), test_army);
    }
  g_test_add_func ("/deployment/battle-line", test_battle_line);
  return g_test_run ();
}
