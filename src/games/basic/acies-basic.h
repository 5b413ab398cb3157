#pragma once

#include "setup/checks/acies-checks.h"
#include "setup/guide/acies-steps.h"

/* Declares the procedures for games that are only data, such as players' own. Impetus builds on
 * them. */

/* For procedures="basic": a roll-off, a dice table for terrain, and the checks. */
extern const AciesProcedures acies_basic_procedures;
/* For a game that names no procedures: nothing is rolled, and the shared checks run. */
extern const AciesProcedures acies_default_procedures;

extern const AciesStage acies_basic_roll_off_phase;
extern const AciesStage acies_basic_terrain_phase;
extern const AciesStep acies_basic_terrain_steps[];
void acies_basic_begin_terrain (AciesGuide *guide);

/* Checks each side's commander-in-chief, the terrain and the bases that are on the table. */
void acies_basic_check_table (const AciesCheckContext *context);

/* See AciesProcedures. */
void acies_basic_check_battle (const AciesGame *game, const AciesBattle *battle,
                               AciesReport *report);
void acies_basic_check_shared (const AciesGame *game, const AciesBattle *battle,
                               AciesReport *report);
int acies_basic_count_mounted (const AciesGame *game, const AciesSide *side);
void acies_basic_roll_off (const AciesGame *game, AciesBattle *battle, AciesDice *dice);
void acies_basic_roll_terrain (const AciesGame *game, AciesBattle *battle, AciesDice *dice);
void acies_basic_shape_piece (const AciesGame *game, const AciesBoard *board, AciesPiece *piece,
                              AciesPoint near, AciesDice *dice);
