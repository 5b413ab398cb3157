#pragma once

#include <glib.h>

/* A file, as it was when last read or written here. Both are NULL where there is none. */
typedef struct
{
  char *path;
  char *stamp; /* Text that differs once the file is written to. */
} AciesOrigin;

/* Returns: (transfer full): @path as it is now. It may be NULL, or name no file yet. */
AciesOrigin acies_origin_note (const char *path);
AciesOrigin acies_origin_copy (const AciesOrigin *origin);

/* Takes @other. */
void acies_origin_replace (AciesOrigin *origin, AciesOrigin other);
void acies_origin_clear (AciesOrigin *origin);

/* Whether something else has written the file since. */
gboolean acies_origin_is_stale (const AciesOrigin *origin);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (AciesOrigin, acies_origin_clear)
