#pragma once

#include "app/widgets/acies-document-host.h"

/* Declares the groups of actions that the main window installs. They know the window only as a host
 * with a workspace. */

/* Opening, saving and closing. Files can be dropped on @area. */
void acies_window_class_add_files (GtkWidgetClass *widget_class);
void acies_window_init_files (AciesDocumentHost *window, GtkWidget *area);

/* Opens a file of any format, through the review if it needs one. */
void acies_open_or_review (AciesDocumentHost *window, const char *path);

/* Starting documents. */
void acies_window_class_add_new (GtkWidgetClass *widget_class);

/* Starting, pasting and importing army lists. */
void acies_window_class_add_lists (GtkWidgetClass *widget_class);

/* The player's data as a whole: backups and corrections. */
void acies_window_class_add_data (GtkWidgetClass *widget_class);

/* Work after a crash, earlier versions, and files that change elsewhere. */
void acies_window_class_add_recovery (GtkWidgetClass *widget_class);
void acies_window_init_recovery (AciesDocumentHost *window);
void acies_ask_about_recovery (AciesDocumentHost *window);

/* Reloads the document if its file has changed, unless it has changes of its own. */
void acies_reload_if_changed (AciesDocumentHost *window);
