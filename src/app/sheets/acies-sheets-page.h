#pragma once

#include "app/widgets/acies-pane.h"

/* Chooses what to print, and shows it. */
#define ACIES_TYPE_SHEETS_PAGE (acies_sheets_page_get_type ())
G_DECLARE_FINAL_TYPE (AciesSheetsPage, acies_sheets_page, ACIES, SHEETS_PAGE, AciesPane)

/* Both work with the sheets that are chosen, whether or not the page is on screen. */
void acies_sheets_page_print (AciesSheetsPage *self);
void acies_sheets_page_export (AciesSheetsPage *self);
