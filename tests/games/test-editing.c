#include "games/battles.h"
#include "model/acies-curve.h"
#include "setup/battle/acies-board-setup.h"
#include "setup/battle/acies-length-units.h"
#include "setup/battle/acies-setup.h"
#include "setup/edit/acies-arrange.h"
#include "setup/edit/acies-draw.h"
#include "setup/edit/acies-groups.h"
#include "setup/terrain/acies-ground.h"

/* Drawing terrain and deploying by hand. Heavy cavalry's base is 1 × 0.75, and light foot's 1 ×
 * 0.5. */

#define HORSE "ordinary, 4 heavy-cavalry, 2 light-infantry bow"

#define assert_point(point, at_x, at_y)                                                            \
  g_assert_cmpfloat (acies_point_distance (point, (AciesPoint){ at_x, at_y }), <, 0.003)

#define PATH(...)                                                                                  \
  g_array_append_vals (acies_path_new (), ((AciesPoint[]){ __VA_ARGS__ }),                         \
                       G_N_ELEMENTS (((AciesPoint[]){ __VA_ARGS__ })))

static const AciesGame *
game (void)
{
  return support_adlg ("3");
}

static AciesBattle *
new_sketch (const char *sketch)
{
  AciesBattle *battle = battles_new (game (), 200, "plain", HORSE, HORSE);

  if (sketch != NULL)
    battles_sketch (battle, sketch);
  acies_battle_settle (battle);
  return battle;
}

/* Takes @points. */
static AciesPiece *
draw (AciesBattle *battle, const char *kind, GArray *points, gboolean smooth)
{
  AciesPiece *piece = acies_draw_piece (
      game (), battle->board, acies_game_find (game (), ACIES_KIND_TERRAIN, kind), points, smooth);

  g_array_unref (points);
  acies_battle_settle (battle);
  return piece;
}

static GArray *
new_ids (AciesId id)
{
  return g_array_append_val (g_array_new (FALSE, FALSE, sizeof id), id);
}

static AciesPlacement *
base_at (const AciesBattle *battle, guint index)
{
  return battle->placements->pdata[index];
}

static void
assert_bounds (const AciesPiece *piece, AciesBox expected)
{
  AciesBox box = acies_path_get_bounds (piece->outline);

  assert_point (((AciesPoint){ box.x0, box.y0 }), expected.x0, expected.y0);
  assert_point (((AciesPoint){ box.x1, box.y1 }), expected.x1, expected.y1);
}

/* The curve through the corners of a square is all but its circle. */
static void
test_curve (void)
{
  g_autoptr (GArray) knots = PATH ({ 3, 0 }, { 0, 3 }, { -3, 0 }, { 0, -3 });
  g_autoptr (GArray) curve = acies_path_new_curve (knots, TRUE);
  g_autoptr (GArray) shaky = PATH ({ 0, 0 }, { 1, 0.05 }, { 2, 0 }, { 2.05, 1 }, { 2, 2 });
  g_autoptr (GArray) steady = acies_path_new_simplified (shaky, FALSE, 0.1);

  g_assert_cmpuint (curve->len, >, 40);
  for (guint i = 0; i < curve->len; i++)
    g_assert_cmpfloat_with_epsilon (
        acies_point_distance (acies_path_at (curve, i), (AciesPoint){ 0 }), 3, 0.15);
  for (guint i = 0; i < knots->len; i++)
    g_assert_cmpfloat (acies_path_find_foot (curve, TRUE, acies_path_at (knots, i)).distance, <,
                       0.001);
  g_assert_cmpuint (steady->len, ==, 3);
  assert_point (acies_path_at (steady, 1), 2, 0);
}

