#pragma once

#include "model/acies-army.h"
#include "rules/game/acies-game.h"

/* Compares two armies line by line. */

/* One line of two armies side by side. */
typedef struct
{
  const char *section; /* "Totals", "Generals" or "Troops". */
  char *name;
  int values[2];
} AciesComparison;

/* Each army is priced by its own game.
 *
 * Returns: (transfer full) (element-type AciesComparison): the totals, and then how many each army
 * has of each kind of general and troops, whatever they are named and wherever they serve. */
GArray *acies_armies_compare (const AciesGame *const games[2], const AciesArmy *const armies[2]);
