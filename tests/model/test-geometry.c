#include "model/acies-shape.h"
#include "support/support.h"

#define assert_near(found, expected) g_assert_cmpfloat_with_epsilon (found, expected, 0.002)

static void
assert_box (AciesBox found, AciesBox expected)
{
  assert_near (found.x0, expected.x0);
  assert_near (found.y0, expected.y0);
  assert_near (found.x1, expected.x1);
  assert_near (found.y1, expected.y1);
}

static GArray *
new_path (const AciesPoint *points, gsize n)
{
  GArray *path = acies_path_new ();

  for (gsize i = 0; i < n; i++)
    acies_path_add (path, points[i].x, points[i].y);
  return path;
}

/* Angles are clockwise from the attacker's edge. */
static void
test_angles (void)
{
  static const struct
  {
    double degrees;
    AciesPoint to;
  } cases[] = { { 0, { 1, 3 } }, { 90, { 3, 1 } }, { 180, { 1, -1 } }, { 270, { -1, 1 } } };
  const AciesPoint pivot = { 1, 1 };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      AciesPoint turned = acies_point_rotate (cases[0].to, pivot, cases[i].degrees);

      assert_near (acies_point_distance (turned, cases[i].to), 0);
      assert_near (acies_point_bearing (pivot, cases[i].to), cases[i].degrees);
    }
  assert_near (acies_point_distance (pivot, (AciesPoint){ 4, 5 }), 5);
  assert_near (acies_point_get_turn ((AciesPoint){ 0, 1 }, pivot, (AciesPoint){ 2, 0 }), 45);
}

static void
test_motion (void)
{
  g_autoptr (GArray) path = acies_path_new_box ((AciesBox){ 0, 0, 2, 1 });

  /* Doubled to 4 × 2, turned to reach right and down, then shifted. */
  acies_path_move (path, (AciesMotion){ .scale = 2, .degrees = 90, .shift = { 10, 10 } });
  assert_box (acies_path_get_bounds (path), (AciesBox){ 10, 6, 12, 10 });
  acies_path_add (path, 1.23449, -0.0001);
  g_assert_cmpfloat (acies_path_at (path, 4).x, ==, 1.234);
  g_assert_cmpfloat (acies_path_at (path, 4).y, ==, 0);
}

static void
test_boxes (void)
{
  const AciesBox table = { 0, 0, 30, 20 };

  assert_box (acies_box_inset (table, 2), (AciesBox){ 2, 2, 28, 18 });
  assert_box (acies_box_intersect (table, (AciesBox){ 25, -5, 40, 5 }), (AciesBox){ 25, 0, 30, 5 });
  assert_near (acies_box_get_overhang (table, (AciesBox){ 28, 5, 33, 6 }), 3);
  assert_near (acies_box_get_overhang (table, (AciesBox){ 2, 5, 6, 6 }), -2);
  g_assert_true (acies_box_holds (table, (AciesBox){ -0.009, 0, 1, 1 }));
  g_assert_false (acies_box_holds (table, (AciesBox){ -0.02, 0, 1, 1 }));
}

static void
test_outlines (void)
{
  g_autoptr (GArray) line = new_path ((AciesPoint[]){ { 0, 0 }, { 3, 0 } }, 2);
  g_autoptr (GArray) knot = new_path ((AciesPoint[]){ { 0, 0 }, { 2, 2 }, { 2, 0 }, { 0, 2 } }, 4);
  g_autoptr (GArray) corner = new_path ((AciesPoint[]){ { 0, 0 }, { 4, 0 }, { 0, 3 } }, 3);
  g_autoptr (AciesShape) triangle = acies_shape_new (corner);
  g_autoptr (AciesShape) box = acies_shape_new_box ((AciesBox){ 0, 0, 6, 8 });

  g_assert_false (acies_outline_is_valid (line));
  g_assert_false (acies_outline_is_valid (knot));
  g_assert_true (acies_outline_is_valid (corner));
  g_assert_true (acies_shape_is_rectangle (box));
  g_assert_false (acies_shape_is_rectangle (triangle));
  assert_near (acies_shape_get_diameter (box), 10);
  assert_near (acies_shape_get_diameter (triangle), 5);
  assert_near (acies_shape_distance_to (triangle, (AciesPoint){ 1, 1 }), 0);
  assert_near (acies_shape_distance_to (triangle, (AciesPoint){ 4, 3 }), 2.4);
}

