#pragma once

#include <adwaita.h>

/* Takes a typed or pasted list, starting from the clipboard, and says what it makes of it. The army
 * goes to the empty side that the window shows, or else opens on its own. */
#define ACIES_TYPE_PASTE_DIALOG (acies_paste_dialog_get_type ())
G_DECLARE_FINAL_TYPE (AciesPasteDialog, acies_paste_dialog, ACIES, PASTE_DIALOG, AdwWindow)

void acies_paste_dialog_present (GtkWindow *parent);
