#include "games/basic/acies-basic.h"

void
acies_basic_roll_off (const AciesGame *game, AciesBattle *battle, AciesDice *dice)
{
  acies_guide_run (game, battle, acies_basic_roll_off_phase.id, dice);
}

void
acies_basic_roll_terrain (const AciesGame *game, AciesBattle *battle, AciesDice *dice)
{
  acies_guide_run (game, battle, acies_basic_terrain_phase.id, dice);
}

static const AciesStage *const phases[] = {
  &acies_basic_roll_off_phase,
  &acies_basic_terrain_phase,
  NULL,
};

const AciesProcedures acies_basic_procedures = {
  .check_battle = acies_basic_check_battle,
  .get_initiative = acies_basic_count_mounted,
  .roll_off = acies_basic_roll_off,
  .roll_terrain = acies_basic_roll_terrain,
  .shape_piece = acies_basic_shape_piece,
  .phases = phases,
};

const AciesProcedures acies_default_procedures = {
  .check_battle = acies_basic_check_shared,
};
