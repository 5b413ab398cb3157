#pragma once

#include "model/acies-army.h"
#include "rules/game/acies-game.h"

/* Compares up to three armies of one game, command by command. */

#define ACIES_MAX_COMPARED 3

typedef struct
{
  char *text;
  gboolean differs; /* From the first army. */
  char *change;     /* How, for a number: "+2", or "+2 from Corps 1". May be NULL. */
} AciesComparedCell;

/* One line of the armies side by side. */
typedef struct
{
  char *name;
  gboolean is_heading; /* It opens a command, or the train, and gives its points. */
  AciesComparedCell cells[ACIES_MAX_COMPARED];
} AciesComparison;

/* Commands are paired by their order.
 *
 * Returns: (transfer full) (element-type AciesComparison): the verdicts and totals, and then each
 * command's general and troops, whatever those are named. */
GArray *acies_armies_compare (const AciesGame *game, const AciesArmy *const *armies,
                              guint n_armies);