static void
test_outlines (void)
{
  g_autoptr (AciesBattle) battle = new_sketch (NULL);

  g_assert_null (draw (battle, "wood", PATH ({ 1, 1 }, { 2, 2 }, { 3, 3 }), FALSE));
  g_assert_null (draw (battle, "wood", PATH ({ 1, 1 }, { 2, 2 }), TRUE));
  /* The end of the stroke runs on across its start. */
  assert_bounds (
      draw (battle, "wood", PATH ({ 0.5, 1 }, { 5, 1 }, { 5, 5 }, { 1, 5 }, { 1, 0.5 }), FALSE),
      (AciesBox){ 1, 1, 5, 5 });
  assert_bounds (
      draw (battle, "coast", PATH ({ 27, -2 }, { 33, -2 }, { 33, 22 }, { 27, 22 }), FALSE),
      (AciesBox){ 27, 0, 30, 20 });

  AciesPiece *hill =
      draw (battle, "gentle-hill", acies_path_new_box ((AciesBox){ 10, 10, 14, 14 }), FALSE);
  AciesPiece *field =
      draw (battle, "field", acies_path_new_box ((AciesBox){ 11, 11, 13, 14 }), FALSE);
  g_autofree char *findings = battles_summarise (game (), battle);
  g_assert_false (hill->on_hill);
  g_assert_true (field->on_hill);
  g_assert_null (strstr (findings, "terrain.overlap"));
}

static void
test_reshape (void)
{
  g_autoptr (AciesBattle) battle = new_sketch ("field 2,2 6,5; brush 10,10 14,14");
  AciesPiece *field = battle->board->pieces->pdata[0];
  AciesPiece *brush = battle->board->pieces->pdata[1];

  g_assert_true (acies_draw_pull (game (), battle->board, field, (AciesPoint){ 6, 5.1 },
                                  (AciesPoint){ 7, 6 }, 0.3));
  assert_bounds (field, (AciesBox){ 2, 2, 7, 6 });

  g_autoptr (AciesShape) shape = acies_shape_new (field->outline);
  g_assert_true (acies_shape_is_rectangle (shape));

  /* A side gains a point, which may not be taken through the opposite side. */
  g_assert_false (acies_draw_pull (game (), battle->board, brush, (AciesPoint){ 12, 14 },
                                   (AciesPoint){ 12, 8 }, 0.3));
  g_assert_true (acies_draw_pull (game (), battle->board, brush, (AciesPoint){ 12, 14 },
                                  (AciesPoint){ 12, 16 }, 0.3));
  g_assert_cmpuint (brush->outline->len, ==, 5);
  assert_bounds (brush, (AciesBox){ 10, 10, 14, 16 });
  g_assert_true (acies_draw_cut (battle->board, brush, (AciesPoint){ 12, 16 }, 0.3));
  assert_bounds (brush, (AciesBox){ 10, 10, 14, 14 });
  g_assert_true (acies_draw_cut (battle->board, brush, (AciesPoint){ 10, 10 }, 0.3));
  g_assert_false (acies_draw_cut (battle->board, brush, (AciesPoint){ 14, 14 }, 0.3));
}

static void
test_river (void)
{
  g_autoptr (AciesBattle) battle = new_sketch (NULL);
  AciesPiece *river = draw (battle, "river", PATH ({ 4, 0 }, { 4, 20 }), TRUE);
  g_autoptr (GArray) ids = new_ids (river->id);

  g_assert_true (acies_draw_set_width (battle->board, river, 2));
  assert_bounds (river, (AciesBox){ 3, 0, 5, 20 });
  g_assert_false (acies_draw_cycle_crossing (game (), battle->board, (AciesPoint){ 8, 5 }));
  for (guint i = 0; i < 4; i++)
    {
      g_assert_true (acies_draw_cycle_crossing (game (), battle->board, (AciesPoint){ 4.7, 5 }));
      g_assert_cmpuint (river->bridges->len, ==, i % 3 == 0);
      g_assert_cmpuint (river->fords->len, ==, i % 3 == 1);
    }
  acies_arrange_move (battle, ids, (AciesMotion){ { 4, 10 }, 1, .shift = { 1, 0 } });
  acies_arrange_mirror (battle, ids, (AciesBox){ 4, 0, 6, 20 }, FALSE);
  assert_point (acies_path_at (river->bridges, 0), 5, 15);
}

