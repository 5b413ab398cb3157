#pragma once

#include "model/acies-army.h"
#include "rules/game/acies-game.h"

/* Describes the items of an army list in words, for findings, the printed page and the editor. All
 * text is (transfer full). */

/* Returns: (transfer none): "Ratio", or "Header" for the page. */
const char *acies_item_get_kind_name (const AciesItem *item);

/* Never NULL: "Numidian horse", "Skirmishers (Light infantry, bow)", "elite". */
char *acies_item_dup_name (const AciesGame *game, const AciesItem *item);

/* Their names, parted by slashes. */
char *acies_items_dup_names (const AciesGame *game, const GPtrArray *items);
char *acies_keys_dup_names (const AciesGame *game, const AciesList *list, char *const *keys);

/* The ally's own name, or else that of the list that @army carries for it. */
char *acies_ally_dup_name (const AciesArmy *army, const AciesItem *ally);

/* "Light cavalry, javelin". */
char *acies_profile_describe (const AciesGame *game, const AciesItem *profile);

/* Nullable: "6" for a profile and "−2" for an upgrade, by the list or else by the game. */
char *acies_item_dup_price (const AciesGame *game, const AciesList *list, const AciesItem *item);

/* "armour, elite". */
char *acies_upgrade_describe (const AciesGame *game, const AciesItem *upgrade);

/* Nullable: what an item's `dismounts` says. */
char *acies_dismounts_describe (const AciesGame *game, const char *dismounts);

/* "Nobles, elite". */
char *acies_upgrade_dup_subject (const AciesGame *game, const AciesList *list,
                                 const AciesItem *upgrade);

/* Nullable: "From 55 BC, with Royal army". */
char *acies_when_describe (const AciesGame *game, const AciesList *list, const AciesWhen *when);

/* Nullable: "Mountain, Plain". */
char *acies_regions_describe (const AciesGame *game, char *const *regions);

/* Nullable: what @item says beyond its name, condition, troops, price and bounds: "All or none",
 * "Replaces Spearmen; may include a commander". */
char *acies_item_dup_remarks (const AciesGame *game, const AciesList *list, const AciesItem *item);

/* All that @item itself says, on one line. */
char *acies_item_describe (const AciesGame *game, const AciesList *list, const AciesItem *item);

/* Returns: (element-type utf8): a sentence for each difference that could matter to an army. */
GPtrArray *acies_list_compare (const AciesGame *game, const AciesList *before,
                               const AciesList *after);
