#include "render/hexes/acies-paint-hexes.h"

#include <math.h>

#include "render/hexes/acies-hex-art.h"

/* Smaller hexes go without their names, and then without their outlines. */
#define LEAST_SIZE_FOR_NAMES 30
#define LEAST_SIZE_FOR_GRID 4

typedef struct
{
  cairo_t *cr;
  const AciesScene *scene;
  const AciesHexMap *map;
  double size;
  gboolean dark;
  GArray *hexes; /* AciesHex: those that can be seen. */
} Plate;

static Plate
open_plate (cairo_t *cr, const AciesScene *scene)
{
  const AciesHexMap *map = scene->battle->board->hexes;
  Plate plate = { cr,
                  scene,
                  map,
                  scene->view.scale,
                  (scene->flags & ACIES_PAINT_DARK) != 0,
                  g_array_new (FALSE, FALSE, sizeof (AciesHex)) };
  AciesBox clip;

  cairo_clip_extents (cr, &clip.x0, &clip.y0, &clip.x1, &clip.y1);
  for (int i = 0; i < acies_hexes_count (&map->layout); i++)
    {
      AciesHex hex = acies_hex_from_index (&map->layout, i);

      if (acies_box_is_near (clip,
                             acies_box_at (acies_view_to_surface (
                                 &scene->view, acies_hex_get_centre (&map->layout, hex))),
                             plate.size))
        g_array_append_val (plate.hexes, hex);
    }
  cairo_save (cr);
  cairo_new_path (cr);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  return plate;
}

static void
close_plate (Plate *plate)
{
  cairo_restore (plate->cr);
  g_array_unref (plate->hexes);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Plate, close_plate)

static AciesHex
get_hex (const Plate *plate, guint index)
{
  return g_array_index (plate->hexes, AciesHex, index);
}

static AciesPoint
locate (const Plate *plate, AciesHex hex)
{
  return acies_view_to_surface (&plate->scene->view,
                                acies_hex_get_centre (&plate->map->layout, hex));
}

static void
trace_corners (const Plate *plate, AciesHex hex, int first, int count)
{
  cairo_new_sub_path (plate->cr);
  for (int i = first; i < first + count; i++)
    {
      AciesPoint corner = acies_view_to_surface (
          &plate->scene->view, acies_hex_get_corner (&plate->map->layout, hex, i));

      cairo_line_to (plate->cr, corner.x, corner.y);
    }
}

/* Says which set a hex belongs to. Zero is none. */
typedef guint (*Sort) (const Plate *plate, AciesHex hex, gconstpointer data);

/* Traces the hexes of the set @wanted, and adds their centres to any @centres. */
static void
trace_set (const Plate *plate, Sort sort, gconstpointer data, guint wanted, GArray *centres)
{
  for (guint i = 0; i < plate->hexes->len; i++)
    {
      if (sort (plate, get_hex (plate, i), data) != wanted)
        continue;
      trace_corners (plate, get_hex (plate, i), 0, ACIES_N_DIRECTIONS);
      if (centres != NULL)
        acies_path_add (centres, locate (plate, get_hex (plate, i)).x,
                        locate (plate, get_hex (plate, i)).y);
    }
}

/* Traces each side beyond which the set is a lower one. With @edge, so is what is off the map. */
static void
trace_borders (const Plate *plate, Sort sort, gconstpointer data, gboolean edge)
{
  for (guint i = 0; i < plate->hexes->len; i++)
    {
      guint set = sort (plate, get_hex (plate, i), data);

      for (int direction = 0; set > 0 && direction < ACIES_N_DIRECTIONS; direction++)
        {
          AciesHex next = acies_hex_step (&plate->map->layout, get_hex (plate, i), direction);

          if (acies_hex_is_on (&plate->map->layout, next) ? sort (plate, next, data) < set : edge)
            trace_corners (plate, get_hex (plate, i), direction, 2);
        }
    }
}

static guint
sort_all (const Plate *plate, AciesHex hex, gconstpointer data)
{
  return 1;
}

