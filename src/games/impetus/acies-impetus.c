#include "games/impetus/acies-impetus.h"

#include "games/impetus/acies-impetus-army.h"

static void
check_battle (const AciesGame *game, const AciesBattle *battle, AciesReport *report)
{
  acies_impetus_check_sides (game, battle, report);
}

const AciesProcedures acies_impetus_procedures = {
  .total_army = acies_impetus_total_army,
  .total_side = acies_impetus_total_side,
  .estimate = acies_impetus_estimate,
  .check_army = acies_impetus_check_army,
  .check_battle = check_battle,
};
