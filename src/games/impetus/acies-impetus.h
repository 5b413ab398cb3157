#pragma once

#include "rules/acies-procedures.h"

extern const AciesProcedures acies_impetus_procedures;
