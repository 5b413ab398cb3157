#pragma once

#include "model/acies-basics.h"

/* Unpacks the parts of a workbook's zip archive a block at a time. Nothing reaches the disk. */

typedef struct _AciesZip AciesZip;
typedef struct _AciesZipPart AciesZipPart;

/* Lists the XML parts, and unpacks none. @name is for errors. */
AciesZip *acies_zip_open (GBytes *bytes, const char *name, GError **error);
void acies_zip_free (AciesZip *zip);

const char *acies_zip_get_name (const AciesZip *zip);

/* Paths are compared in any case. */
gboolean acies_zip_has (const AciesZip *zip, const char *path);

/* Fails if the part is missing or too large. The result must not outlive @zip. */
AciesZipPart *acies_zip_part_open (const AciesZip *zip, const char *path, GError **error);
void acies_zip_part_free (AciesZipPart *part);

/* Returns: the number of bytes read, which is zero at the end, or -1 if the part is damaged. */
gssize acies_zip_part_read (AciesZipPart *part, char *buffer, gsize size);

/* Returns: (transfer full): where @target leads from the part at @from, or NULL if that is outside
 * the archive. */
char *acies_zip_resolve (const char *from, const char *target);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AciesZip, acies_zip_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (AciesZipPart, acies_zip_part_free)
