#pragma once

#include "io/games/acies-book.h"

/* Lists the changes to lists and prices since an army was built, and applies them. Until then an
 * army keeps the lists and prices that it was built on. */

/* Returns: (transfer full) (element-type utf8): a sentence for each change; empty for none. */
GPtrArray *acies_army_list_updates (AciesBook *book, const AciesGame *game, const AciesArmy *army);

void acies_army_take_updates (AciesBook *book, const AciesGame *game, AciesArmy *army);
