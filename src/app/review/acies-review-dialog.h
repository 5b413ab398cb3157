#pragma once

#include <adwaita.h>

/* Shows a pasted list or a foreign file beside what it became, and then takes its army. */
#define ACIES_TYPE_REVIEW_DIALOG (acies_review_dialog_get_type ())
G_DECLARE_FINAL_TYPE (AciesReviewDialog, acies_review_dialog, ACIES, REVIEW_DIALOG, AdwWindow)

/* Starts from the clipboard. The army goes to an empty side of the window's battle, or else opens
 * on its own. */
void acies_review_paste (GtkWindow *parent);

/* Whether @path is a typed list or a spreadsheet. */
gboolean acies_path_needs_review (const char *path);

/* The army goes to the side that the window shows if @for_side, or else opens on its own. */
void acies_review_file (GtkWindow *parent, const char *path, gboolean for_side);
