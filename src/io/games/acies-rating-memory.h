#pragma once

#include "io/games/acies-catalogue.h"

/* Stores the ratings that the player last typed for each troop type, in one file for each game. */

/* Stores the ratings of @unit that belong to its type. */
gboolean acies_rating_memory_store (AciesCatalogue *catalogue, const AciesGame *game,
                                    const AciesUnit *unit, GError **error);

/* Gives the stored ratings, and the price that follows from them, to each of the @offers
 * (AciesOffer) that has only its type's typical ones. A list's offers keep their own. */
void acies_rating_memory_apply (AciesCatalogue *catalogue, const AciesGame *game,
                                const AciesArmy *army, GPtrArray *offers);
