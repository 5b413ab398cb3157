#pragma once

#include "io/acies-cells.h"
#include "model/acies-army.h"
#include "rules/acies-game.h"

/* Orders of battle for games on hexes, as typed lines and as cells. See docs/hexes.md. */

typedef struct
{
  const AciesGame *game;
  AciesArmy *army;
  AciesCommand *command; /* That units go to; NULL until there is one. */
  guint line;
  guint count;         /* Of its units. */
  const char *edition; /* That the text names, or NULL. */
} AciesOrder;

/* Reads @text, which is tidy. Returns: FALSE where it has no unit or leader, or too many. */
gboolean acies_order_read (AciesOrder *order, const char *text, const char *name, GError **error);
/* Gives @army the leaders of @from, each at the head of a command of his own. */
void acies_army_take_leaders (AciesArmy *army, AciesArmy *from);

char *acies_order_to_text (const AciesGame *game, const AciesArmy *army);
char *acies_order_to_cells (const AciesGame *game, const AciesArmy *army, char separator);

/* What the readers of lines and of cells share. */
void acies_order_read_line (AciesOrder *order, const char *line);
/* Returns: whether @text is cells under headings. */
gboolean acies_order_read_cells (AciesOrder *order, const char *text);
gboolean acies_order_is_headings (const AciesGame *game, const AciesRow *row);
/* Returns: whether @label is that of a header, such as "Army". */
gboolean acies_order_read_header (AciesOrder *order, const char *label, const char *value);
/* Takes the options in @text, such as "MJ+ES". Returns: FALSE, having taken none, unless all are.
 */
gboolean acies_order_read_options (const AciesOrder *order, AciesUnit *unit, const char *text);
/* Returns: (transfer full): one unit, without ratings, of the type in @text, such as "HC-CAT". With
 * @any, a short code that the game lacks is a type of the player's own. Otherwise NULL. */
AciesUnit *acies_order_read_type (const AciesOrder *order, const char *text, gboolean any);
/* Returns: whether @text is a value of @field. */
gboolean acies_order_read_rating (GStrv *ratings, const AciesEntry *field, const char *text);
/* Takes @unit, which joins the row before it if that is just like it. */
void acies_order_add_unit (AciesOrder *order, AciesUnit *unit);
void acies_order_add_unread (AciesOrder *order, const char *text);
/* Returns: (transfer none): the leader of a new command, which the units that follow join. */
AciesGeneral *acies_order_add_leader (AciesOrder *order);
/* Takes a rank, a status or the chief's title. Returns: whether @text is one. */
gboolean acies_order_read_rank (const AciesOrder *order, AciesGeneral *general, const char *text);
/* Whether @text is a name or alias of the term @id, in any case. */
gboolean acies_order_is_term (const AciesOrder *order, const char *id, const char *text);
