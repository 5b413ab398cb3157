#pragma once

#include "app/widgets/acies-pane.h"

/* Declares the helpers that the parts of the list editor share. The header is the list's page,
 * whose id is zero. */

/* The item that is selected in @list, which is the workspace's or its draft; or else the page. */
AciesItem *acies_list_get_selected (const AciesList *list, AciesWorkspace *workspace);

/* The one profile of @item, if that is a line and the profile says no more than its troops and
 * price. The editor shows the two as one thing. */
AciesItem *acies_line_get_sole_profile (const AciesItem *item);

/* The item that is shown for @item: itself, or the line of a sole profile. */
AciesItem *acies_item_get_shown (const AciesItem *item);

/* Adds a typed row after the selected item, and selects it. Returns FALSE, and @widget's window
 * says why, if it is not understood. */
gboolean acies_list_editor_add_row (gpointer widget, const char *text);

/* The "list.*" actions that change the page. */
void acies_list_editor_class_add_actions (GtkWidgetClass *widget_class);
void acies_list_editor_enable_actions (GtkWidget *widget, AciesWorkspace *workspace);
