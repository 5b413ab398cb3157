#include <glib/gi18n.h>
#include <math.h>

#include "app/board/acies-tools.h"
#include "model/acies-curve.h"
#include "setup/acies-groups.h"

/* While snapping, a line this many degrees from square to the table is made so. */
#define SQUARE_WITHIN 6

G_DECLARE_FINAL_TYPE (AciesLineTool, acies_line_tool, ACIES, LINE_TOOL, AciesTool)

struct _AciesLineTool
{
  AciesTool parent_instance;

  AciesId command;
  AciesPoint from;
  AciesPoint to;
  gboolean dragged;
};

G_DEFINE_FINAL_TYPE (AciesLineTool, acies_line_tool, ACIES_TYPE_TOOL)

static void
acies_line_tool_press (AciesTool *tool, const AciesToolContext *context)
{
  ACIES_LINE_TOOL (tool)->from = acies_tool_get_point (context);
}

static void
acies_line_tool_drag (AciesTool *tool, const AciesToolContext *context)
{
  AciesLineTool *self = ACIES_LINE_TOOL (tool);
  AciesPoint to = acies_tool_get_point (context);
  double bearing = acies_point_bearing (self->from, to);

  if (context->snap && fabs (remainder (bearing, 90)) <= SQUARE_WITHIN)
    bearing -= remainder (bearing, 90);
  self->to = acies_point_advance (self->from, bearing, acies_point_distance (self->from, to));
  self->dragged = TRUE;
  acies_group_lay_out (acies_workspace_get_game (context->workspace),
                       acies_workspace_edit (context->workspace)->battle, self->command, self->from,
                       self->to);
  acies_workspace_commit_gesture (context->workspace, _ ("Lay Out"));
}

static void
acies_line_tool_release (AciesTool *tool, const AciesToolContext *context)
{
  AciesLineTool *self = ACIES_LINE_TOOL (tool);

  if (!self->dragged)
    return;

  g_autoptr (GPtrArray) bases = acies_bases_list (acies_workspace_get_game (context->workspace),
                                                  acies_workspace_get_battle (context->workspace));
  g_autoptr (GArray) ids = g_array_new (FALSE, FALSE, sizeof (AciesId));
  for (guint i = 0; i < bases->len; i++)
    {
      const AciesBase *base = bases->pdata[i];

      if (base->command != NULL && base->command->id == self->command)
        g_array_append_val (ids, base->placement->id);
    }
  acies_workspace_set_selection (context->workspace, (AciesId *) ids->data, ids->len);
  acies_tool_switch (context, "select");
}

static void
acies_line_tool_paint (AciesTool *tool, const AciesToolContext *context, cairo_t *cr)
{
  AciesLineTool *self = ACIES_LINE_TOOL (tool);

  if (self->dragged)
    acies_tool_paint_line (context, cr, self->from, self->to);
}

static void
acies_line_tool_class_init (AciesLineToolClass *klass)
{
  AciesToolClass *tool_class = ACIES_TOOL_CLASS (klass);

  tool_class->press = acies_line_tool_press;
  tool_class->drag = acies_line_tool_drag;
  tool_class->release = acies_line_tool_release;
  tool_class->hover = acies_tool_aim;
  tool_class->paint = acies_line_tool_paint;
}

static void
acies_line_tool_init (AciesLineTool *self)
{
}

AciesTool *
acies_line_tool_new (AciesId id)
{
  AciesLineTool *self = g_object_new (acies_line_tool_get_type (), NULL);

  self->command = id;
  return ACIES_TOOL (self);
}
