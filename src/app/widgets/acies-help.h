#pragma once

#include <gtk/gtk.h>

/* Opens the manual from the window. */

/* Opens the manual at the page whose id is @topic, over the window of @parent. */
void acies_show_help (gpointer parent, const char *topic);

/* Makes F1 do that in a window of this class. */
void acies_widget_class_add_help (GtkWidgetClass *widget_class, const char *topic);
