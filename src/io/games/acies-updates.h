#pragma once

#include "io/games/acies-book.h"

/* An army opens on the lists and prices that it was built on. These tell what has moved on since,
 * and catch up. */

/* Returns: (transfer full) (element-type utf8): a sentence for each change; empty for none. */
GPtrArray *acies_army_list_updates (AciesBook *book, const AciesGame *game, const AciesArmy *army);

void acies_army_take_updates (AciesBook *book, const AciesGame *game, AciesArmy *army);
