#pragma once

#include "model/acies-document.h"

/* Keeps the undo history of one document. */

/* Every change to a document goes through this: copy it, edit the copy and commit that. Emits
 * "changed" whenever the current document or its saved state does. */
#define ACIES_TYPE_HISTORY (acies_history_get_type ())
G_DECLARE_FINAL_TYPE (AciesHistory, acies_history, ACIES, HISTORY, GObject)

/* Takes @document, which counts as saved. */
AciesHistory *acies_history_new (AciesDocument *document);

/* Returns: (transfer none): valid until the next change. */
const AciesDocument *acies_history_get_document (AciesHistory *self);

/* Takes and settles @draft, and makes it current. Commits in a row that name the same @gesture
 * (a drag, or typing in one field) are one step, until acies_history_end_gesture(). */
void acies_history_commit (AciesHistory *self, AciesDocument *draft, const char *label,
                           const char *gesture);
void acies_history_end_gesture (AciesHistory *self);

/* Drops the step of a gesture that has not ended, if there is one. It cannot be redone. */
void acies_history_cancel_gesture (AciesHistory *self);

/* NULL when there is no such step. */
const char *acies_history_get_undo_label (AciesHistory *self);
const char *acies_history_get_redo_label (AciesHistory *self);

void acies_history_undo (AciesHistory *self);
void acies_history_redo (AciesHistory *self);

gboolean acies_history_is_modified (AciesHistory *self);
void acies_history_set_modified (AciesHistory *self, gboolean modified);
