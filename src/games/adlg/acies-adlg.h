#pragma once

#include "rules/game/acies-procedures.h"

extern const AciesProcedures acies_adlg_procedures;