static void
test_arrange (void)
{
  g_autoptr (AciesBattle) battle = new_sketch ("field 2,2 6,5 defender sector=1");
  AciesCaption *label = acies_board_add_caption (battle->board, "Farm", (AciesPoint){ 3, 4 });
  g_autoptr (GArray) ids = new_ids (((AciesPiece *) battle->board->pieces->pdata[0])->id);

  label->angle = 30;
  acies_battle_settle (battle);
  g_array_append_val (ids, label->id);

  g_autoptr (GArray) copies = acies_arrange_duplicate (battle, ids);
  const AciesPiece *copy =
      acies_board_find_piece (battle->board, g_array_index (copies, AciesId, 0));
  const AciesCaption *echo =
      acies_board_find_caption (battle->board, g_array_index (copies, AciesId, 1));
  g_assert_cmpint (copy->sector_die, ==, 0);
  acies_arrange_mirror (battle, copies, (AciesBox){ 0, 0, 30, 20 }, TRUE);
  assert_bounds (copy, (AciesBox){ 24, 2, 28, 5 });
  assert_point (echo->centre, 27, 4);
  g_assert_cmpfloat (echo->angle, ==, 330);
  acies_arrange_stretch (battle, copies, (AciesBox){ 24, 2, 28, 5 }, (AciesBox){ 20, 2, 28, 3 });
  assert_bounds (copy, (AciesBox){ 20, 2, 28, 3 });
  assert_bounds (battle->board->pieces->pdata[0], (AciesBox){ 2, 2, 6, 5 });
  acies_arrange_remove (battle, copies);
  g_assert_cmpuint (battle->board->pieces->len + battle->board->captions->len, ==, 2);
}

static AciesPoint
any_point (void)
{
  return (AciesPoint){ g_test_rand_double_range (0, 30), g_test_rand_double_range (0, 20) };
}

/* Whatever is scribbled, pulled or squashed, the outline is one that a file can hold. */
static void
test_scribbles (void)
{
  for (int i = 0; i < 60; i++)
    {
      g_autoptr (AciesBattle) battle = new_sketch (NULL);
      AciesPiece *piece =
          draw (battle, i % 2 == 0 ? "wood" : "river",
                PATH (any_point (), any_point (), any_point (), any_point (), any_point ()), TRUE);
      if (piece == NULL)
        continue;

      g_autoptr (GArray) ids = new_ids (piece->id);
      acies_draw_pull (game (), battle->board, piece, any_point (), any_point (), 1);
      acies_draw_cut (battle->board, piece, any_point (), 30);
      acies_arrange_stretch (battle, ids, (AciesBox){ 0, 0, 30, 20 }, (AciesBox){ 0, 0, 30, 0.1 });
      acies_arrange_move (battle, ids, (AciesMotion){ { 15, 10 }, 0.02, 33 });
      g_assert_true (acies_outline_is_valid (piece->outline));
      g_assert_cmpuint (piece->outline->len, <=, ACIES_MAX_PATH);
    }
}

static void
test_length_units (void)
{
  static const struct
  {
    double centimetres;
    AciesUnits units;
    const char *shown; /* 30 UD. */
    double snapped;    /* 1.3 UD. */
  } cases[] = {
    { 0, ACIES_UNITS_GAME, "30 UD", 1.5 },
    { 0, ACIES_UNITS_CENTIMETRES, "120 cm", 1.25 },
    { 6, ACIES_UNITS_INCHES, "70.87 in", 1.27 },
  };
  g_autoptr (AciesBattle) battle = acies_setup_new_battle (game (), 0);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      battle->board->centimetres = cases[i].centimetres;
      battle->board->units = cases[i].units;

      AciesLengthUnits length_units = acies_length_units_of_board (game (), battle->board);
      g_autofree char *shown = acies_length_units_format (length_units, 30);
      g_assert_cmpstr (shown, ==, cases[i].shown);
      assert_point (acies_length_units_snap (length_units, (AciesPoint){ 1.3, 0 }),
                    cases[i].snapped, 0);
    }
}

