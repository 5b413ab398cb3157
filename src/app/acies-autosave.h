#pragma once

#include "app/acies-workspace.h"

/* Keeps a workspace's unsaved work on disk, from a worker thread. Emits "failed" with a GError when
 * that stops working. */
#define ACIES_TYPE_AUTOSAVE (acies_autosave_get_type ())
G_DECLARE_FINAL_TYPE (AciesAutosave, acies_autosave, ACIES, AUTOSAVE, GObject)

/* It must be stopped before it is freed. */
AciesAutosave *acies_autosave_new (AciesWorkspace *workspace);

/* Goes on with @recovery, whose work the workspace has just opened. */
void acies_autosave_adopt (AciesAutosave *self, AciesRecovery *recovery);

/* For work that is given up on purpose. Nothing is kept from then on. */
void acies_autosave_stop (AciesAutosave *self);
