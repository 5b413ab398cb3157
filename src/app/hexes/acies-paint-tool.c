#include "app/hexes/acies-hex-tools.h"
#include "setup/hexes/acies-hex-ground.h"

#include <glib/gi18n.h>

G_DECLARE_FINAL_TYPE (AciesPaintTool, acies_paint_tool, ACIES, PAINT_TOOL, AciesTool)

struct _AciesPaintTool
{
  AciesTool parent_instance;
  AciesPaintWay way;
  AciesHexPaintFunc get_paint;
  gpointer data;
  AciesPoint from;
  gboolean dragged;
  AciesHexMap *origin; /* At the press, so that a line or box can shrink again. */
};

G_DEFINE_FINAL_TYPE (AciesPaintTool, acies_paint_tool, ACIES_TYPE_TOOL)

static void
apply (AciesPaintTool *self, const AciesToolContext *context)
{
  AciesHexPaint hex_paint = self->get_paint (self->data);
  AciesBoard *board = acies_workspace_edit (context->workspace)->battle->board;

  if (self->way != ACIES_PAINT_WAY_BRUSH)
    {
      acies_hex_map_unref (board->hexes);
      board->hexes = acies_hex_map_ref (self->origin);
    }

  AciesHexMap *map = acies_board_edit_hexes (board);

  if (self->way == ACIES_PAINT_WAY_FILL)
    acies_hexes_fill (map, hex_paint, self->from);
  else if (self->way == ACIES_PAINT_WAY_BOX)
    acies_hexes_paint_box (map, hex_paint, self->from, context->point);
  else
    acies_hexes_paint_line (map, hex_paint, self->from, context->point);
  if (self->way == ACIES_PAINT_WAY_BRUSH)
    self->from = context->point;
  acies_workspace_commit_gesture (context->workspace,
                                  hex_paint.erasing ? _ ("Erase") : _ ("Paint"));
}

static void
acies_paint_tool_press (AciesTool *tool, const AciesToolContext *context)
{
  AciesPaintTool *self = ACIES_PAINT_TOOL (tool);

  g_clear_pointer (&self->origin, acies_hex_map_unref);
  self->origin = acies_hex_map_ref (acies_workspace_get_battle (context->workspace)->board->hexes);
  self->from = context->point;
}

static void
acies_paint_tool_drag (AciesTool *tool, const AciesToolContext *context)
{
  AciesPaintTool *self = ACIES_PAINT_TOOL (tool);

  self->dragged = TRUE;
  if (self->origin != NULL)
    apply (self, context);
}

/* A click paints when it ends, since a drag along a hexside must not paint the side nearest its
 * start. */
static void
acies_paint_tool_release (AciesTool *tool, const AciesToolContext *context)
{
  AciesPaintTool *self = ACIES_PAINT_TOOL (tool);

  self->from = self->dragged ? self->from : context->point;
  if (self->origin != NULL && !self->dragged)
    apply (self, context);
  self->dragged = FALSE;
  g_clear_pointer (&self->origin, acies_hex_map_unref);
}

static const char *
acies_paint_tool_hover (AciesTool *tool, const AciesToolContext *context)
{
  const AciesHexMap *map = acies_workspace_get_battle (context->workspace)->board->hexes;
  AciesHex hex = acies_hex_at (&map->layout, context->point);

  if (!acies_hex_is_on (&map->layout, hex))
    return NULL;

  const AciesEntry *terrain =
      acies_hex_get_terrain (acies_workspace_get_game (context->workspace), map, hex);
  g_autofree char *name = acies_hex_dup_name (&map->layout, hex);
  /* Translators: a hex's name, its terrain and its height. */
  g_autofree char *hint =
      g_strdup_printf (_ ("%s · %s · level %u"), name, terrain != NULL ? terrain->name : "?",
                       acies_hex_map_get (map, hex)->height);

  g_object_set (context->canvas, "hint", hint, NULL);
  return "crosshair";
}

static void
acies_paint_tool_paint (AciesTool *tool, const AciesToolContext *context, cairo_t *cr)
{
  const AciesPaintTool *self = ACIES_PAINT_TOOL (tool);
  const AciesHexLayout *layout =
      &acies_workspace_get_battle (context->workspace)->board->hexes->layout;
  AciesHex hex = acies_hex_at (layout, context->point);
  g_autoptr (GArray) outline = acies_path_new ();

  if (!acies_hex_is_on (layout, hex))
    return;
  for (int i = 0; i < ACIES_N_DIRECTIONS; i++)
    {
      AciesPoint corner = acies_hex_get_corner (layout, hex, i);

      g_array_append_val (outline, corner);
    }
  acies_tool_trace (context, cr, outline);
  acies_tool_stroke (context, cr);
  if (self->get_paint (self->data).kind != ACIES_HEX_PAINT_SIDE || self->dragged)
    return;

  /* The side that a click would take. */
  guint side = (guint) acies_hexes_get_direction (
      layout, acies_point_bearing (acies_hex_get_centre (layout, hex), context->point));
  acies_tool_paint_line (context, cr, acies_path_at (outline, side),
                         acies_path_at (outline, (side + 1) % ACIES_N_DIRECTIONS));
}

static void
acies_paint_tool_finalize (GObject *object)
{
  g_clear_pointer (&ACIES_PAINT_TOOL (object)->origin, acies_hex_map_unref);
  G_OBJECT_CLASS (acies_paint_tool_parent_class)->finalize (object);
}

static void
acies_paint_tool_class_init (AciesPaintToolClass *klass)
{
  AciesToolClass *tool_class = ACIES_TOOL_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = acies_paint_tool_finalize;
  tool_class->press = acies_paint_tool_press;
  tool_class->drag = acies_paint_tool_drag;
  tool_class->release = acies_paint_tool_release;
  tool_class->hover = acies_paint_tool_hover;
  tool_class->paint = acies_paint_tool_paint;
}

static void
acies_paint_tool_init (AciesPaintTool *self)
{
}

AciesTool *
acies_paint_tool_new (AciesPaintWay way, AciesHexPaintFunc get_paint, gpointer data)
{
  AciesPaintTool *self = g_object_new (acies_paint_tool_get_type (), NULL);

  self->way = way;
  self->get_paint = get_paint;
  self->data = data;
  return ACIES_TOOL (self);
}
