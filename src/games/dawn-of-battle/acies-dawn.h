#pragma once

#include "rules/game/acies-procedures.h"

/* Declares the procedures of Dawn of Battle. */

extern const AciesProcedures acies_dawn_procedures;
