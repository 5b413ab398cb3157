#pragma once

#include "app/board/acies-tool.h"
#include "app/widgets/acies-pane.h"

/* Provides a pointer that the keyboard moves. It lies over the canvas that is its parent, works
 * that canvas's tool, and says where it is or what is selected, on screen and to screen readers. */
#define ACIES_TYPE_CROSSHAIR (acies_crosshair_get_type ())
G_DECLARE_FINAL_TYPE (AciesCrosshair, acies_crosshair, ACIES, CROSSHAIR, AciesPane)

/* What a mouse can do, for the crosshair to do in its place. */
typedef enum
{
  ACIES_POINTER_ACTION_HOVER,
  ACIES_POINTER_ACTION_PRESS,
  ACIES_POINTER_ACTION_DRAG,
  ACIES_POINTER_ACTION_RELEASE,
  ACIES_POINTER_ACTION_ACTIVATE
} AciesPointerAction;

/* What the crosshair asks of the canvas under it. */
typedef struct
{
  void (*act) (gpointer canvas, AciesPointerAction action);
  gboolean (*tool_has_hold) (gpointer canvas);

  /* Pans just far enough to bring @point into view. */
  void (*scroll_to) (gpointer canvas, AciesPoint point);

  /* The point of the table that is in the middle of the view. */
  AciesPoint (*get_centre) (gpointer canvas);

  /* What its tool is given, which has the layer and the view. */
  AciesToolContext (*get_context) (gpointer canvas);
} AciesCrosshairFuncs;

/* @funcs must outlive it. */
AciesCrosshair *acies_crosshair_new (GtkWidget *canvas, const AciesCrosshairFuncs *funcs);

/* Returns: whether it has used @key. */
gboolean acies_crosshair_take_key (AciesCrosshair *self, guint key, GdkModifierType modifiers);

/* Returns: whether it is shown. If so, @point is set to its place on the table. */
gboolean acies_crosshair_get_point (AciesCrosshair *self, AciesPoint *point);

/* Shows it at @point. */
void acies_crosshair_aim (AciesCrosshair *self, AciesPoint point);

/* For when the canvas has another tool. */
void acies_crosshair_reset (AciesCrosshair *self);

/* For when the mouse takes over. */
void acies_crosshair_put_away (AciesCrosshair *self);
