#pragma once

#include "io/acies-bytes.h"
#include "io/acies-import.h"
#include "model/acies-document.h"

/* Documents in files of any format, told apart by their extension. Errors name the file. */

/* Whether @path is in a format that Acies reads and writes. */
gboolean acies_path_is_readable (const char *path);

/* Whether @path is in Acies' own format, and so can be saved over without loss. */
gboolean acies_path_is_native (const char *path);

/* @options, which may be NULL, are for foreign files. The document's game is one that @catalogue
 * has. */
AciesDocument *acies_document_load (AciesCatalogue *catalogue, const char *path,
                                    const AciesImportOptions *options, GError **error);

/* Gives its armies the lists that they name, and a lone army the year, list and options that
 * @options, which may be NULL, has. Loading does this. */
gboolean acies_document_follow_lists (AciesCatalogue *catalogue, const AciesGame *game,
                                      AciesDocument *document, const AciesImportOptions *options,
                                      GError **error);

/* Returns: (transfer full): the file as UTF-8. A NULL @encoding is UTF-8. */
char *acies_file_read_text (const char *path, const char *encoding, GError **error);

/* Writes .acies with its prices pinned or, for an army, .txt, .csv or .tsv. */
gboolean acies_document_save (const AciesDocument *document, const AciesGame *game,
                              const char *path, GError **error);

/* Gives @army a name, if it has none: "adlg-feudal-spanish.csv" makes "Feudal Spanish". */
void acies_army_name_after_file (AciesArmy *army, const char *path);

/* Adds to @army the leaders in the file at @path. They are not yet settled. @encoding may be NULL.
 */
gboolean acies_army_load_leaders (AciesCatalogue *catalogue, AciesArmy *army, const char *path,
                                  const char *encoding, GError **error);
