#pragma once

#include <glib.h>

/* Detects that another program has changed a file. */

/* A file's path, and its state when it was last read or written here. Both are NULL where there is
 * none. */
typedef struct
{
  char *path;
  char *stamp; /* Text that differs once the file is written to. */
} AciesFileStamp;

/* Returns: (transfer full): @path as it is now. It may be NULL, or name no file yet. */
AciesFileStamp acies_file_stamp_read (const char *path);
AciesFileStamp acies_file_stamp_copy (const AciesFileStamp *file_stamp);

/* Takes @other. */
void acies_file_stamp_replace (AciesFileStamp *file_stamp, AciesFileStamp other);
void acies_file_stamp_clear (AciesFileStamp *file_stamp);

/* Whether something else has written the file since. */
gboolean acies_file_stamp_is_stale (const AciesFileStamp *file_stamp);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (AciesFileStamp, acies_file_stamp_clear)
