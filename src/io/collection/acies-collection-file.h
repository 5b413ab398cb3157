#pragma once

#include "io/games/acies-catalogue.h"
#include "model/acies-collection.h"

/* Loads and saves a collection. A NULL @path is the player's own for the game. Errors name the
 * file. */

/* @path is an .acies file or a spreadsheet. The player's own is empty until it is first saved.
 *
 * Returns: (transfer full): NULL with @error set. */
AciesCollection *acies_collection_load (AciesCatalogue *catalogue, const AciesGame *game,
                                        const char *path, GError **error);

/* The same, and adds a line to @remarks for each thing in a sheet that was assumed or left out. */
AciesCollection *acies_collection_load_remarked (AciesCatalogue *catalogue, const AciesGame *game,
                                                 const char *path, GString *remarks,
                                                 GError **error);

/* The same for a text file or a workbook. @encoding and @sheet are as for acies_file_read_cells().
 */
AciesCollection *acies_collection_load_cells (const AciesGame *game, const char *path,
                                              const char *encoding, const char *sheet,
                                              GString *remarks, GError **error);

/* Writes .acies, and refuses to replace a file that it cannot read as a collection for @game. */
gboolean acies_collection_save (AciesCatalogue *catalogue, const AciesGame *game,
                                const AciesCollection *collection, const char *path,
                                GError **error);
