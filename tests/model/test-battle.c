#include "support/support.h"

#define RECIPE "ordinary included, 3 pikemen, 1 levy | competent, 2 bowmen"

static AciesCommand *
command_of (const AciesBattle *battle, guint side, guint index)
{
  return ((AciesArmy *) battle->sides[side].armies->pdata[0])->commands->pdata[index];
}

static AciesUnit *
pikemen_of (const AciesBattle *battle, guint side)
{
  return command_of (battle, side, 0)->units->pdata[0];
}

/* The same army on both sides, with side 0's pikemen and second general on the table. */
static AciesBattle *
new_battle (void)
{
  AciesBattle *battle = acies_battle_new ("adlg", "3", 30, 20);

  for (guint side = 0; side < ACIES_N_SIDES; side++)
    {
      AciesArmy *army = support_army (support_adlg (NULL), RECIPE);
      const AciesCommand *first = army->commands->pdata[0];

      first->general->host = ((AciesUnit *) first->units->pdata[0])->id;
      acies_battle_add_army (battle, side, army);
    }
  for (guint nth = 0; nth < 3; nth++)
    acies_battle_place (battle, pikemen_of (battle, 0)->id, nth, (AciesPoint){ 5.0 + nth, 2 }, 0);
  acies_battle_place (battle, command_of (battle, 0, 1)->general->id, 0, (AciesPoint){ 9, 1 }, 0);
  acies_battle_settle (battle);
  return battle;
}

static void
test_ids (void)
{
  g_autoptr (AciesBattle) battle = new_battle ();
  g_autoptr (GPtrArray) ids = g_ptr_array_new ();
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);

  for (guint side = 0; side < ACIES_N_SIDES; side++)
    {
      acies_army_collect_ids (battle->sides[side].armies->pdata[0], ids);
      g_assert_cmpuint (command_of (battle, side, 0)->general->host, ==,
                        pikemen_of (battle, side)->id);
    }
  for (guint i = 0; i < battle->placements->len; i++)
    g_ptr_array_add (ids, &((AciesPlacement *) battle->placements->pdata[i])->id);

  /* Each army, its 2 commands, 2 generals, 3 rows and camp; and 4 bases. */
  g_assert_cmpuint (ids->len, ==, 2 * 9 + 4);
  g_hash_table_add (seen, NULL);
  for (guint i = 0; i < ids->len; i++)
    g_assert_true (g_hash_table_add (seen, GUINT_TO_POINTER (*(AciesId *) ids->pdata[i])));
}

static void
test_orphans (void)
{
  g_autoptr (AciesBattle) battle = new_battle ();
  AciesId first = ((AciesPlacement *) battle->placements->pdata[0])->id;

  pikemen_of (battle, 0)->count = 2;
  acies_battle_settle (battle);
  g_assert_cmpuint (battle->placements->len, ==, 3);

  acies_set_add (&command_of (battle, 0, 1)->general->options, ACIES_OPTION_INCLUDED);
  acies_battle_settle (battle);
  g_assert_cmpuint (battle->placements->len, ==, 2);
  g_assert_cmpfloat (acies_battle_find_placement (battle, first)->centre.x, ==, 5);

  g_ptr_array_set_size (battle->sides[0].armies, 0);
  acies_battle_add_army (battle, 0, support_army (support_adlg (NULL), RECIPE));
  g_assert_cmpuint (battle->placements->len, ==, 0);
}

static void
test_moving_a_host (void)
{
  g_autoptr (AciesBattle) battle = new_battle ();
  AciesUnit *pikemen = pikemen_of (battle, 0);
  AciesCommand *to = command_of (battle, 0, 1);

  acies_army_move_unit (battle->sides[0].armies->pdata[0], pikemen->id, to,
                        ((AciesUnit *) to->units->pdata[0])->id);
  acies_battle_settle (battle);
  g_assert_true (to->units->pdata[0] == pikemen);
  g_assert_cmpuint (command_of (battle, 0, 0)->general->host, ==, 0);
  g_assert_cmpuint (battle->placements->len, ==, 4);
}

static void
test_copy (void)
{
  AciesBattle *battle = new_battle ();

  g_ptr_array_add (battle->board->pieces, acies_piece_new ("wood"));
  acies_set_text (&acies_battle_log (battle, "sector", 4)->subject, "wood");

  g_autoptr (AciesBattle) copy = acies_battle_copy (battle);
  pikemen_of (battle, 1)->count = 9;
  acies_path_add (((AciesPiece *) battle->board->pieces->pdata[0])->outline, 1, 1);
  acies_battle_free (battle);
  g_assert_cmpuint (pikemen_of (copy, 1)->count, ==, 3);
  g_assert_cmpuint (((AciesPiece *) copy->board->pieces->pdata[0])->outline->len, ==, 0);
  g_assert_cmpstr (((AciesRoll *) copy->rolls->pdata[0])->subject, ==, "wood");
}

static void
test_roles (void)
{
  g_autoptr (AciesBattle) battle = acies_battle_new ("adlg", "3", 30, 20);

  battle->defender = 1;
  g_assert_cmpint (acies_battle_get_role (battle, 0), ==, ACIES_ROLE_ATTACKER);
  g_assert_cmpuint (acies_battle_get_side (battle, ACIES_ROLE_DEFENDER), ==, 1);
  g_assert_cmpuint (acies_battle_get_side (battle, ACIES_ROLE_ATTACKER), ==, 0);
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_func ("/battle/ids", test_ids);
  g_test_add_func ("/battle/orphans", test_orphans);
  g_test_add_func ("/battle/moving-a-host", test_moving_a_host);
  g_test_add_func ("/battle/copy", test_copy);
  g_test_add_func ("/battle/roles", test_roles);
  return g_test_run ();
}
