#pragma once

#include <adwaita.h>

#include "io/import/acies-import.h"
#include "model/acies-document.h"

/* Runs the application, and holds the games and settings that its windows share. */
#define ACIES_TYPE_APPLICATION (acies_application_get_type ())
G_DECLARE_FINAL_TYPE (AciesApplication, acies_application, ACIES, APPLICATION, AdwApplication)

AciesApplication *acies_application_new (GApplicationFlags flags);

/* These reach what the windows of the running application share. */

AciesCatalogue *acies_get_catalogue (void);

/* Call it after the player's files have changed on disk. The application emits "reloaded". */
void acies_reload_catalogue (void);

/* Returns: (transfer container) (element-type AciesGame): each that can be read, in its usual
 * edition. */
GPtrArray *acies_list_games (void);

/* Returns: (transfer full) (element-type AciesChoice): the same, without reading them whole. */
GPtrArray *acies_list_game_names (void);

/* NULL when Acies does not have the game of @document. */
const AciesGame *acies_get_game (const AciesDocument *document);

/* The game that new documents are for, in the edition that the player chose. */
const AciesGame *acies_get_usual_game (void);

/* Returns: (transfer full) (nullable): the document in any file that Acies reads. If there is none,
 * the window of @parent says why. */
AciesDocument *acies_load_document (gpointer parent, const char *path);

/* How the window of @parent reads a list that names no game. */
AciesImportOptions acies_get_import_options (gpointer parent);
