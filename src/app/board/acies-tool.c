#include "app/board/acies-tool.h"

/* In pixels. */
#define PICK_REACH 4
#define EDGE_REACH 6
#define KNOB_RADIUS 4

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
acies_tool_trace_line (const AciesToolContext *context, cairo_t *cr, const GArray *path)
{
  cairo_new_sub_path (cr);
  for (guint i = 0; i < path->len; i++)
    {
      AciesPoint point = acies_view_to_surface (&context->view, acies_path_at (path, i));

      cairo_line_to (cr, point.x, point.y);
    }
}

void
acies_tool_trace (const AciesToolContext *context, cairo_t *cr, const GArray *outline)
{
  acies_tool_trace_line (context, cr, outline);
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

void
acies_tool_paint_knob (const AciesToolContext *context, cairo_t *cr, AciesPoint point)
{
  AciesPoint at = acies_view_to_surface (&context->view, point);

  cairo_new_path (cr);
  cairo_arc (cr, at.x, at.y, KNOB_RADIUS, 0, 2 * G_PI);
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_fill_preserve (cr);
  acies_tool_stroke (context, cr);
}

void
acies_tool_paint_line (const AciesToolContext *context, cairo_t *cr, AciesPoint from, AciesPoint to)
{
  g_autoptr (GArray) line =
      g_array_append_vals (acies_path_new (), ((AciesPoint[]){ from, to }), 2);

  acies_tool_trace_line (context, cr, line);
  acies_tool_stroke (context, cr);
  acies_tool_paint_knob (context, cr, from);
  acies_tool_paint_knob (context, cr, to);
}

const char *
acies_tool_aim (AciesTool *self, const AciesToolContext *context)
{
  return "crosshair";
}

AciesLengthUnits
acies_tool_get_length_units (const AciesToolContext *context)
{
  return acies_length_units_of_board (acies_workspace_get_game (context->workspace),
                                      acies_workspace_get_battle (context->workspace)->board);
}

static double
keep_within (double at, double length, double reach)
{
  return at < reach ? 0 : at > length - reach ? length : at;
}

AciesPoint
acies_tool_get_point (const AciesToolContext *context)
{
  const AciesBoard *board = acies_workspace_get_battle (context->workspace)->board;
  double reach = EDGE_REACH / context->view.scale;
  AciesPoint point = context->snap ? acies_length_units_snap (acies_tool_get_length_units (context),
                                                              context->point)
                                   : context->point;

  return (AciesPoint){ keep_within (point.x, board->width, reach),
                       keep_within (point.y, board->depth, reach) };
}

GArray *
acies_tool_list_things (const AciesToolContext *context, gboolean selected)
{
  return acies_things_list (acies_workspace_get_game (context->workspace),
                            acies_workspace_get_battle (context->workspace), context->layer,
                            selected ? acies_workspace_get_selection (context->workspace) : NULL);
}

AciesId
acies_tool_pick (const AciesToolContext *context)
{
  g_autoptr (GArray) things = acies_tool_list_things (context, FALSE);

  return acies_things_find (things, context->point, PICK_REACH / context->view.scale);
}

void
acies_tool_switch (const AciesToolContext *context, const char *name)
{
  gtk_widget_activate_action (context->canvas, "board.tool", "s", name);
}