static void
test_neighbours (void)
{
  static const struct
  {
    AciesBox box;
    double distance;
    gboolean overlaps;
  } cases[] = {
    { { 7, 8, 9, 9 }, 5, FALSE },  { { 4, 0, 6, 4 }, 0, FALSE }, { { 3.995, 0, 6, 4 }, 0, FALSE },
    { { 3.9, 0, 6, 4 }, 0, TRUE }, { { 1, 1, 2, 2 }, 0, TRUE },  { { -1, -1, 5, 5 }, 0, TRUE },
  };
  g_autoptr (AciesShape) square = acies_shape_new_box ((AciesBox){ 0, 0, 4, 4 });

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (AciesShape) other = acies_shape_new_box (cases[i].box);

      assert_near (acies_shape_distance (square, other), cases[i].distance);
      g_assert_cmpint (acies_shape_overlaps (square, other), ==, cases[i].overlaps);
      g_assert_cmpint (acies_shape_overlaps (other, square), ==, cases[i].overlaps);
      g_assert_cmpint (acies_shape_is_near (square, other, 4.5), ==, cases[i].distance < 4.5);
    }
}

static void
test_lines (void)
{
  g_autoptr (GArray) spine = new_path ((AciesPoint[]){ { 5, -2 }, { 5, 22 } }, 2);
  g_autoptr (GArray) band = acies_outline_new_band (spine, 2, (AciesBox){ 0, 0, 30, 20 });
  g_autoptr (AciesShape) line = acies_shape_new_line (spine);
  g_autoptr (AciesShape) field = acies_shape_new_box ((AciesBox){ 0, 3, 9, 7 });
  AciesBox part;

  assert_box (acies_path_get_bounds (band), (AciesBox){ 4, 0, 6, 20 });
  assert_near (acies_shape_measure_inside (line, field), 4);
  g_assert_true (acies_shape_clip (field, (AciesBox){ 8, 0, 20, 5 }, &part));
  assert_box (part, (AciesBox){ 8, 3, 9, 5 });
  g_assert_false (acies_shape_clip (field, (AciesBox){ 10, 0, 20, 5 }, &part));
}

/* Two walls leave a gap of 1.5 between a camp and the far edge. */
static void
test_passage (void)
{
  g_autoptr (AciesShape) camp = acies_shape_new_box ((AciesBox){ 0, 0, 2, 1 });
  g_autoptr (AciesShape) edge = acies_shape_new_box ((AciesBox){ 0, 9, 10, 10 });
  g_autoptr (GPtrArray) walls = g_ptr_array_new_with_free_func ((GDestroyNotify) acies_shape_free);
  const AciesBox table = { 0, 0, 10, 10 };

  g_ptr_array_add (walls, acies_shape_new_box ((AciesBox){ 0, 4, 6, 5 }));
  g_ptr_array_add (walls, acies_shape_new_box ((AciesBox){ 7.5, 4, 10, 5 }));
  g_assert_true (acies_shape_has_passage (camp, edge, walls, table, 1));
  g_assert_false (acies_shape_has_passage (camp, edge, walls, table, 2));
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_func ("/geometry/angles", test_angles);
  g_test_add_func ("/geometry/motion", test_motion);
  g_test_add_func ("/geometry/boxes", test_boxes);
  g_test_add_func ("/geometry/outlines", test_outlines);
  g_test_add_func ("/geometry/neighbours", test_neighbours);
  g_test_add_func ("/geometry/lines", test_lines);
  g_test_add_func ("/geometry/passage", test_passage);
  return g_test_run ();
}
