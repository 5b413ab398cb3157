#pragma once

#include "rules/acies-procedures.h"

/* The procedures that a game's data asks for by @name; NULL when there are none such. */
const AciesProcedures *acies_games_find_procedures (const char *name);
