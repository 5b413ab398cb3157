#pragma once

#include "model/acies-army.h"

/* Returns: (transfer full): the commands and the train in ids, parted by " | ":
 * "competent! included <Name>, 4 heavy-cavalry elite impact*, ?7 | camp". "!" marks the chief, "*"
 * his host, "[…]" a command's name and "?7" the unread line 7. */
char *outline_troops (const AciesArmy *army);

/* Returns: (transfer full): "name/player/list number/year/edition/budget/notes". */
char *outline_header (const AciesArmy *army);
