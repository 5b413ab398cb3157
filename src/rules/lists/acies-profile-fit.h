#pragma once

#include "rules/lists/acies-resolved-list.h"

/* Works out how well a row of an army fits one profile of a list. */

/* From worst to best. */
typedef enum
{
  ACIES_FITNESS_NONE,
  ACIES_FITNESS_NEAR,   /* The profile applies, but has no such quality or options. */
  ACIES_FITNESS_BARRED, /* It would fit in another year, or with other options. */
  ACIES_FITNESS_EXACT,
} AciesFitness;

typedef struct
{
  AciesFitness fitness;
  const AciesItem *profile;
  GPtrArray *upgrades; /* Those that the row takes, in the order that they are applied. */
} AciesProfileFit;

/* Returns: (transfer full): text that is the same for rows which fit every profile alike. */
char *acies_unit_dup_kind (const AciesUnit *unit);

AciesProfileFit *acies_profile_fit_new (const AciesResolvedList *resolved, const AciesItem *profile,
                                        const AciesUnit *unit);

/* Returns: (transfer full) (nullable): the fit to the profile that @unit names, if it has one. */
AciesProfileFit *acies_profile_fit_new_for_row (const AciesGame *game, const AciesArmy *army,
                                                const AciesUnit *unit);
void acies_profile_fit_free (AciesProfileFit *fit);

/* Whether the list gives a price for the quality or option @id. @fit may be NULL. */
gboolean acies_profile_fit_prices (const AciesProfileFit *fit, AciesKind kind, const char *id);

/* Whether a profile or an upgrade names the quality or option @id. */
gboolean acies_item_gives (const AciesItem *item, AciesKind kind, const char *id);

/* Returns: (transfer full): one unit of @profile. Without options it has its troop's usual ones. */
AciesUnit *acies_profile_new_unit (const AciesGame *game, const AciesItem *profile);

/* The same, ready for an army: with its name, its keys and any typical ratings. */
AciesUnit *acies_resolved_list_new_unit (const AciesResolvedList *resolved,
                                         const AciesItem *profile);

/* Whether @profile may include @general, who leads an ally if he is allied. */
gboolean acies_profile_can_host (const AciesItem *profile, const AciesGeneral *general);

void acies_upgrade_apply (const AciesGame *game, const AciesItem *upgrade, AciesUnit *unit);

/* Whether @upgrade applies to @profile, and would change it. */
gboolean acies_upgrade_reaches (const AciesResolvedList *resolved, const AciesItem *upgrade,
                                const AciesItem *profile);

/* Whether two upgrades give the same thing. */
gboolean acies_upgrades_are_rivals (const AciesItem *a, const AciesItem *b);

/* Returns: (transfer container): the upgrades that @profile may take; of rivals, only the last. */
GPtrArray *acies_profile_list_upgrades (const AciesResolvedList *resolved,
                                        const AciesItem *profile);

/* Whether they have one troop, quality and set of options. */
gboolean acies_units_are_alike (const AciesGame *game, const AciesUnit *a, const AciesUnit *b);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AciesProfileFit, acies_profile_fit_free)
