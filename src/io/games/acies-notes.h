#pragma once

#include "io/games/acies-catalogue.h"

/* Loads and saves the tables and notes that a player adds to a game's reference sheet, as UTF-8
 * text: see rules/charts/acies-own-charts.h. */

#define ACIES_MAX_NOTES_BYTES 50000

/* A NULL @path is the player's own file for @game, which need not exist.
 *
 * Returns: (transfer full): the text, or NULL with @error set. */
char *acies_notes_load (AciesCatalogue *catalogue, const AciesGame *game, const char *path,
                        GError **error);
gboolean acies_notes_save (AciesCatalogue *catalogue, const AciesGame *game, const char *text,
                           GError **error);
