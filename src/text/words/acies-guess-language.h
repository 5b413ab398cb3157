#pragma once

#include "rules/game/acies-language.h"

/* Tells which language a typed text is in, whatever the locale. */

/* Returns: @game, or its twin for that language. */
const AciesGame *acies_game_for_text (const AciesGame *game, const char *text);
