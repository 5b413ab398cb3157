#include "io/storage/acies-file-stamp.h"

#include "io/storage/acies-bytes.h"

AciesOrigin
acies_origin_note (const char *path)
{
  return (AciesOrigin){ g_strdup (path), acies_file_dup_stamp (path) };
}

AciesOrigin
acies_origin_copy (const AciesOrigin *origin)
{
  return (AciesOrigin){ g_strdup (origin->path), g_strdup (origin->stamp) };
}

void
acies_origin_replace (AciesOrigin *origin, AciesOrigin other)
{
  acies_origin_clear (origin);
  *origin = other;
}

void
acies_origin_clear (AciesOrigin *origin)
{
  g_clear_pointer (&origin->path, g_free);
  g_clear_pointer (&origin->stamp, g_free);
}

gboolean
acies_origin_is_stale (const AciesOrigin *origin)
{
  g_autofree char *stamp = acies_file_dup_stamp (origin->path);

  return stamp != NULL && g_strcmp0 (stamp, origin->stamp) != 0;
}
