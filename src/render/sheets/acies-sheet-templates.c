#include <glib/gi18n.h>

#include "render/map/acies-terrain-art.h"
#include "render/print/acies-tiles.h"
#include "setup/terrain/acies-ground.h"
#include "setup/terrain/acies-piece-measurements.h"

#define BORDER 4.0

static void
draw_template (cairo_t *cr, const AciesDrawing *drawing)
{
  const AciesPatch *patch = drawing->subject;
  double unit = acies_press_get_unit (drawing->context);
  g_autoptr (GPtrArray) patches = g_ptr_array_new ();

  g_ptr_array_add (patches, (gpointer) patch);
  cairo_translate (cr, BORDER, BORDER);
  cairo_scale (cr, unit, unit);
  cairo_save (cr);
  acies_patch_trace (cr, patch, 1);
  cairo_clip (cr);
  acies_terrain_art_paint (cr, patches,
                           acies_box_inset (acies_path_get_bounds (patch->outline), -1), FALSE);
  cairo_restore (cr);
  acies_patch_trace (cr, patch, 1);
  acies_ink_stroke (cr, ACIES_INK, 0.5 / unit);
}

/* A piece is turned square to the paper, where it takes the fewest tiles. */
static void
add_template (const AciesPress *press, const AciesLay *lay, const AciesEntry *terrain)
{
  g_autoptr (GArray) outline = g_array_copy (lay->piece->outline);
  double unit = acies_press_get_unit (press);
  /* Translators: as in "Template 3: Wood, 24 × 16 cm". */
  g_autofree char *title = g_strdup_printf (_ ("Template %u: %s, %.1f × %.1f cm"), lay->number,
                                            terrain->name, lay->frame.length * press->centimetres,
                                            lay->frame.width * press->centimetres);

  acies_path_move (outline, (AciesMotion){ .scale = 1, .degrees = -lay->frame.turn });

  AciesBox box = acies_path_get_bounds (outline);
  acies_path_move (outline, (AciesMotion){ .scale = 1, .shift = { -box.x0, -box.y0 } });

  AciesPatch *patch =
      acies_patch_new (acies_entry_text (terrain, "symbol"), outline, NULL, box.y1 - box.y0);
  patch->seed = lay->piece->id;
  acies_press_keep (press, patch, (GDestroyNotify) acies_patch_free);
  acies_press_add_tiles (press, title,
                         (AciesDrawing){ draw_template, (box.x1 - box.x0) * unit + 2 * BORDER,
                                         (box.y1 - box.y0) * unit + 2 * BORDER, patch, press });
}

void
acies_press_add_templates (const AciesPress *press, const AciesBattle *battle)
{
  g_autoptr (GArray) lays = acies_board_measure (battle->board);

  for (guint i = 0; i < lays->len; i++)
    {
      const AciesLay *lay = &g_array_index (lays, AciesLay, i);
      const AciesEntry *terrain =
          acies_game_find (press->game, ACIES_KIND_TERRAIN, lay->piece->kind);

      if (terrain != NULL && acies_terrain_is_area (terrain) && lay->frame.width > 0)
        add_template (press, lay, terrain);
    }
}
