#pragma once

#include "rules/acies-procedures.h"

extern const AciesProcedures acies_impetus_procedures;

/* The same roll-off, dice table and checks without the Aces, for a game that is only data. */
extern const AciesProcedures acies_basic_procedures;
