#pragma once

#include "model/acies-army.h"
#include "rules/game/acies-game.h"

/* Lists the units and options that an army's list offers to someone building it. To choose a list,
 * see io/games/acies-book.h; after any change, call acies_army_match(). Items belong to the army's
 * lists. */

typedef struct
{
  char *name;
  AciesUnit *unit; /* One, with its name and keys, ready to be copied into the army. */
  int price;
  /* The profiles of a line share these. @most may be ACIES_NO_MOST. */
  int taken;
  int least;
  int most;
  gboolean full; /* The line, or this profile of it, has no room for one more. */
} AciesOffer;

void acies_offer_free (AciesOffer *offer);

/* For @command, or for the train when that is NULL.
 *
 * Returns: (transfer full) (element-type AciesOffer): in the page's order. */
GPtrArray *acies_army_list_offers (const AciesGame *game, const AciesArmy *army,
                                   const AciesCommand *command);

/* Whether @command may also take any of the game's troops: its list is missing, partial or a
 * header. */
gboolean acies_command_is_open (const AciesGame *game, const AciesArmy *army,
                                const AciesCommand *command);

/* @kind is ACIES_KIND_QUALITY or ACIES_KIND_OPTION.
 *
 * Returns: (transfer full): the ids that the row's line lets it have, the usual quality included;
 * or NULL for a row with no line, which may take whatever the game prices. */
GStrv acies_row_dup_choices (const AciesGame *game, const AciesArmy *army, const AciesUnit *unit,
                             AciesKind kind);

/* Takes or drops one of those, along with whatever the list bundles with it or it displaced. */
void acies_row_choose (const AciesGame *game, const AciesArmy *army, AciesUnit *unit,
                       AciesKind kind, const char *id, gboolean taken);

/* Whether both the game and the list let the row include @general. */
gboolean acies_row_can_host (const AciesGame *game, const AciesArmy *army, const AciesUnit *unit,
                             const AciesGeneral *general);

/* Returns: (transfer container): the list's options, allies or strategists that apply now. Name
 * them with acies-list-describe.h; a command's `ally` is the key of one. */
GPtrArray *acies_army_list_items (const AciesGame *game, const AciesArmy *army, AciesItemKind kind);

/* Chooses or drops one of the list's options. Choosing drops the others of its group. */
void acies_army_choose_option (AciesArmy *army, const AciesItem *option, gboolean chosen);

/* At the army's budget; ACIES_UNSET without one. */
int acies_army_get_command_value (const AciesGame *game, const AciesArmy *army);

/* Returns: (transfer none) (nullable): the army's home regions. */
char *const *acies_army_get_regions (const AciesGame *game, const AciesArmy *army);

/* Chooses the first of any options of which one is required. */
void acies_army_choose_required (const AciesGame *game, AciesArmy *army);

/* The same, and adds the troops that the list's minima still ask for. The new rows have no ids yet.
 */
void acies_army_add_compulsory (const AciesGame *game, AciesArmy *army);

/* Returns: (transfer full): a partial list with a line for each kind of troops in @army. */
AciesList *acies_list_new_from_army (const AciesGame *game, const AciesArmy *army);
