#pragma once

#include <gtk/gtk.h>

/* A page's three children: tools, the work, and the verdict. In a narrow window the verdict goes
 * under the tools, so that the work keeps its room and nothing is hidden. F6 takes the focus from
 * one to the next. */
#define ACIES_TYPE_PAGE_COLUMNS (acies_page_columns_get_type ())
G_DECLARE_FINAL_TYPE (AciesPageColumns, acies_page_columns, ACIES, PAGE_COLUMNS, GtkWidget)
