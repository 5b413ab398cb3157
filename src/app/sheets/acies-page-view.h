#pragma once

#include <gtk/gtk.h>

#include "render/print/acies-sheets.h"

/* Shows one printed page, as wide as it is allowed to be. */
#define ACIES_TYPE_PAGE_VIEW (acies_page_view_get_type ())
G_DECLARE_FINAL_TYPE (AciesPageView, acies_page_view, ACIES, PAGE_VIEW, GtkWidget)

/* @sheets, which may be NULL, must last until the next call. A page that @shrinks asks for no
 * height to match its width. */
void acies_page_view_show (AciesPageView *self, const AciesSheets *sheets, guint page,
                           gboolean shrinks);

/* Fills @box with the pages of @sheets, which it takes. */
void acies_box_show_sheets (GtkBox *box, AciesSheets *sheets);