/* A size of the player's own survives the choice of armies, and can be rolled and deployed on. */
static void
test_table_sizes (void)
{
  static const AciesPoint sizes[] = { { 1, 1 }, { 3, 40 }, { 45, 30 }, { 500, 2 }, { 500, 500 } };

  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++)
    {
      g_autoptr (AciesBattle) battle = acies_battle_new ("adlg", "3", sizes[i].x, sizes[i].y);

      acies_setup_set_army (game (), battle, 0, support_army (game (), HORSE));
      acies_setup_roll_terrain (game (), battle, 7);
      acies_setup_deploy (game (), battle, 0);
      g_assert_cmpfloat (battle->board->width, ==, sizes[i].x);

      g_autofree char *findings = battles_summarise (game (), battle);
      g_assert_null (strstr (findings, "terrain.outline"));
    }
}

static void
test_snap (void)
{
  static const struct
  {
    const char *sketch; /* Its last base is the one that is moved. */
    double facing;
    AciesPoint to;
  } cases[] = {
    { "1 heavy-cavalry 10,4; 1 heavy-cavalry 11.2,4.2", 0, { 11, 4 } },
    { "1 heavy-cavalry 10,4; 1 heavy-cavalry 10.2,3.1", 20, { 10, 3.25 } },
    { "1 heavy-cavalry 10,4; 1 light-infantry 8.9,4", 0, { 9, 4.125 } },
    { "1 heavy-cavalry 10,4; 1 heavy-cavalry 12,4", 0, { 12, 4 } },
    { "1 heavy-cavalry 10,4; 1 heavy-cavalry 11,4; 1 heavy-cavalry 11.1,4", 0, { 11.1, 4 } },
    { "2 heavy-cavalry 10,4; 1 heavy-cavalry 11.2,4", 0, { 11.2, 4 } },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (AciesBattle) battle = new_sketch (cases[i].sketch);
      AciesPlacement *moved = base_at (battle, battle->placements->len - 1);
      g_autoptr (GArray) ids = new_ids (moved->id);

      base_at (battle, 0)->facing = 0;
      moved->facing = cases[i].facing;
      acies_group_snap (game (), battle, ids, 0.4);
      assert_point (moved->centre, cases[i].to.x, cases[i].to.y);
      g_assert_cmpfloat (moved->facing, ==, 0);
    }
}

static void
test_wheel (void)
{
  g_autoptr (AciesBattle) battle = new_sketch (
      "1 heavy-cavalry 10.5,4.625; 1 heavy-cavalry 11.5,4.625; 1 heavy-cavalry 14,4.625");
  g_autoptr (GArray) ids = acies_group_find (game (), battle, base_at (battle, 1)->id);

  g_assert_cmpuint (ids->len, ==, 2);
  /* About (12, 5), and then about the left corner, which has come to (12, 7). */
  g_assert_true (acies_group_wheel (game (), battle, ids, 90));
  assert_point (base_at (battle, 0)->centre, 11.625, 6.5);
  g_assert_cmpfloat (base_at (battle, 0)->facing, ==, 90);
  g_array_append_val (ids, base_at (battle, 2)->id);
  g_assert_false (acies_group_wheel (game (), battle, ids, 90));
  g_assert_true (acies_group_wheel (game (), battle, g_array_set_size (ids, 2), -90));
  assert_point (base_at (battle, 0)->centre, 12.5, 6.625);
}

static AciesCommand *
get_command (const AciesBattle *battle, guint side)
{
  return ((AciesArmy *) battle->sides[side].armies->pdata[0])->commands->pdata[0];
}

