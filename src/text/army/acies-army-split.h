#pragma once

#include "rules/game/acies-game.h"

/* Splits a sheet that holds several armies: told apart by a column, side by side, or one under
 * another. */

#define ACIES_MAX_ARMIES 500

typedef struct
{
  char *text;      /* Its rows, each on the line that it had. */
  char *name;      /* Where the sheet names the army and @text does not. */
  gboolean tabled; /* The sheet has rows under an army's headings, which a price list lacks. */
} AciesArmyText;

/* @text is tidy. One army, or anything that is not cells, comes back as it is.
 *
 * Returns: (transfer full) (element-type AciesArmyText): NULL past ACIES_MAX_ARMIES. */
GPtrArray *acies_armies_split (const AciesGame *game, const char *text);
