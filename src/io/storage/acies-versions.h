#pragma once

#include <glib.h>

/* Keeps and lists what a file held before each save. */

#define ACIES_MAX_VERSIONS 50

/* Keeps a copy of what is at @path now, if anything is, and drops the oldest past the limit. */
gboolean acies_versions_keep (const char *path, GError **error);

/* Writes @bytes to @path, whose folder it makes, but only once what is there has been kept. */
gboolean acies_versions_replace (const char *path, GBytes *bytes, GError **error);

/* Returns: (transfer full) (element-type filename): the copies, latest first. Each is dated when it
 * was saved. */
GPtrArray *acies_versions_list (const char *path);
