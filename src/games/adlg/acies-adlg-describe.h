#pragma once

#include "model/acies-side.h"
#include "rules/game/acies-game.h"

/* Puts a side's battle plan into words. Each returns NULL when there is nothing to say. */

char *acies_adlg_describe_order (const AciesGame *game, const AciesSide *side);
char *acies_adlg_describe_march (const AciesGame *game, const AciesSide *side);
char *acies_adlg_describe_ambush (const AciesGame *game, const AciesSide *side,
                                  const AciesAmbush *ambush);
