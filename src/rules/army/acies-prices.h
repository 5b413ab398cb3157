#pragma once

#include "model/acies-army.h"
#include "rules/game/acies-game.h"

/* Works out the price in points of units and generals. A price pinned in the army wins over the
 * game's, so that a saved army opens as it was built. What the game has no price for counts as
 * nothing, and is a finding. */

typedef enum
{
  ACIES_PRICING_PRINTED,
  ACIES_PRICING_ESTIMATED,
  ACIES_PRICING_UNKNOWN,
} AciesPricing;

AciesPricing acies_unit_get_pricing (const AciesGame *game, const AciesArmy *army,
                                     const AciesUnit *unit);

/* Returns: the id of an option of @unit that the game allows, but whose price neither the game, the
 * army's list nor the player has given; or NULL. @army may be NULL. */
const char *acies_unit_find_unpriced_option (const AciesGame *game, const AciesArmy *army,
                                             const AciesUnit *unit);

/* Returns: (transfer container) (element-type AciesEntry): the quality and options of @unit that
 * neither the game nor the army's list has a price for, so that the player may type one. */
GPtrArray *acies_unit_list_unpriced (const AciesGame *game, const AciesArmy *army,
                                     const AciesUnit *unit);

/* What the player says that the quality or option @id adds to the troop of @unit, in every row of
 * @army. ACIES_UNSET stands for no price, and for @text that is not one. */
int acies_army_get_typed_price (const AciesArmy *army, const AciesUnit *unit, const char *id);
void acies_army_type_price (AciesArmy *army, const AciesUnit *unit, const char *id, int price);
int acies_typed_price_parse (const char *text);

/* Whether the price of @unit includes one that the player typed. */
gboolean acies_unit_has_typed_price (const AciesGame *game, const AciesArmy *army,
                                     const AciesUnit *unit);

/* Of all the row's units, whose rear ranks may cost less. */
int acies_row_get_price (const AciesGame *game, const AciesArmy *army, const AciesUnit *unit);

/* Of one unit of the row: its typed cost, or else its line's price, the game's, or an estimate. */
int acies_unit_get_price (const AciesGame *game, const AciesArmy *army, const AciesUnit *unit);
int acies_general_get_price (const AciesGame *game, const AciesArmy *army,
                             const AciesGeneral *general);

/* What @army pays for an entry or an offer. */
int acies_entry_get_price (const AciesArmy *army, const AciesEntry *entry);

/* What the game asks for a profile of @list, or adds for an upgrade. ACIES_UNSET where it has no
 * price, or an upgrade's differs between profiles. */
int acies_item_get_game_price (const AciesGame *game, const AciesList *list, const AciesItem *item);

/* Pins the prices that @army uses, keeping those already pinned, and forgets the rest. */
void acies_army_pin_prices (const AciesGame *game, AciesArmy *army);

/* Returns: (transfer container): the game's figures that differ from the army's pins, by key. */
GPtrArray *acies_army_list_changed_prices (const AciesGame *game, const AciesArmy *army);
