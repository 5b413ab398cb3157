#pragma once

#include "games/impetus/acies-impetus-deploy.h"
#include "setup/guide/acies-steps.h"

/* Declares the phases of the set-up that Impetus adds to those in games/basic, or changes. */

extern const AciesStage acies_impetus_aces_phase;
extern const AciesStage acies_impetus_terrain_phase;
extern const AciesStage acies_impetus_troops_phase;

/* A step for the next die that an Ace awaits is made of these. The second returns whether there is
 * another. */
void acies_impetus_describe_die (AciesGuide *guide, AciesPrompt *prompt);
gboolean acies_impetus_take_die (AciesGuide *guide, int die);
gboolean acies_impetus_awaits_die (const AciesGuide *guide);

static inline AciesHand
acies_impetus_get_hand (const AciesGuide *guide)
{
  return (AciesHand){ guide->game, guide->battle, guide->progress->side };
}
