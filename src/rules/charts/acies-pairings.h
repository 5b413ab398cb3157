#pragma once

#include "model/acies-battle.h"
#include "rules/charts/acies-match-up.h"

/* Lists the kinds of troops that a side has, for grids of match-ups. */

/* A grid has no more rows or columns than this. */
#define ACIES_MOST_KINDS 40

/* A group of rows that all fight in the same way. */
typedef struct
{
  AciesUnit *unit;   /* Like the first of them, with its id, but without a name or size. */
  char *description; /* "Heavy cavalry, impact, elite". */
  GPtrArray *names;  /* Those that the rows have. */
  guint units;       /* In all of those rows. */
} AciesTroopKind;

/* Returns: (transfer full) (element-type AciesTroopKind): in the game's order of troops. @cut is
 * optional, and is set to whether there were too many. */
GPtrArray *acies_side_list_kinds (const AciesGame *game, const AciesSide *side, gboolean *cut);

/* Returns: (transfer full): @label, and then the ratings that tell kinds of troops apart in this
 * game: "Heavy foot (FP), VBU 5, I 1". */
char *acies_unit_extend_label (const AciesGame *game, const AciesUnit *unit, const char *label);

/* The game's term for melee; NULL in a game without match-ups. */
const AciesEntry *acies_game_get_match_ups (const AciesGame *game);
