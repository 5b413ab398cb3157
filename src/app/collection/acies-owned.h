#pragma once

#include <glib-object.h>

#include "model/acies-collection.h"
#include "rules/game/acies-game.h"

/* Holds the collection that its window edits, with the history for undoing.
 *
 * Emits "committed" with the commit's notice, which may be NULL. */
#define ACIES_TYPE_OWNED (acies_owned_get_type ())
G_DECLARE_FINAL_TYPE (AciesOwned, acies_owned, ACIES, OWNED, GObject)

/* Takes @collection, and starts a new history. */
void acies_owned_open (AciesOwned *self, const AciesGame *game, AciesCollection *collection);

/* Makes the next commit a step of its own. */
void acies_owned_end_step (AciesOwned *self);

gboolean acies_owned_can_undo (AciesOwned *self);
void acies_owned_undo (AciesOwned *self);
void acies_owned_set_showing (AciesOwned *self, gboolean showing);

/* The rest use the "owned" of the window that @widget is, or is in. */

const AciesGame *acies_owned_get_game (gpointer widget);
const AciesCollection *acies_owned_get (gpointer widget);

/* As with a workspace, the first returns a copy to change, and the second saves and shows it. A run
 * of commits from one @widget is one step to undo. With a @notice, it is a step of its own, and a
 * toast offers to undo it. */
AciesCollection *acies_owned_edit (gpointer widget);
void acies_owned_commit (gpointer widget, const char *notice);

/* Undoes the run of commits that @widget is making, if it is making one. */
void acies_owned_cancel (gpointer widget);

/* While the controls are being made to show the collection, their handlers must not edit it. */
gboolean acies_owned_is_showing (gpointer widget);