static void
test_lay_out (void)
{
  g_autoptr (AciesBattle) battle = new_sketch ("1 heavy-cavalry 20,2");
  AciesId id = base_at (battle, 0)->id;

  acies_group_lay_out (game (), battle, get_command (battle, 0)->id, (AciesPoint){ 16, 5 },
                       (AciesPoint){ 10, 5 });
  g_assert_cmpuint (battle->placements->len, ==, 7);
  assert_point (acies_battle_find_placement (battle, id)->centre, 10.5, 4.625);
  assert_point (base_at (battle, 5)->centre, 15.5, 4.75);
  assert_point (base_at (battle, 6)->centre, 13, 3.875);

  /* Two files: the archers, two ranks of horse, and the general, facing down the table. */
  acies_group_lay_out (game (), battle, get_command (battle, 1)->id, (AciesPoint){ 10, 15 },
                       (AciesPoint){ 12, 15 });
  assert_point (base_at (battle, 11)->centre, 11.5, 15.25);
  assert_point (base_at (battle, 10)->centre, 10.5, 16.625);
  assert_point (base_at (battle, 13)->centre, 11, 17.375);
  g_assert_cmpfloat (base_at (battle, 13)->facing, ==, 180);

  acies_group_lay_out (game (), battle, get_command (battle, 0)->id, (AciesPoint){ 10, 2 },
                       (AciesPoint){ 13, 5 });
  g_assert_cmpfloat (acies_battle_find_placement (battle, id)->facing, ==, 315);

  g_autofree char *findings = battles_summarise (game (), battle);
  g_assert_null (strstr (findings, "deployment.overlap"));
}

/* Neither an included general nor what lies in ambush has a base to place. */
static void
test_place (void)
{
  g_autoptr (AciesBattle) battle =
      battles_new (game (), 200, "plain", "ordinary included, 3 bowmen", NULL);
  const AciesCommand *command = get_command (battle, 0);
  AciesId row = ((AciesUnit *) command->units->pdata[0])->id;

  battles_sketch (battle, "hide 1 4,7 bowmen=1");
  g_assert_cmpuint (acies_group_count_waiting (battle, command->general->id), ==, 0);

  g_autoptr (GArray) first = new_ids (acies_group_place_next (battle, row, (AciesPoint){ 5, 2 }));
  g_assert_cmpuint (acies_group_place_next (battle, row, (AciesPoint){ 6, 2 }), !=, 0);
  g_assert_cmpuint (acies_group_place_next (battle, row, (AciesPoint){ 7, 2 }), ==, 0);
  acies_arrange_remove (battle, first);
  g_assert_cmpuint (acies_battle_find_placement (
                        battle, acies_group_place_next (battle, row, (AciesPoint){ 5, 2 }))
                        ->nth,
                    ==, 0);
}

/* The sheet gives heavy cavalry 4, 3 and 1, and heavy foot 2, 2 and 1. */
static void
test_moves (void)
{
  static const struct
  {
    const char *troop;
    double x;
    double move;
    const char *going;
  } cases[] = {
    { "heavy-cavalry", 1.5, 4, "open" },    { "heavy-cavalry", 1.6, 3, "rough" },
    { "heavy-cavalry", 5, 1, "difficult" }, { "heavy-spearmen", 3, 2, "rough" },
    { "medium-camelry", 3, 4, "open" },     { "light-infantry", 12, 0, "impassable" },
  };
  g_autoptr (AciesBattle) battle = new_sketch ("brush 2,0 5,4; wood 5,0 8,4; impassable 10,0 14,4");
  g_autoptr (AciesGround) ground = acies_ground_new (game (), battle->board);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GArray) outline = acies_base_new_outline ((AciesPoint){ cases[i].x, 2 }, 0, 1, 1);
      const AciesEntry *troop = acies_game_find (game (), ACIES_KIND_TROOP, cases[i].troop);
      const AciesEntry *going;

      g_assert_cmpfloat (acies_ground_get_move (ground, troop, outline, &going), ==, cases[i].move);
      g_assert_cmpstr (going->id, ==, cases[i].going);
    }
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_func ("/editing/curve", test_curve);
  g_test_add_func ("/editing/outlines", test_outlines);
  g_test_add_func ("/editing/reshape", test_reshape);
  g_test_add_func ("/editing/river", test_river);
  g_test_add_func ("/editing/arrange", test_arrange);
  g_test_add_func ("/editing/scribbles", test_scribbles);
  g_test_add_func ("/editing/gauge", test_length_units);
  g_test_add_func ("/editing/table-sizes", test_table_sizes);
  g_test_add_func ("/editing/snap", test_snap);
  g_test_add_func ("/editing/wheel", test_wheel);
  g_test_add_func ("/editing/lay-out", test_lay_out);
  g_test_add_func ("/editing/place", test_place);
  g_test_add_func ("/editing/moves", test_moves);
  return g_test_run ();
}
