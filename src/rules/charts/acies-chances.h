#pragma once

#include "rules/charts/acies-distribution.h"

/* Holds the attacker's chances in a combat, and puts chances into words. */

typedef struct
{
  gboolean known;
  double win; /* In the first round. For a shot this is a hit, and a miss is a draw. */
  double draw;
  double lose;
  gboolean unconfirmed; /* They rest on a figure that no source has confirmed. */
  gboolean has_end;
  double end; /* Of routing the enemy first, when nothing else changes. */
  gboolean end_unconfirmed;
} AciesChances;

/* Sets the first round's chances from @results, which are positive where the attacker wins. */
void acies_chances_set (AciesChances *chances, const AciesDistribution *results);

/* Returns: a dagger for what is @unconfirmed, and otherwise an empty string. */
const char *acies_doubt_get_mark (gboolean unconfirmed);

/* Returns: (transfer full): "58%" or, with one of @decimals, "58.3%"; and then the mark. What is
 * not certain is never rounded to 0 or 100. */
char *acies_format_chance (double chance, int decimals, gboolean unconfirmed);
