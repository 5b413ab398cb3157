#include "games/adlg/acies-adlg.h"

#include "games/adlg/acies-adlg-totals.h"

const AciesProcedures acies_adlg_procedures = {
  .total_army = acies_adlg_total_army,
};
