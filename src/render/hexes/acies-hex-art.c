#include "render/hexes/acies-hex-art.h"

#include <math.h>

/* Below this size a hex shows only its colour. */
#define LEAST_SIZE_FOR_PATTERN 7
#define NIGHT 0x23211d

typedef struct
{
  const char *symbol;
  AciesColour wash;
  AciesColour ink;
  const char *solid;
  const char *line;
} Cover;

/* Drawings are on a grid of 100 to a hex. */
static const Cover covers[] = {
  { "wood", 0xcfdcb0, 0x5d7f45, "O-20-4 13O4-18 12O22 2 12O-2 20 13" },
  { "brush", 0xe3e3b4, 0x7d8446, NULL,
    "M-24-2L-24-14M-30-2L-35-10M-18-2L-13-10M16-8L16-20M10-8L5-16M22-8L27-16M0 26L0 14M-6 26L-11 18M6 26L11 18" },
  { "marsh", 0xd3e3d2, 0x4b8478, NULL,
    "M-34 0L-6 0M-20 0L-20-14M-26 0L-30-9M-14 0L-10-9M2 22L30 22M16 22L16 8M10 22L6 13M22 22L26 13M8-12L28-12M-26 20L-12 20" },
  { "gentle-hill", 0xe6cf9c, 0x9b7537, NULL, "M-34 16C-22-18-6-18 6 16M-2-2C8-16 22-12 34 16" },
  { "village", 0xe9d6bf, 0x96503a,
    "M-28-14L-8-14L-8 0L-28 0ZM4-22L22-22L22-6L4-6ZM-10 10L14 10L14 24L-10 24ZM20 2L32 2L32 16L20 16Z" },
  { "stronghold", 0xd9d0c2, 0x5a5147,
    "M-28 22L-28-18L-18-18L-18-8L-6-8L-6-18L6-18L6-8L18-8L18-18L28-18L28 22L7 22L7 6L-7 6L-7 22Z" },
  { "tower", 0xd9d0c2, 0x5a5147,
    "M-13 26L-11-8L-17-12L-17-26L-9-26L-9-19L-4-19L-4-26L4-26L4-19L9-19L9-26L17-26L17-12L11-8L13 26Z" },
  { "temple", 0xefe0cf, 0x8a5a2b,
    "M0-26L30-10L-30-10ZM-24-6L-17-6L-17 18L-24 18ZM-4-6L4-6L4 18L-4 18ZM17-6L24-6L24 18L17 18ZM-30 20L30 20L30 26L-30 26Z" },
  { "palace", 0xead3d6, 0x853b4c,
    "M-30 24L-30-2L-16-2C-16-16-6-18 0-28C6-18 16-16 16-2L30-2L30 24L6 24L6 8L-6 8L-6 24Z" },
  { "paved", 0xe4dfd4, 0x938b7c, NULL,
    "M-30-6L30-6M-30 10L30 10M-14-6L-14 10M14-6L14 10M0-20L0-6M0 10L0 24" },
  { "square", 0xe4dfd4, 0x938b7c, "O0 2 5", "M-22-18L22-18L22 22L-22 22Z" },
  { "river", 0x9cc6dd, 0x3f7aa0, NULL,
    "M-28-6C-18 2-8 2 0-6C8 2 18 2 28-6M-20 14C-12 20-6 20 0 14C6 20 12 20 20 14" },
  { "stream", 0xdcebe8, 0x3f7aa0, NULL,
    "M-34 4C-22-12-12-10-2 2C8 14 20 14 34-2M-34 12C-22-4-12-2-2 10C8 22 20 22 34 6" },
  { "ford", 0xb9d8e4, 0x8a7448, "O-26 8 6O-9 0 6O9 8 6O26 0 6O-8 18 4O10-10 4" },
  { "bridge", 0x9cc6dd, 0x6d5231, "M-36-8L36-8L36 20L22 20C18 2-18 2-22 20L-36 20Z" },
  { NULL, 0xe2ddd0, 0x7a7468, "O-16 10 4O16 10 4O0-12 4" },
};

/* Widths and dashes are in hexes. The core is drawn over the casing. */
typedef struct
{
  const char *symbol;
  AciesColour casing;
  AciesColour core;
  double width;
  double core_width;
  double dash;
} Band;

static const Band bands[] = {
  { "river", 0x3f7aa0, 0x9cc6dd, 0.27, 0.2 },
  { "ford", 0x9cc6dd, 0x8a7448, 0.27, 0.13, 0.19 },
  { "stream", 0x4f8fb8, 0, 0.09 },
  { "moat", 0x44413c, 0x7fb2cf, 0.24, 0.13 },
  { "ditch", 0x8a6a3b, 0xe6cf9c, 0.19, 0.07 },
  { "wall", 0x4a453e, 0, 0.13 },
  { "city-wall", 0x3b3731, 0xcfc7b8, 0.24, 0.1, 0.19 },
  { "gate", 0x4a453e, 0xe0a83c, 0.26, 0.16 },
  { "thorns", 0x9fb06e, 0x3f5426, 0.16, 0.1, 0.14 },
  { "wagons", 0x6d5231, 0xe9d6bf, 0.2, 0.1, 0.28 },
  { "road", 0x8d744e, 0xf3e6c6, 0.16, 0.1 },
  { NULL, 0x7a7468, 0xe2ddd0, 0.12, 0.06, 0.14 },
};

