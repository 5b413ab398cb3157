#pragma once

#include "rules/advice/acies-army-step.h"

/* Lists the single steps that an army's game and list offer, without checking any limit. */

/* It leaves out whatever has no known price.
 *
 * Returns: (transfer full) (element-type AciesArmyStep): an upgrade is of one unit. */
GPtrArray *acies_army_list_candidate_steps (const AciesGame *game, const AciesArmy *army);
