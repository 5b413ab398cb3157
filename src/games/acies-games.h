#pragma once

#include "rules/game/acies-procedures.h"

/* Finds a game's procedures by the name that its data gives. */

/* The procedures that a game's data asks for by @name; NULL when there are none such. A game
 * that asks for none, with a NULL @name, gets the shared checks. */
const AciesProcedures *acies_games_find_procedures (const char *name);
