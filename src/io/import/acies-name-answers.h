#pragma once

#include "io/games/acies-catalogue.h"

/* Stores what the player has said that names such as "Hoplites" mean, in one file for each game. */

/* Returns: (transfer full) (nullable): the answers for the game @id; NULL where there are none. */
GKeyFile *acies_name_answers_load (AciesCatalogue *catalogue, const char *id);

/* Adds the @answers to those that are stored, in place of any for the same names. */
gboolean acies_name_answers_store (AciesCatalogue *catalogue, const char *id, GKeyFile *answers,
                                   GError **error);
