#include "render/map/acies-paint-plan.h"

#include <math.h>

#include "setup/battle/acies-length-units.h"
#include "setup/terrain/acies-piece-measurements.h"

#define MEASURE_INK 0x8c1d18

/* Returns: (transfer full) (element-type AciesOffset): those that have a length. */
static GArray *
list_offsets (const AciesBoard *board)
{
  g_autoptr (GArray) measured_pieces = acies_board_measure (board);
  GArray *offsets = g_array_new (FALSE, FALSE, sizeof (AciesOffset));

  for (guint i = 0; i < measured_pieces->len; i++)
    {
      const GArray *fixes = g_array_index (measured_pieces, AciesPieceMeasurements, i).fixes;

      for (guint j = 0; j < fixes->len; j++)
        {
          const AciesEdgeOffsets *fix = &g_array_index (fixes, AciesEdgeOffsets, j);

          /* Lines to every bend of a river would hide the map. */
          if (j > 0 && j + 1 < fixes->len)
            continue;
          if (fix->across.distance > 0)
            g_array_append_val (offsets, fix->across);
          if (fix->along.distance > 0)
            g_array_append_val (offsets, fix->along);
        }
    }
  return offsets;
}

void
acies_paint_offsets (cairo_t *cr, const AciesScene *scene)
{
  g_autoptr (GArray) offsets = list_offsets (scene->battle->board);

  for (guint i = 0; i < offsets->len; i++)
    {
      AciesPoint from =
          acies_view_to_surface (&scene->view, g_array_index (offsets, AciesOffset, i).from);
      AciesPoint to =
          acies_view_to_surface (&scene->view, g_array_index (offsets, AciesOffset, i).to);

      cairo_move_to (cr, from.x, from.y);
      cairo_line_to (cr, to.x, to.y);
      acies_ink_stroke (cr, MEASURE_INK, 0.8);
      acies_ink_trace (cr, "O0 0 50", from.x, from.y, 4.5);
      acies_ink_trace (cr, "O0 0 50", to.x, to.y, 3);
      acies_ink_fill (cr, MEASURE_INK);
    }
}

void
acies_label_offsets (cairo_t *cr, const AciesScene *scene, AciesLabels *labels)
{
  static const double stops[] = { 0.5, 0.3, 0.7, 0.15, 0.85 };
  g_autoptr (GArray) offsets = list_offsets (scene->battle->board);
  AciesLengthUnits length_units = acies_length_units_of_board (scene->game, scene->battle->board);

  for (guint i = 0; i < offsets->len; i++)
    {
      const AciesOffset *offset = &g_array_index (offsets, AciesOffset, i);
      AciesPoint from = acies_view_to_surface (&scene->view, offset->from);
      AciesPoint to = acies_view_to_surface (&scene->view, offset->to);
      g_autofree char *markup = g_strdup_printf (
          "<b>%g</b>", acies_length_units_show_roughly (length_units, offset->distance));
      g_autoptr (PangoLayout) text = acies_text_new (ACIES_FACE_SANS, 11, markup);
      g_autoptr (GArray) places = acies_path_new ();

      for (gsize j = 0; j < G_N_ELEMENTS (stops); j++)
        acies_path_add (places, from.x + (to.x - from.x) * stops[j],
                        from.y + (to.y - from.y) * stops[j]);
      acies_labels_paint (labels, cr, text, places, MEASURE_INK, acies_ground_colour (FALSE));
    }
}
