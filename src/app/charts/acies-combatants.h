#pragma once

#include "app/widgets/acies-controls.h"
#include "model/acies-document.h"

/* Lists the units that can be chosen for a match-up, and shows them in a drop-down. */

/* A kind of troops has the id of its first row, and its choice is told from the row's by this. */
#define ACIES_KIND_CHOICE_ID "kind %u"

typedef struct
{
  GPtrArray *units; /* AciesUnit */
  GPtrArray *owned;
  guint n_kinds; /* Of the grid, which come first. */
} AciesCombatants;

/* @attackers and @defenders hold AciesTroopKind. They and @document must outlive the result. */
AciesCombatants *acies_combatants_new (const AciesGame *game, const AciesDocument *document,
                                       const GPtrArray *attackers, const GPtrArray *defenders);
void acies_combatants_free (AciesCombatants *self);

/* Fills @drop_down. Returns: the unit that is chosen: that @wanted, which is used up, or else the
 * one that was chosen before, or else that at @usual. */
const AciesUnit *acies_combatants_choose (const AciesCombatants *self, const AciesGame *game,
                                          GtkDropDown *drop_down, char **wanted, guint usual);

/* Returns: the index of the first of the first @length units that can shoot; or @chosen, if that is
 * one of them or none can. */
guint acies_combatants_find_shooter (const AciesCombatants *self, const AciesGame *game,
                                     guint length, guint chosen);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AciesCombatants, acies_combatants_free)
