#pragma once

#include <adwaita.h>

/* What a window shows without a document: the ways to begin, and the library. */
#define ACIES_TYPE_START_PAGE (acies_start_page_get_type ())
G_DECLARE_FINAL_TYPE (AciesStartPage, acies_start_page, ACIES, START_PAGE, AdwBin)
