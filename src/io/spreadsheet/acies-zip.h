#pragma once

#include "io/acies-xml.h"

/* The XML parts of a zip archive. They are unpacked in memory, so no name reaches the disk. */

/* Refuses an archive that unpacks to more than ACIES_MAX_FILE_BYTES. @name is for errors.
 *
 * Returns: (transfer full): the bytes of each part, by its path in lower case. */
GHashTable *acies_zip_unpack (GBytes *zip, const char *name, GError **error);

/* Returns: (transfer full): the part at @path, whose absence is an error. */
xmlDoc *acies_zip_parse (GHashTable *parts, const char *path, const char *name, GError **error);

/* Returns: (transfer full): where @target leads from the part at @from, or NULL if that is outside
 * the archive. */
char *acies_zip_resolve (const char *from, const char *target);
