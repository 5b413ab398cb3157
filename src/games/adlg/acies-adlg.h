#pragma once

#include "rules/game/acies-procedures.h"

/* Declares the procedures of L'Art de la Guerre. */

extern const AciesProcedures acies_adlg_procedures;
