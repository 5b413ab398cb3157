#pragma once

#include "io/import/acies-import.h"
#include "io/storage/acies-bytes.h"
#include "model/acies-document.h"

/* Loads and saves documents in any format, which it tells by the file's extension. Errors name the
 * file. */

/* What a file chooser offers besides .acies. It has .xls, so that its owner is told what to do. */
#define ACIES_FOREIGN_EXTENSIONS "txt csv tsv xlsx xlsm xltx xltm ods xls"

/* Whether @path is in a format that Acies reads. Of the workbooks, it writes only .xlsx. */
gboolean acies_path_is_readable (const char *path);

/* Whether @path is in Acies' own format, and so can be saved over without loss. */
gboolean acies_path_is_native (const char *path);

/* @options, which may be NULL, are for foreign files. The document's game is one that @catalogue
 * has. */
AciesDocument *acies_document_load (AciesCatalogue *catalogue, const char *path,
                                    const AciesImportOptions *options, GError **error);

/* The same. For a typed list or a sheet, @review is set to what each of its lines became. */
AciesDocument *acies_document_load_reviewed (AciesCatalogue *catalogue, const char *path,
                                             const AciesImportOptions *options,
                                             AciesReview **review, GError **error);

/* Returns: (transfer full): the event at @path, or NULL where it holds something else. */
AciesEvent *acies_event_load (AciesCatalogue *catalogue, const char *path, GError **error);

/* Gives its armies the lists that they name, and a lone army the year, list and options that
 * @options, which may be NULL, has. Loading does this. */
gboolean acies_document_follow_lists (AciesCatalogue *catalogue, const AciesGame *game,
                                      AciesDocument *document, const AciesImportOptions *options,
                                      GError **error);

/* Returns: (transfer full): the text of a .csv, .tsv or .txt file, or one sheet of a workbook as
 * acies_workbook_read() gives it. @sheet is a name or a number from 1; NULL is the first sheet that
 * is not hidden and has anything. */
char *acies_file_read_cells (const char *path, const char *encoding, const char *sheet,
                             GError **error);

/* The same, and adds a line to @remarks for each hidden row or column that it leaves out. */
char *acies_file_read_shown_cells (const char *path, const char *encoding, const char *sheet,
                                   GString *remarks, GError **error);

/* Returns: (transfer full): the names of the sheets that are not hidden and have anything; none for
 * a file that is not a sound workbook. */
GStrv acies_file_list_sheets (const char *path);

/* Writes .acies with its prices pinned or, for an army, .txt, .csv, .tsv or .xlsx. */
gboolean acies_document_save (const AciesDocument *document, const AciesGame *game,
                              const char *path, GError **error);

/* Gives @army a name, if it has none: "adlg-feudal-spanish.csv" makes "Feudal Spanish". */
void acies_army_name_after_file (AciesArmy *army, const char *path);

/* Adds to @army the leaders in the file at @path. They are not yet settled. Where the file has
 * those of several armies, it takes those under @army's name, or else those that @side names or
 * numbers. @encoding and @side may be NULL. */
gboolean acies_army_load_leaders (AciesCatalogue *catalogue, AciesArmy *army, const char *path,
                                  const char *encoding, const char *side, GError **error);
