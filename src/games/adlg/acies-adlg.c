#include "games/adlg/acies-adlg.h"

#include "games/adlg/acies-adlg-setup.h"
#include "games/adlg/acies-adlg-totals.h"

static void
check_battle (const AciesGame *game, const AciesBattle *battle, AciesReport *report)
{
  g_autoptr (AciesSurvey) survey = acies_survey_new (game, battle, report);

  acies_adlg_check_terrain (survey);
  acies_adlg_check_deployment (survey);
}

const AciesProcedures acies_adlg_procedures = {
  .total_army = acies_adlg_total_army,
  .check_battle = check_battle,
  .roll_off = acies_adlg_roll_off,
  .roll_terrain = acies_adlg_roll_terrain,
  .deploy = acies_adlg_deploy,
  .shape_piece = acies_adlg_shape_piece,
};
