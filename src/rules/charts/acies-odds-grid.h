#pragma once

#include "rules/charts/acies-pairings.h"

/* Works out the match-up of each of some kinds of troops against each of some others. */

struct _AciesOddsCell
{
  AciesChances chances;
  char *brief; /* These four are as in AciesOutcome. */
  char *later;
  char *verdict; /* NULL where the chances are known. */
  int lean;
};

/* @attackers and @defenders hold AciesTroopKind, and take the place of the units of @match_up.
 * Returns: (transfer full) (element-type AciesOddsCell): a row for each attacker in turn. */
GArray *acies_odds_grid_new (const AciesGame *game, const AciesMatchUp *match_up,
                             const GPtrArray *attackers, const GPtrArray *defenders);

/* How far the cell favours the attacker, from -1 to 1. */
double acies_odds_cell_get_lean (const AciesOddsCell *cell);

/* Returns: (transfer container): those of @kinds that can attack in @combat. */
GPtrArray *acies_kinds_list_for_combat (const AciesGame *game, const GPtrArray *kinds,
                                        AciesCombat combat);

/* Returns: (transfer full): "Rome attacking Carthage", or "Rome shooting at Carthage". */
char *acies_combat_dup_heading (AciesCombat combat, const char *own, const char *other);
