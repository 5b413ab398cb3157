#pragma once

#include "rules/acies-procedures.h"

extern const AciesProcedures acies_dawn_procedures;
