#pragma once

#include "render/layout/acies-ink.h"
#include "render/map/acies-painter.h"
#include "setup/deploy/acies-bases.h"

/* Paints a map of hexes and its counters. The calls in acies-painter.h lead here. */

/* See AciesBoardPainter for these three. */
void acies_paint_map_ground (cairo_t *cr, const AciesScene *scene);
void acies_paint_map_ranges (cairo_t *cr, const AciesScene *scene, const GArray *ids);
void acies_paint_map_moves (cairo_t *cr, const AciesScene *scene, const GArray *ids);

/* The ground, without labels or anything outside the map. */
void acies_paint_hex_ground (cairo_t *cr, const AciesScene *scene);
/* The names of columns and rows, and the compass. */
void acies_paint_hex_frame (cairo_t *cr, const AciesScene *scene);
void acies_paint_counters (cairo_t *cr, const AciesScene *scene, const GPtrArray *bases);
/* A counter as it is cut out, with its top left corner at the origin. */
void acies_paint_counter_face (cairo_t *cr, const AciesGame *game, const AciesBase *base,
                               double size);

/* Tints and outlines the hexes that have a cost (see acies_hexes_spread()). With @inverse, it dims
 * the others. */
void acies_paint_hex_area (cairo_t *cr, const AciesScene *scene, const double *costs,
                           AciesColour colour, gboolean inverse);

/* Centres a few letters on a point, far faster than a layout, and no wider than @room. */
void acies_paint_letters (cairo_t *cr, const char *text, AciesPoint at, double size, double room,
                          gboolean bold);
