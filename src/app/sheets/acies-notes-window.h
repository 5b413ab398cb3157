#pragma once

#include "app/widgets/acies-pane.h"

/* Edits a player's own tables and notes for the open document's game. */
#define ACIES_TYPE_NOTES_WINDOW (acies_notes_window_get_type ())
G_DECLARE_FINAL_TYPE (AciesNotesWindow, acies_notes_window, ACIES, NOTES_WINDOW, AdwWindow)

/* @pane is updated after each change. */
void acies_notes_window_open (AciesPane *pane);
