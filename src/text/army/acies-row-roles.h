#pragma once

#include "rules/game/acies-game.h"
#include "text/cells/acies-cells.h"

/* Classifies the rows of a player's sheet, as far as it takes to tell one army from the next. */

typedef enum
{
  ACIES_ROW_ROLE_OTHER,
  ACIES_ROW_ROLE_HEADINGS,      /* Of columns. */
  ACIES_ROW_ROLE_TITLE,         /* One cell, which names no troop, general or command. */
  ACIES_ROW_ROLE_ARMY,          /* "Army: Gauls" */
  ACIES_ROW_ROLE_PLAYER,        /* "Player: Ann" */
  ACIES_ROW_ROLE_RULES,         /* A field that may hold for a whole sheet, such as the edition. */
  ACIES_ROW_ROLE_FIELD,         /* Any other that belongs above the troops. */
  ACIES_ROW_ROLE_FIRST_COMMAND, /* "Corps 1" */
  ACIES_ROW_ROLE_COMMAND,
  ACIES_ROW_ROLE_TROOPS, /* On hexes, also a leader. */
} AciesRowRole;

AciesRowRole acies_cell_row_get_role (const AciesGame *game, GPtrArray *rows, guint index);

/* Whether row @index is headings; if so, @command and @count say whether they have those columns.
 * On hexes, a row needs no count. Either may be NULL. */
gboolean acies_cell_row_is_headings (const AciesGame *game, GPtrArray *rows, guint index,
                                     guint *command, gboolean *count);

/* Whether @cell is "Army", or begins "Army:". */
gboolean acies_cell_labels_army (const AciesGame *game, const char *cell);

/* Whether @cell is the likes of "Corps 1" or "1st command". */
gboolean acies_cell_opens_army (const AciesGame *game, const char *cell);