static guint
sort_height (const Plate *plate, AciesHex hex, gconstpointer data)
{
  return acies_hex_map_get (plate->map, hex)->height;
}

static guint
sort_terrain (const Plate *plate, AciesHex hex, gconstpointer data)
{
  return acies_hex_map_get (plate->map, hex)->terrain;
}

static guint
sort_mark (const Plate *plate, AciesHex hex, gconstpointer mark)
{
  return (acies_hex_map_get (plate->map, hex)->marks & GPOINTER_TO_UINT (mark)) != 0;
}

static guint
sort_cost (const Plate *plate, AciesHex hex, gconstpointer costs)
{
  return ((const double *) costs)[acies_hex_get_index (&plate->map->layout, hex)] < G_MAXDOUBLE;
}

static const char *
get_symbol (const Plate *plate, guint kind)
{
  return acies_entry_text (acies_game_find (plate->scene->game, ACIES_KIND_TERRAIN,
                                            acies_hex_map_get_kind (plate->map, (guint8) kind)),
                           "symbol");
}

static void
paint_cover (const Plate *plate)
{
  for (guint height = 1; height <= ACIES_MAX_HEIGHT; height++)
    {
      trace_set (plate, sort_height, NULL, height, NULL);
      acies_ink_fill (plate->cr, acies_hex_art_get_ground (height, plate->dark));
    }
  for (guint kind = 1; kind <= plate->map->kinds->len; kind++)
    {
      g_autoptr (GArray) centres = acies_path_new ();

      trace_set (plate, sort_terrain, NULL, kind, centres);
      acies_hex_art_cover (plate->cr, get_symbol (plate, kind), centres, plate->size, plate->dark);
    }
}

/* Each side is drawn once: by the hex that has it among its first three, or that has no neighbour.
 */
static gboolean
owns_side (const Plate *plate, AciesHex hex, int direction)
{
  return direction < 3
         || !acies_hex_is_on (&plate->map->layout,
                              acies_hex_step (&plate->map->layout, hex, direction));
}

static void
paint_grid (const Plate *plate)
{
  for (guint i = 0; i < plate->hexes->len && plate->size >= LEAST_SIZE_FOR_GRID; i++)
    {
      trace_corners (plate, get_hex (plate, i), 0, 4);
      /* One long path would be far slower to stroke. */
      if (i % 64 == 63 || i + 1 == plate->hexes->len)
        acies_ink_stroke (plate->cr, plate->dark ? 0x57524a : 0xbdb4a0,
                          MAX (plate->size * 0.016, 0.45));
    }
  trace_borders (plate, sort_height, NULL, FALSE);
  acies_ink_stroke (plate->cr, plate->dark ? 0xb08d52 : 0x96702f, plate->size * 0.055);
  trace_borders (plate, sort_all, NULL, TRUE);
  acies_ink_stroke (plate->cr, plate->dark ? 0xb3ab9b : ACIES_INK_SOFT, 1);
}

static void
paint_sides (const Plate *plate)
{
  for (guint kind = 1; kind <= plate->map->kinds->len; kind++)
    {
      for (guint i = 0; i < plate->hexes->len; i++)
        for (int direction = 0; direction < ACIES_N_DIRECTIONS; direction++)
          if (acies_hex_map_get (plate->map, get_hex (plate, i))->sides[direction] == kind
              && owns_side (plate, get_hex (plate, i), direction))
            trace_corners (plate, get_hex (plate, i), direction, 2);
      acies_hex_art_stroke (plate->cr, get_symbol (plate, kind), plate->size, plate->dark);
    }
}

