#pragma once

#include <adwaita.h>

/* Shows the window of preferences. */

#define ACIES_TYPE_PREFERENCES_WINDOW (acies_preferences_window_get_type ())
G_DECLARE_FINAL_TYPE (AciesPreferencesWindow, acies_preferences_window, ACIES, PREFERENCES_WINDOW,
                      AdwPreferencesWindow)
