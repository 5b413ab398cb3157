#pragma once

#include "model/acies-list.h"
#include "rules/acies-game.h"

/* Rows of an army book, typed or pasted: see docs/army-lists.md. */

/* Adds the rows in @text to @list, after the item @after or else at the end, and settles it. A row
 * that is not understood becomes a note, and is counted in @unread.
 *
 * Returns: (transfer none): the last item added; NULL with @error set if there is no row, or too
 * many. */
AciesItem *acies_list_add_rows (const AciesGame *game, AciesList *list, AciesItem *after,
                                const char *text, guint *unread, GError **error);

/* Reads "Light cavalry javelin" into a profile, or "elite, armour" into an upgrade. Returns FALSE,
 * and changes nothing, unless it is wholly understood. */
gboolean acies_item_read_troops (const AciesGame *game, AciesItem *item, const char *text);
