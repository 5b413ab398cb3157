#pragma once

#include <gtk/gtk.h>

#include "render/print/acies-sheets.h"

/* Shows sheets a page at a time. */
#define ACIES_TYPE_PREVIEW (acies_preview_get_type ())
G_DECLARE_FINAL_TYPE (AciesPreview, acies_preview, ACIES, PREVIEW, GtkBox)

/* Takes @sheets, which are only begun, and lays out the rest between frames. Then it turns to
 * @sheet, or for zero stays on the sheet that it was showing. */
void acies_preview_show (AciesPreview *self, AciesSheets *sheets, AciesSheetFlags sheet);

/* Shows nothing until the next sheets are ready. */
void acies_preview_blank (AciesPreview *self);
