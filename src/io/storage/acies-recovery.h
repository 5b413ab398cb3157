#pragma once

#include "io/games/acies-catalogue.h"
#include "io/storage/acies-file-stamp.h"
#include "model/acies-document.h"

/* Stores unsaved work, and finds it again after a crash. */

/* A place on disk for one window's unsaved work. It is locked while its program lives, so one that
 * is unlocked was left by a crash. Its functions may be called from any thread. */
#define ACIES_TYPE_RECOVERY (acies_recovery_get_type ())
G_DECLARE_FINAL_TYPE (AciesRecovery, acies_recovery, ACIES, RECOVERY, GObject)

/* Nothing is on disk until it is first written. */
AciesRecovery *acies_recovery_new (void);

/* Returns: (transfer full) (element-type AciesRecovery): those that crashes left, now locked. */
GPtrArray *acies_recovery_claim_all (void);

gboolean acies_recovery_write (AciesRecovery *self, const AciesDocument *document,
                               const AciesGame *game, const AciesFileStamp *file_stamp,
                               GError **error);

/* Fills @file_stamp, which must be empty. */
AciesDocument *acies_recovery_read (AciesRecovery *self, AciesCatalogue *catalogue,
                                    AciesFileStamp *file_stamp, GError **error);

/* Removes it for good: a write that comes late does nothing. */
void acies_recovery_discard (AciesRecovery *self);
