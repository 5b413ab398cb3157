#pragma once

#include "rules/charts/acies-odds-grid.h"

/* Finds the best match-up, unit against unit, for each kind of troops in two armies. It says
 * nothing about who would win a battle. */

/* One kind of troops, and its match-up that is best for the first army. Chances are those of the
 * first army's unit. */
typedef struct
{
  const AciesTroopKind *kind;
  const AciesTroopKind *match; /* In the other army; NULL if that has no troops. */
  /* Of the first round in the open: the mean of charging and of being charged. */
  AciesChances melee;
  double edge; /* Its wins less its losses; without odds, above zero for an advantage. */
  /* Of the first army's shooters: the easiest target, or NULL, and the chances of one shot. */
  const AciesTroopKind *target;
  AciesChances shot;
  gboolean beats_line; /* Of the first army's kinds: it beats a kind that is not light or a single
                          unit. */
  guint beaten_by;     /* Of the second army's kinds: how many units of the first beat it. */
} AciesProspect;

typedef struct
{
  GArray *own;    /* AciesProspect: each kind of the first army, with its best target. */
  GArray *theirs; /* AciesProspect: each kind of the second, with the best answer to it. */
  gboolean cut;   /* An army has more than ACIES_MOST_KINDS kinds, and the rest are left out. */
  GPtrArray *kinds[2];
} AciesProspects;

/* Returns: (transfer full) (nullable): NULL in a game without match-ups. */
AciesProspects *acies_prospects_new (const AciesGame *game, const AciesArmy *army,
                                     const AciesArmy *opponent);
void acies_prospects_free (AciesProspects *prospects);

/* How many units of the first army beat a kind of the second that is not light or a single unit. */
guint acies_prospects_count_winners (const AciesProspects *prospects);

/* Returns: (nullable): the second army's most numerous kind; of equals, the first. */
const AciesProspect *acies_prospects_get_commonest (const AciesProspects *prospects);

/* Whether the first army's unit wins more often than it loses or, shooting, hits at least one time
 * in three. */
gboolean acies_prospect_is_good (const AciesProspect *prospect);

/* Returns: (transfer container) (element-type AciesProspect): those of @prospects that are not. */
GPtrArray *acies_prospects_list_poor (const GArray *prospects);

/* For two armies against one opponent.
 *
 * Returns: (transfer container) (element-type AciesProspect): those of @prospects that are not
 * good, and whose kind is good or absent in @others. */
GPtrArray *acies_prospects_list_poorer (const GArray *prospects, const GArray *others);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AciesProspects, acies_prospects_free)
