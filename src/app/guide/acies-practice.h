#pragma once

#include <adwaita.h>

#include "app/widgets/acies-document-host.h"
#include "rules/game/acies-game.h"

/* Shows a dozen rolled tables side by side. */
#define ACIES_TYPE_PRACTICE (acies_practice_get_type ())
G_DECLARE_FINAL_TYPE (AciesPractice, acies_practice, ACIES, PRACTICE, AdwWindow)

/* The tables are for the armies of @battle, which it takes. */
void acies_practice_present (AciesDocumentHost *parent, const AciesGame *game, AciesBattle *battle);
