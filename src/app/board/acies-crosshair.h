#pragma once

#include "app/widgets/acies-pane.h"

/* Provides a pointer that the keyboard moves. It lies over the canvas that is its parent, works
 * that canvas's tool, and says where it is or what is selected, on screen and to screen readers. */
#define ACIES_TYPE_CROSSHAIR (acies_crosshair_get_type ())
G_DECLARE_FINAL_TYPE (AciesCrosshair, acies_crosshair, ACIES, CROSSHAIR, AciesPane)

AciesCrosshair *acies_crosshair_new (GtkWidget *canvas);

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
