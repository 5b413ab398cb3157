#pragma once

#include "text/acies-review.h"
#include "text/lists/acies-list-fields.h"

/* Reads a page of an army book, or some rows of one: see docs/army-lists.md. */

typedef struct
{
  AciesItem *after;       /* The item that the rows follow; NULL for the end of the list. */
  AciesListFinder finder; /* For allies and enemies. */
  GHashTable *answers;    /* A review item's key to the text that is read in its place; or NULL. */
  gboolean cells;         /* The text is CSV or the like. */
} AciesPageRequest;

/* Adds what @text says to @list, and settles it. A row that is not understood becomes a note, and
 * is in doubt in the review. @last, which may be NULL, is set to the last row that was added.
 *
 * Returns: (transfer full): NULL with @error set if there is no row, or too many. */
AciesReview *acies_list_read_page (const AciesGame *game, AciesList *list, const char *text,
                                   const AciesPageRequest *request, AciesItem **last,
                                   GError **error);

/* Reads "Light cavalry javelin" into a profile, or "elite, armour" into an upgrade. Returns FALSE,
 * and changes nothing, unless it is wholly understood. */
gboolean acies_item_read_troops (const AciesGame *game, AciesItem *item, const char *text);
