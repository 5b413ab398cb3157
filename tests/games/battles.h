#pragma once

#include "support/support.h"

/* Battles for the tests of set-up. */

#define BATTLES_N_REGIONS 5
extern const char *const battles_regions[BATTLES_N_REGIONS];

/* Returns: (transfer full): a table for @budget in @region, with an army from each recipe that is
 * not NULL. The first side defends. */
AciesBattle *battles_new (const AciesGame *game, int budget, const char *region, const char *first,
                          const char *second);

/* Returns: (transfer full): as support_summarise(), for the terrain and the deployment. */
char *battles_summarise (const AciesGame *game, AciesBattle *battle);

/* Fails with the findings' messages if there is any about the terrain or the deployment. */
void battles_assert_legal (const AciesGame *game, AciesBattle *battle);

/* Returns: (transfer full): the battle's file, as text. */
char *battles_write (AciesBattle *battle);

/* Adds what @sketch describes, in parts separated by ";".
 *
 * A piece is its kind, its points and its marks: "field 0,0 4,3 defender sector=1 position=2". Two
 * points are a box, except for a river or road, whose points are its middle line.
 *
 * A base is its side, its subject and its centre: "1 pikemen 10,4.5". A further word is what
 * it dismounts as. The subject is a troop, whose
 * next unit is taken, or a commander's grade.
 *
 * Secrets name their side, and its corps by number: "plan 1 2 1 3", "march 1 3 left" and
 * "hide 1 4,7 bowmen=2". */
void battles_sketch (AciesBattle *battle, const char *sketch);
