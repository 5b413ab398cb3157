#pragma once

#include "model/acies-basics.h"

/* Each takes the addresses of all the ids in a document. */

AciesId acies_ids_get_highest (const GPtrArray *ids);

/* Numbers those that are zero, from above the highest. */
void acies_ids_settle (const GPtrArray *ids);
