#pragma once

#include "model/acies-event.h"
#include "rules/game/acies-game.h"

/* Applies the player's changes to a game's figures. A figure goes by its key, such as
 * "troop/levy/price"; the key may also name one that the game lacks, such as
 * "troop/levy/quality/elite/price". */

/* Switches a rule off, as its key's last part. */
#define ACIES_FIELD_OFF "off"

/* Whether players may set the figures of @field. The others are how the game is put together. */
gboolean acies_field_is_correctable (const AciesEntry *field);

/* Whether @text can be the figure @key. A key that names nothing gives ACIES_ERROR_NOT_FOUND. */
gboolean acies_game_check_correction (const AciesGame *game, const char *key, const char *text,
                                      GError **error);

/* Sets the figure @key of @game, which is still being read. @standing is ACIES_STANDING_BOOK or
 * ACIES_STANDING_HOUSE. */
gboolean acies_game_correct (AciesGame *game, const char *key, const char *text,
                             AciesStanding standing, GError **error);

/* Returns: (transfer full): "Levy, elite: Price"; or @key, where that names nothing. */
char *acies_game_name_figure (const AciesGame *game, const char *key);

/* Returns: (transfer full) (nullable): "House rules: …", naming each; NULL when there are none. */
char *acies_game_describe_house_rules (const AciesGame *game);

/* Gives @event the corrections and house rules that @game has, in place of its own. */
void acies_event_take_corrections (AciesEvent *event, const AciesGame *game);

/* Whether a house rule has switched off the rule @id. */
gboolean acies_game_rule_is_off (const AciesGame *game, const char *id);
