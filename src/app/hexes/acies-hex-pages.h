#pragma once

#include "app/board/acies-board-page.h"
#include "setup/hexes/acies-hex-paint.h"

/* Declares the page that edits a map of hexes, and its parts. */

/* The editor of a map of hexes. */
#define ACIES_TYPE_MAP_PAGE (acies_map_page_get_type ())
G_DECLARE_FINAL_TYPE (AciesMapPage, acies_map_page, ACIES, MAP_PAGE, AciesBoardPage)

/* The size, orientation and names of the hexes. */
#define ACIES_TYPE_HEX_SETTINGS (acies_hex_settings_get_type ())
G_DECLARE_FINAL_TYPE (AciesHexSettings, acies_hex_settings, ACIES, HEX_SETTINGS, AciesPane)

/* Takes a side's set-up as text. */
#define ACIES_TYPE_SET_UP_FIELD (acies_set_up_field_get_type ())
G_DECLARE_FINAL_TYPE (AciesSetUpField, acies_set_up_field, ACIES, SET_UP_FIELD, AciesPane)
