#include "io/storage/acies-file-stamp.h"

#include "io/storage/acies-bytes.h"

AciesFileStamp
acies_file_stamp_read (const char *path)
{
  return (AciesFileStamp){ g_strdup (path), acies_file_dup_stamp (path) };
}

AciesFileStamp
acies_file_stamp_copy (const AciesFileStamp *file_stamp)
{
  return (AciesFileStamp){ g_strdup (file_stamp->path), g_strdup (file_stamp->stamp) };
}

void
acies_file_stamp_replace (AciesFileStamp *file_stamp, AciesFileStamp other)
{
  acies_file_stamp_clear (file_stamp);
  *file_stamp = other;
}

void
acies_file_stamp_clear (AciesFileStamp *file_stamp)
{
  g_clear_pointer (&file_stamp->path, g_free);
  g_clear_pointer (&file_stamp->stamp, g_free);
}

gboolean
acies_file_stamp_is_stale (const AciesFileStamp *file_stamp)
{
  g_autofree char *stamp = acies_file_dup_stamp (file_stamp->path);

  return stamp != NULL && g_strcmp0 (stamp, file_stamp->stamp) != 0;
}
