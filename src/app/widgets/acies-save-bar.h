#pragma once

#include <gtk/gtk.h>

/* Watches a window's file that is saved at each change. It shows only while the last change is not
 * saved, because writing failed or would replace what something else has written. */
#define ACIES_TYPE_SAVE_BAR (acies_save_bar_get_type ())
G_DECLARE_FINAL_TYPE (AciesSaveBar, acies_save_bar, ACIES, SAVE_BAR, GtkBox)

/* Each is called with the window that the bar is in. */
typedef gboolean (*AciesSaveFunc) (gpointer window, GError **error);
typedef void (*AciesReloadFunc) (gpointer window);

/* @reload is called when the window gets the focus, if the file has changed and nothing would be
 * lost, and when an earlier version is put back by the action "file.versions", which this adds. */
void acies_save_bar_attach (AciesSaveBar *self, AciesSaveFunc save, AciesReloadFunc reload);

/* Call this just before reading @path. */
void acies_save_bar_watch (AciesSaveBar *self, const char *path);

void acies_save_bar_save (AciesSaveBar *self);

/* Whether the window must stay open. It does so once, to warn of what would be lost. */
gboolean acies_save_bar_holds_back (AciesSaveBar *self);
