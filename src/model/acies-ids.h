#pragma once

#include "model/acies-basics.h"

/* Searches arrays of ids, and gives an id to each part of a document that lacks one. */

/* @ids has AciesId, and may be NULL. */
gboolean acies_ids_contain (const GArray *ids, AciesId id);

/* These take the addresses of all the ids in a document. */
AciesId acies_ids_get_highest (const GPtrArray *ids);

/* Numbers those that are zero, from above the highest. */
void acies_ids_settle (const GPtrArray *ids);