/* A road that only passes through a hex curves from side to side. */
static void
paint_roads (const Plate *plate)
{
  for (guint i = 0; i < plate->hexes->len; i++)
    {
      AciesPoint centre = locate (plate, get_hex (plate, i));
      AciesPoint ends[ACIES_N_DIRECTIONS];
      int count = 0;

      for (int direction = 0; direction < ACIES_N_DIRECTIONS; direction++)
        if (acies_hex_map_get (plate->map, get_hex (plate, i))->roads & 1 << direction)
          {
            AciesPoint next =
                locate (plate, acies_hex_step (&plate->map->layout, get_hex (plate, i), direction));

            ends[count++] = (AciesPoint){ (centre.x + next.x) / 2, (centre.y + next.y) / 2 };
          }
      for (int j = 0; j < (count == 2 ? 1 : count); j++)
        {
          AciesPoint end = count == 2 ? ends[1] : centre;

          cairo_move_to (plate->cr, ends[j].x, ends[j].y);
          cairo_curve_to (plate->cr, centre.x, centre.y, centre.x, centre.y, end.x, end.y);
        }
    }
  acies_hex_art_stroke (plate->cr, "road", plate->size, plate->dark);
}

static void
tint (const Plate *plate, Sort sort, gconstpointer data, guint wanted, AciesColour colour,
      double alpha)
{
  trace_set (plate, sort, data, wanted, NULL);
  acies_ink_set (plate->cr, colour, alpha);
  cairo_fill (plate->cr);
}

static void
paint_marks (const Plate *plate, guint side)
{
  const AciesHexLayout *layout = &plate->map->layout;
  AciesColour colour = acies_side_colour (side, plate->dark);
  AciesPoint size = acies_hexes_get_size (layout);

  tint (plate, sort_mark, GUINT_TO_POINTER (ACIES_HEX_ZONE << side), 1, colour, 0.1);
  trace_borders (plate, sort_mark, GUINT_TO_POINTER (ACIES_HEX_ZONE << side), FALSE);
  acies_ink_stroke (plate->cr, colour, MAX (plate->size * 0.04, 0.8));
  for (guint i = 0; i < plate->hexes->len; i++)
    {
      if (!sort_mark (plate, get_hex (plate, i), GUINT_TO_POINTER (ACIES_HEX_RETREAT << side)))
        continue;

      /* It points off the nearest edge. */
      AciesPoint at = acies_hex_get_centre (layout, get_hex (plate, i));
      gboolean sideways =
          MIN (at.x, size.x - at.x) - 0.3 * (layout->vertex != layout->pointy ? 2 : -2)
          < MIN (at.y, size.y - at.y);
      cairo_save (plate->cr);
      cairo_translate (plate->cr, locate (plate, get_hex (plate, i)).x,
                       locate (plate, get_hex (plate, i)).y);
      cairo_rotate (plate->cr, sideways            ? copysign (G_PI_2, size.x / 2 - at.x)
                               : at.y < size.y / 2 ? 0
                                                   : G_PI);
      acies_ink_trace (plate->cr, ACIES_RETREAT_SIGN, 0, 0, plate->size);
      acies_ink_stroke (plate->cr, colour, plate->size * 0.06);
      cairo_restore (plate->cr);
    }
}

void
acies_paint_letters (cairo_t *cr, const char *text, AciesPoint at, double size, double room,
                     gboolean bold)
{
  cairo_text_extents_t extents;

  cairo_select_font_face (cr, "Roboto Condensed", CAIRO_FONT_SLANT_NORMAL,
                          bold ? CAIRO_FONT_WEIGHT_BOLD : CAIRO_FONT_WEIGHT_NORMAL);
  cairo_set_font_size (cr, size);
  cairo_text_extents (cr, text, &extents);

  double squeeze = MIN (room / MAX (extents.x_advance, 1e-3), 1);
  cairo_set_font_size (cr, size * squeeze);
  cairo_move_to (cr, at.x - extents.x_advance * squeeze / 2, at.y + size * squeeze * 0.36);
  if (acies_ink_cuts (cr, at.x, at.y, extents.x_advance * squeeze, size * 1.3))
    cairo_text_path (cr, text);
  else
    cairo_show_text (cr, text);
  cairo_fill (cr);
}

