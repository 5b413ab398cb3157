#include <math.h>

#include "model/acies-curve.h"
#include "model/acies-hex.h"
#include "support/support.h"

#define ROUNDS 300

/* The bits of @variant choose the tops, the stagger, the names and the facing. */
static AciesHexLayout
get_layout (guint variant)
{
  return (AciesHexLayout){ 60, 120, (variant & 1) != 0, (variant & 2) != 0,
                           1,  1,   (variant & 4) != 0, (variant & 8) != 0 };
}

static AciesHex
pick (GRand *rand, const AciesHexLayout *layout)
{
  return acies_hex_from_index (layout, g_rand_int_range (rand, 0, acies_hexes_count (layout)));
}

static void
check_neighbours (const AciesHexLayout *layout, AciesHex hex)
{
  AciesPoint centre = acies_hex_get_centre (layout, hex);

  for (int direction = 0; direction < ACIES_N_DIRECTIONS; direction++)
    {
      AciesHex next = acies_hex_step (layout, hex, direction);
      AciesPoint there = acies_hex_get_centre (layout, next);
      AciesPoint corner = acies_hex_get_corner (layout, hex, direction);
      double bearing = 60 * direction + (layout->pointy ? 30 : 0);

      g_assert_cmpfloat_with_epsilon (acies_point_distance (centre, there), 1, 1e-6);
      g_assert_cmpfloat_with_epsilon (
          remainder (acies_point_bearing (centre, there) - bearing, 360), 0, 1e-4);
      g_assert_cmpfloat_with_epsilon (acies_point_distance (there, corner), 1 / sqrt (3), 1e-6);
      g_assert_true (acies_hex_equal (acies_hex_step (layout, next, (direction + 3) % 6), hex));
      g_assert_cmpint (acies_hex_get_direction (layout, hex, next), ==, direction);
      g_assert_true (acies_hex_equal (
          acies_hex_at (layout, acies_point_advance (centre, bearing, 0.49)), hex));
      g_assert_true (acies_hex_equal (
          acies_hex_at (layout, acies_point_advance (centre, bearing, 0.51)), next));
    }
}

static void
check_line (const AciesHexLayout *layout, AciesHex from, AciesHex to, gboolean other_way)
{
  g_autoptr (GArray) line = acies_hex_list_line (layout, from, to, other_way);
  int distance = acies_hex_distance (layout, from, to);
  double straight =
      acies_point_distance (acies_hex_get_centre (layout, from), acies_hex_get_centre (layout, to));

  g_assert_cmpint (acies_hex_distance (layout, to, from), ==, distance);
  g_assert_true (straight <= distance + 1e-6 && straight >= distance * sqrt (3) / 2 - 1e-6);
  g_assert_cmpint (line->len, ==, distance + 1);
  g_assert_true (acies_hex_equal (g_array_index (line, AciesHex, 0), from));
  g_assert_true (acies_hex_equal (g_array_index (line, AciesHex, line->len - 1), to));
  for (guint i = 1; i < line->len; i++)
    g_assert_cmpint (acies_hex_distance (layout, g_array_index (line, AciesHex, i - 1),
                                         g_array_index (line, AciesHex, i)),
                     ==, 1);
}

static void
test_properties (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (6);

  for (guint i = 0; i < 16 * ROUNDS; i++)
    {
      AciesHexLayout layout = get_layout (i % 16);
      AciesHex hex = pick (rand, &layout);
      AciesHex read;
      g_autofree char *name = acies_hex_dup_name (&layout, hex);
      int facing = g_rand_int_range (rand, 1, 7);

      check_neighbours (&layout, hex);
      check_line (&layout, hex, pick (rand, &layout), g_rand_boolean (rand));
      g_assert_true (acies_hex_parse (&layout, name, &read) && acies_hex_equal (hex, read));
      g_assert_cmpint (
          acies_hexes_number_facing (&layout, acies_hexes_get_facing (&layout, facing)), ==,
          facing);
    }
}

/* Heraclea's phalanx stands in this line, where columns A, C, E… sit lower. */
static void
test_known_line (void)
{
  static const char *const names[] = { "B10", "C9", "D9", "E8", "F8", "G7", "H7", "I6" };
  AciesHexLayout layout = get_layout (2 | 4);
  AciesHex hex = { 1, 9 };

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++, hex = acies_hex_step (&layout, hex, 1))
    {
      g_autofree char *name = acies_hex_dup_name (&layout, hex);

      g_assert_cmpstr (name, ==, names[i]);
    }
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_func ("/hexes/properties", test_properties);
  g_test_add_func ("/hexes/known-line", test_known_line);
  return g_test_run ();
}
