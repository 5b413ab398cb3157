#pragma once

#include "io/library/acies-library.h"

/* Keeps and loads what a file held before each save. */

#define ACIES_MAX_VERSIONS 50

/* Keeps a copy of what is at @path now, if anything is, and drops the oldest past the limit. */
gboolean acies_versions_keep (const char *path, GError **error);

/* Writes @bytes to @path, whose folder it makes, but only once what is there has been kept. */
gboolean acies_versions_replace (const char *path, GBytes *bytes, GError **error);

/* Returns: (transfer full) (element-type AciesLibraryItem): latest first, each with the time at
 * which it was saved. */
GPtrArray *acies_versions_load (const char *path);
