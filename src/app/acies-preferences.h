#pragma once

#include <gio/gio.h>

#include "model/acies-battle.h"
#include "rules/game/acies-game.h"

/* Reads and writes the choices that Acies remembers; see data/org.acies.Acies.gschema.xml. */

/* Returns: (transfer none) */
GSettings *acies_get_settings (void);

/* For a @key that has a value for each @subject, such as a game.
 *
 * Returns: (transfer full) (nullable): the choice, unless it was never made. */
char *acies_preference_get (const char *subject, const char *key);
void acies_preference_set (const char *subject, const char *key, const char *value);

/* NULL in a game without figures. */
const AciesEntry *acies_get_preferred_scale (const AciesGame *game);

/* Returns: (transfer full): a battle at the player's scale and in the player's units. */
AciesBattle *acies_new_preferred_battle (const AciesGame *game, int budget);

/* Sets the player's name on a new @army, and returns it. */
AciesArmy *acies_sign_army (AciesArmy *army);
