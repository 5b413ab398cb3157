#pragma once

#include "text/army/acies-army-reader.h"

/* Works out the other ways to read what is in doubt, assumed or set aside. */

/* Gives the items of @review their choices. A choice with a name is taken by acies_names_answer(),
 * and any other by adding its text to the request's answers under the item's key. */
void acies_review_add_choices (AciesReview *review, const AciesReadRequest *request);

/* For a row whose troop was assumed from its name.
 *
 * Returns: (transfer full) (element-type AciesUnit): one unit of each thing that the name may mean.
 */
GPtrArray *acies_name_list_meanings (const AciesReadRequest *request, const char *name);

/* Returns: (transfer full): the troop, options and quality of @unit in English, as
 * acies_names_answer() takes them. */
char *acies_unit_spell_troop (const AciesGame *game, const AciesUnit *unit);

/* Makes the assumed row @unit what @meaning is, and no longer assumed. It keeps its count and name,
 * and any quality that was typed beside the name. */
void acies_unit_take_meaning (const AciesReadRequest *request, AciesUnit *unit,
                              const AciesUnit *meaning);
