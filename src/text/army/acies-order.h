#pragma once

#include "text/army/acies-builder.h"

/* Reads the counters and leaders of an order of battle, for games on hexes. See docs/hexes.md. */

/* acies-order-items.c. Reads a sentence that is no header field, total or footer. */
void acies_order_read_sentence (AciesBuilder *builder, AciesSpan span);

/* acies-order-table.c */
gboolean acies_order_is_headings (const AciesGame *game, GPtrArray *rows, guint index);

/* What the readers of lines and of cells share. */

/* Takes the options in @text, such as "MJ+ES". Returns: FALSE, having taken none, unless all are.
 */
gboolean acies_order_read_options (const AciesGame *game, AciesUnit *unit, const char *text);

/* Returns: (transfer full): one unit, without ratings, of the type in @text, such as "HC-CAT". With
 * @any, a short code that the game lacks is a type of the player's own. Otherwise NULL. */
AciesUnit *acies_order_read_type (const AciesGame *game, const char *text, gboolean any);

/* Returns: whether @text is a value of @field, which may be NULL. */
gboolean acies_order_read_rating (GStrv *ratings, const AciesEntry *field, const char *text);

/* Reads "10/6" as the values of @fields in turn. Returns: FALSE, having set none, unless all fit.
 */
gboolean acies_order_read_figures (GStrv *ratings, const GPtrArray *fields, const char *text);

/* Takes a rank, a status or the chief's title. Returns: whether @text is one. */
gboolean acies_order_read_rank (const AciesGame *game, AciesGeneral *general, const char *text);

/* Takes @unit, which joins the row before it if that is just like it. @text is its source.
 * Returns: (transfer none): its item in the review. */
AciesReviewItem *acies_order_add_unit (AciesBuilder *builder, AciesUnit *unit, const char *text);

/* Takes @leader, who heads a new command that the units which follow join. */
void acies_order_add_leader (AciesBuilder *builder, AciesGeneral *leader, const char *text);

/* Opens a command called @name, which may be NULL. */
void acies_order_open_command (AciesBuilder *builder, const char *name);

/* Where none is named, makes the leader with the best first rating the army's commander. */
void acies_order_choose_chief (const AciesGame *game, AciesArmy *army);

/* Gives @army the leaders of @from, each at the head of a command of his own. */
void acies_army_take_leaders (AciesArmy *army, AciesArmy *from);
