#pragma once

#include "games/adlg/acies-adlg-rules.h"
#include "rules/acies-procedures.h"
#include "setup/acies-checks.h"

/* The set-up, as small steps. A "roll" step throws dice and logs them, a "choose" step is Acies
 * deciding for a player, and the others apply a result, wherever it came from. */

/* The terrain while it is being placed. */
typedef struct
{
  const AciesGame *game;
  AciesBattle *battle;
  AciesDice *dice;
  GRand *choices;
  AciesGround *ground;
  GPtrArray *taken; /* AciesPiece, without outlines: what the players chose, in order. */
} AciesAdlgSetup;

/* Throws a die on the dice table @step, and logs it for @role and @kind.
 *
 * Returns: the outcome. @die, which may be NULL, is set to the throw. */
const AciesEntry *acies_adlg_roll (AciesAdlgSetup *setup, const char *step, AciesRole role,
                                   const char *kind, int *die);

/* Fills in setup->taken. */
void acies_adlg_choose_pieces (AciesAdlgSetup *setup);

/* These give @piece its outline, and return whether it found room. */
gboolean acies_adlg_choose_water (const AciesGround *ground, AciesPiece *piece, gboolean right,
                                  GRand *rand);
gboolean acies_adlg_choose_village (const AciesGround *ground, AciesPiece *piece, gboolean right,
                                    GRand *rand);

/* The road's @ends lie in two sectors; NULL leaves them free. It runs through any village. */
gboolean acies_adlg_choose_road (const AciesGround *ground, AciesPiece *piece, const AciesBox *ends,
                                 GRand *rand);

/* Gives a road the width and outline for its spine. */
void acies_adlg_pave_road (const AciesGround *ground, AciesPiece *piece);

void acies_adlg_adjust (AciesAdlgSetup *setup, AciesRole role);

/* Whether both camps would still have a place with @piece at @shape. Acies never chooses a place
 * that takes the last. */
gboolean acies_adlg_spares_camps (const AciesGround *ground, const AciesPiece *piece,
                                  const AciesShape *shape);

/* The members of AciesProcedures. */
void acies_adlg_roll_off (const AciesGame *game, AciesBattle *battle, AciesDice *dice);
void acies_adlg_roll_terrain (const AciesGame *game, AciesBattle *battle, AciesDice *dice);
void acies_adlg_shape_piece (const AciesGame *game, const AciesBoard *board, AciesPiece *piece,
                             AciesPoint near, AciesDice *dice);
void acies_adlg_deploy (const AciesGame *game, AciesBattle *battle, guint side);

void acies_adlg_check_terrain (const AciesSurvey *survey);
void acies_adlg_check_deployment (const AciesSurvey *survey);
