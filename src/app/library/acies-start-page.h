#pragma once

#include <adwaita.h>

/* Shows the ways to begin and the library, in a window that has no document. */
#define ACIES_TYPE_START_PAGE (acies_start_page_get_type ())
G_DECLARE_FINAL_TYPE (AciesStartPage, acies_start_page, ACIES, START_PAGE, AdwBin)
