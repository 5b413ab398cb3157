#pragma once

#include "rules/game/acies-procedures.h"

/* Declares the procedures of Impetus. */

extern const AciesProcedures acies_impetus_procedures;
