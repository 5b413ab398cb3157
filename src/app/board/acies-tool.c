#include "app/board/acies-tool.h"

G_DEFINE_ABSTRACT_TYPE (AciesTool, acies_tool, G_TYPE_OBJECT)

static void
acies_tool_class_init (AciesToolClass *klass)
{
}

static void
acies_tool_init (AciesTool *self)
{
}

void
acies_tool_trace (const AciesToolContext *context, cairo_t *cr, const GArray *outline)
{
  cairo_new_sub_path (cr);
  for (guint i = 0; i < outline->len; i++)
    {
      AciesPoint point = acies_view_to_surface (&context->view, acies_path_at (outline, i));

      cairo_line_to (cr, point.x, point.y);
    }
  cairo_close_path (cr);
}

void
acies_tool_stroke (const AciesToolContext *context, cairo_t *cr)
{
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_source_rgba (cr, 1, 1, 1, 0.85);
  cairo_set_line_width (cr, 4);
  cairo_stroke_preserve (cr);
  gdk_cairo_set_source_rgba (cr, &context->accent);
  cairo_set_line_width (cr, 2);
  cairo_stroke (cr);
}
