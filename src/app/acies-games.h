#pragma once

#include <glib-object.h>

#include "io/games/acies-catalogue.h"
#include "model/acies-document.h"

/* Holds the catalogue of games that all windows share, and knows which game the player uses. */
#define ACIES_TYPE_GAMES (acies_games_get_type ())
G_DECLARE_FINAL_TYPE (AciesGames, acies_games, ACIES, GAMES, GObject)

/* The first that is made is the default, for as long as it lives. */
AciesGames *acies_games_new (void);
AciesGames *acies_games_get_default (void);

/* The rest use the default. */

AciesCatalogue *acies_get_catalogue (void);

/* Call it after the player's files have changed on disk. The default emits "reloaded". */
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