static AciesColour
shade (AciesColour colour, double part, gboolean dark)
{
  return dark ? acies_colour_mix (colour, NIGHT, part) : colour;
}

AciesColour
acies_hex_art_get_ground (guint height, gboolean dark)
{
  return acies_colour_mix (acies_ground_colour (dark), dark ? 0x9a7a44 : 0xb9873f,
                           1 - pow (0.78, height));
}

void
acies_hex_art_cover (cairo_t *cr, const char *symbol, const GArray *centres, double size,
                     gboolean dark)
{
  const Cover *cover = covers;

  while (cover->symbol != NULL && g_strcmp0 (cover->symbol, symbol) != 0)
    cover++;

  AciesColour ink = dark ? acies_colour_mix (cover->ink, cover->wash, 0.55) : cover->ink;
  acies_ink_fill (cr, dark ? acies_colour_mix (cover->ink, NIGHT, 0.5) : cover->wash);
  for (int line = FALSE; line <= TRUE && size >= LEAST_SIZE_FOR_PATTERN; line++)
    {
      const char *drawing = line ? cover->line : cover->solid;

      for (guint i = 0; drawing != NULL && i < centres->len; i++)
        {
          acies_ink_trace (cr, drawing, acies_path_at (centres, i).x,
                           acies_path_at (centres, i).y + size * 0.05, size);
          if (line)
            acies_ink_stroke (cr, ink, size * 0.035);
          else
            acies_ink_fill (cr, ink);
        }
    }
}

void
acies_hex_art_stroke (cairo_t *cr, const char *symbol, double size, gboolean dark)
{
  const Band *band = bands;

  while (band->symbol != NULL && g_strcmp0 (band->symbol, symbol) != 0)
    band++;
  cairo_save (cr);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  acies_ink_set (cr, dark ? acies_colour_mix (band->casing, 0xb3ab9b, 0.35) : band->casing, 1);
  cairo_set_line_width (cr, band->width * size);
  cairo_stroke_preserve (cr);
  cairo_set_dash (cr, (double[]){ 0, band->dash * size }, band->dash > 0 ? 2 : 0, 0);
  if (band->core_width > 0)
    acies_ink_stroke (cr, shade (band->core, 0.45, dark), band->core_width * size);
  cairo_new_path (cr);
  cairo_restore (cr);
}

#define HEXAGON "M-58 0L-29-50L29-50L58 0L29 50L-29 50Z"

void
acies_paint_hex_swatch (cairo_t *cr, AciesHexPaint hex_paint, double width, double height,
                        gboolean dark)
{
  double size = MIN (width / 1.2, height - 1);
  g_autoptr (GArray) centre = acies_path_new ();
  guint side = (hex_paint.value & (ACIES_HEX_ZONE | ACIES_HEX_RETREAT)) == 0;
  AciesColour ground = acies_hex_art_get_ground (
      hex_paint.kind == ACIES_HEX_PAINT_HEIGHT ? hex_paint.value : 0, dark);

  acies_path_add (centre, width / 2, height / 2);
  acies_ink_trace (cr, HEXAGON, width / 2, height / 2, size);
  if (hex_paint.kind == ACIES_HEX_PAINT_TERRAIN && !acies_entry_flag (hex_paint.terrain, "usual"))
    acies_hex_art_cover (cr, acies_entry_text (hex_paint.terrain, "symbol"), centre, size, dark);
  else
    acies_ink_fill (cr,
                    hex_paint.kind == ACIES_HEX_PAINT_MARK && hex_paint.value < ACIES_HEX_RETREAT
                        ? acies_colour_mix (ground, acies_side_colour (side, dark), 0.25)
                        : ground);
  acies_ink_trace (cr, HEXAGON, width / 2, height / 2, size);
  acies_ink_stroke (cr, 0x9a9282, 0.6);
  if (hex_paint.kind == ACIES_HEX_PAINT_SIDE || hex_paint.kind == ACIES_HEX_PAINT_ROAD)
    {
      acies_ink_trace (cr,
                       hex_paint.kind == ACIES_HEX_PAINT_SIDE ? "M-50 0L-25-38L25-38L50 0"
                                                              : "M-44 24L0 0L44-24",
                       width / 2, height / 2, size);
      acies_hex_art_stroke (cr, acies_entry_text (hex_paint.terrain, "symbol"), size, dark);
    }
  else if (hex_paint.kind == ACIES_HEX_PAINT_MARK && hex_paint.value >= ACIES_HEX_RETREAT)
    {
      acies_ink_trace (cr, ACIES_RETREAT_SIGN, width / 2, height / 2, size);
      acies_ink_stroke (cr, acies_side_colour (side, dark), size * 0.08);
    }
}
