#pragma once

#include "io/import/acies-import.h"
#include "model/acies-document.h"

/* Applies the command line's choice of game, edition and budget to a saved document. */

/* Applies the game, edition and budget of @options to a document that was read from an .acies
 * file, and refuses any option that such a document cannot take. @options may be NULL. */
gboolean acies_document_override (AciesDocument *document, const AciesImportOptions *options,
                                  GError **error);
