#pragma once

#include <adwaita.h>

#include "rules/game/acies-game.h"

/* Edits the player's bases and terrain, and shows the lists that they can field. */
#define ACIES_TYPE_COLLECTION_WINDOW (acies_collection_window_get_type ())
G_DECLARE_FINAL_TYPE (AciesCollectionWindow, acies_collection_window, ACIES, COLLECTION_WINDOW,
                      AdwWindow)

/* @parent is an AciesDocumentHost. It starts with @game, if that is played with figures. */
void acies_collection_window_present (GtkWindow *parent, const AciesGame *game);
