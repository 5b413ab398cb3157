#pragma once

#include "render/layout/acies-ink.h"
#include "setup/hexes/acies-hex-paint.h"

/* Draws the terrain of hexes. Lengths are the surface's. */

/* Fills the current path, which is @centres' hexes (AciesPoint) of @size, with @symbol's pattern.
 */
void acies_hex_art_cover (cairo_t *cr, const char *symbol, const GArray *centres, double size,
                          gboolean dark);
/* Strokes the current path, which is sides of hexes or a road, in @symbol's way. */
void acies_hex_art_stroke (cairo_t *cr, const char *symbol, double size, gboolean dark);
/* Of ground without terrain, at @height. */
AciesColour acies_hex_art_get_ground (guint height, gboolean dark);

/* For acies_ink_trace(): it points down. */
#define ACIES_RETREAT_SIGN "M-20-8L0 10L20-8M-20 10L0 28L20 10"

/* A sample of @hex_paint, for palettes and legends. */
void acies_paint_hex_swatch (cairo_t *cr, AciesHexPaint hex_paint, double width, double height,
                             gboolean dark);