static void
paint_names (const Plate *plate)
{
  acies_ink_set (plate->cr, plate->dark ? 0x9b9484 : 0x7b7364, 1);
  for (guint i = 0; i < plate->hexes->len; i++)
    {
      g_autofree char *name = acies_hex_dup_name (&plate->map->layout, get_hex (plate, i));
      g_autofree char *height =
          g_strdup_printf ("+%u", sort_height (plate, get_hex (plate, i), NULL));
      AciesPoint centre = locate (plate, get_hex (plate, i));
      double size = MIN (plate->size * 0.22, 4.5 + plate->size * 0.1);

      acies_paint_letters (plate->cr, name, (AciesPoint){ centre.x, centre.y - plate->size * 0.35 },
                           size, plate->size, FALSE);
      if (sort_height (plate, get_hex (plate, i), NULL) > 0)
        acies_paint_letters (plate->cr, height,
                             (AciesPoint){ centre.x, centre.y + plate->size * 0.37 }, size,
                             plate->size, FALSE);
    }
}

void
acies_paint_hex_ground (cairo_t *cr, const AciesScene *scene)
{
  g_auto (Plate) plate = open_plate (cr, scene);

  /* A picture to trace must show through. */
  if (scene->underlay == NULL)
    {
      trace_set (&plate, sort_all, NULL, 1, NULL);
      acies_ink_fill (cr, acies_ground_colour (plate.dark));
    }
  paint_cover (&plate);
  paint_grid (&plate);
  for (guint side = 0; side < ACIES_N_SIDES; side++)
    paint_marks (&plate, side);
  paint_sides (&plate);
  paint_roads (&plate);
  if (plate.size >= LEAST_SIZE_FOR_NAMES || (scene->flags & ACIES_PAINT_NAMES))
    paint_names (&plate);
}

void
acies_paint_hex_area (cairo_t *cr, const AciesScene *scene, const double *costs, AciesColour colour,
                      gboolean inverse)
{
  g_auto (Plate) plate = open_plate (cr, scene);

  tint (&plate, sort_cost, costs, !inverse, inverse ? ACIES_INK : colour, inverse ? 0.42 : 0.2);
  trace_borders (&plate, sort_cost, costs, FALSE);
  acies_ink_stroke (cr, colour, 1.5);
}

static void
paint_compass (const Plate *plate, AciesPoint centre)
{
  for (int direction = 0; direction < ACIES_N_DIRECTIONS; direction++)
    {
      double angle = (60 * direction + (plate->map->layout.pointy ? 30 : 0)) * G_PI / 180;
      char number[] = { (char) ('1' + direction), '\0' };

      cairo_move_to (plate->cr, centre.x, centre.y);
      cairo_rel_line_to (plate->cr, 6 * sin (angle), -6 * cos (angle));
      cairo_set_line_width (plate->cr, 1);
      cairo_stroke (plate->cr);
      acies_paint_letters (
          plate->cr, number,
          (AciesPoint){ centre.x + 11.5 * sin (angle), centre.y - 11.5 * cos (angle) }, 10, 10,
          TRUE);
    }
}

void
acies_paint_hex_frame (cairo_t *cr, const AciesScene *scene)
{
  g_auto (Plate) plate = open_plate (cr, scene);
  const AciesHexLayout *layout = &plate.map->layout;
  const AciesView *view = &scene->view;
  int stride = plate.size >= 16 ? 1 : 5 * (int) ceil (3.6 / plate.size);

  acies_ink_set (cr, plate.dark ? 0xb3ab9b : ACIES_INK_SOFT, 1);
  for (int i = 0; i < layout->columns; i += stride)
    {
      g_autofree char *name = acies_hexes_name_column (layout, i);

      acies_paint_letters (cr, name,
                           (AciesPoint){ locate (&plate, (AciesHex){ i, 0 }).x, view->top - 7 },
                           9.6, 30, FALSE);
    }
  for (int i = 0; i < layout->rows; i += stride)
    {
      g_autofree char *name = acies_hexes_name_row (layout, i);

      acies_paint_letters (cr, name,
                           (AciesPoint){ view->left - 9, locate (&plate, (AciesHex){ 0, i }).y },
                           9.6, 30, FALSE);
    }
  if (acies_entry_flag (acies_game_get_usual (scene->game, ACIES_KIND_FORMAT), "compass"))
    paint_compass (&plate,
                   (AciesPoint){ view->left + 18, view->top + view->depth * view->scale + 17 });
}
