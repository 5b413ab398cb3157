#pragma once

#include <gtk/gtk.h>

#include "render/acies-sheets.h"

/* Shows sheets a page at a time. */
#define ACIES_TYPE_PREVIEW (acies_preview_get_type ())
G_DECLARE_FINAL_TYPE (AciesPreview, acies_preview, ACIES, PREVIEW, GtkBox)

/* Takes @sheets. It turns to @sheet, or for zero stays on the sheet that it was showing. */
void acies_preview_show (AciesPreview *self, AciesSheets *sheets, AciesSheetFlags sheet);
