#pragma once

#include "model/acies-army.h"
#include "rules/game/acies-game.h"

/* Looks up the rows of a game's charts that apply to a unit, and their figures. */

/* How closely @words name @troop: 3 by its id, 2 by its category, 1 as "foot" or "mounted", and 0
 * not at all. */
int acies_words_name_troop (const AciesGame *game, char *const *words, const AciesEntry *troop);

/* Whether @unit is among the "who" of @entry, is not among its "except", and has one of its
 * "weapons". A list that is absent does not restrict. FALSE for a NULL @entry. */
gboolean acies_entry_applies_to (const AciesGame *game, const AciesEntry *entry,
                                 const AciesUnit *unit);

/* These return NULL for what the game lacks. */
const AciesEntry *acies_game_get_row (const AciesGame *game, const char *chart, const char *row);
/* The first row of @chart that applies to @unit. */
const AciesEntry *acies_unit_find_row (const AciesGame *game, const AciesUnit *unit,
                                       const char *chart);
/* The figure @field of @row or, if it has none, the figure that its "same-as" names. */
const AciesFigure *acies_row_get_figure (const AciesGame *game, const AciesEntry *row,
                                         const char *field);
/* How far @unit shoots, in the game's unit of length. */
const AciesFigure *acies_unit_get_shooting_range (const AciesGame *game, const AciesUnit *unit);

/* A whole number from the game's figures, and how far it can be trusted. */
typedef struct
{
  int number; /* Zero where it is not known. */
  gboolean known;
  gboolean unconfirmed;
} AciesValue;

/* @figure may be NULL. */
AciesValue acies_figure_get_value (const AciesFigure *figure);
/* The "modifier" of a row. */
AciesValue acies_game_get_modifier (const AciesGame *game, const char *chart, const char *row);
/* The sum of the figure @field of each option that @unit has. */
AciesValue acies_unit_sum_options (const AciesGame *game, const AciesUnit *unit, const char *field);
/* Returns: (transfer full): "+1", or "−1†". */
char *acies_value_format (AciesValue value);

/* Returns: (transfer full): "+2", "0" or "−1". */
char *acies_format_signed (int number);
