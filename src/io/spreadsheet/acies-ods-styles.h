#pragma once

#include "io/spreadsheet/acies-cell-text.h"
#include "io/spreadsheet/acies-xml-stream.h"

/* Records which styles of an .ods workbook strike text out, and which hide a sheet. */

typedef struct _AciesOdsStyles AciesOdsStyles;

/* Begins with the named styles in @zip. Cells can be read without them, so damage is no error. */
AciesOdsStyles *acies_ods_styles_new (const AciesZip *zip);
void acies_ods_styles_free (AciesOdsStyles *styles);

/* Takes a tag inside a list of styles. */
AciesStreamStep acies_ods_styles_read (AciesOdsStyles *styles, const AciesTag *tag);

gboolean acies_ods_styles_hide_sheet (AciesOdsStyles *styles, const char *name);

/* @family is "table-cell", "paragraph" or "text", and @name may be NULL.
 *
 * Returns: whether that style strikes text out, or @fallback if it does not say. */
AciesRunMark acies_ods_styles_get_font (AciesOdsStyles *styles, const char *family,
                                        const char *name, AciesRunMark fallback);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AciesOdsStyles, acies_ods_styles_free)
