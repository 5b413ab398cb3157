#pragma once

#include "rules/checks/acies-report.h"

/* Reads, writes and checks ratings. Ratings are the figures that players type, in games whose units
 * have no fixed profile. A game declares one as a field with typed="unit" or typed="army", and a
 * pattern. */

/* Acies itself reads these, in a game that declares them. */
#define ACIES_RATING_COST "cost"
#define ACIES_RATING_REAR_COST "rear-cost"
#define ACIES_RATING_RANKS "ranks" /* The row's bases stand one behind another, this deep. */

#define ACIES_RATING_CODE "code" /* Of a type that the player has added, */
#define ACIES_RATING_AS "as"     /* and the game's type that a unit fights as. */
#define ACIES_RATING_HEXES "hexes"
#define ACIES_RATING_SIZE "size"
#define ACIES_RATING_MOVE "ma"
#define ACIES_RATING_RANGE "reach"      /* A leader's. */
#define ACIES_RATING_LEVEL "level"      /* The losses at which an army withdraws or panics. */
#define ACIES_RATING_WIDTH "base-width" /* In place of the troop's. */
#define ACIES_RATING_DEPTH "base-depth"

/* Returns: (transfer container) (element-type AciesEntry): the fields typed for @owner, which is
 * "unit", "general", "army" or "bout"; in the game's order. */
GPtrArray *acies_game_list_ratings (const AciesGame *game, const char *owner);

/* Whether units of @troop have @field: the troop gives a typical value, or the field is "optional"
 * and suits it. */
gboolean acies_troop_has_rating (const AciesGame *game, const AciesEntry *troop,
                                 const AciesEntry *field);

/* Returns: (transfer full) (nullable): @text as files hold it, "10U" for "10"; NULL unless it is a
 * value of @field. */
char *acies_rating_parse (const AciesEntry *field, const char *text);

/* The number that a rating starts with; zero when there is none. */
int acies_ratings_get_int (char *const *ratings, const char *field);

/* What the loss of one base counts toward its army's defeat, in a game that rates that: "2/3" is 3
 * for the unit that @hosts the general. */
int acies_unit_get_worth (const AciesGame *game, const AciesUnit *unit, gboolean hosts);

/* How deep the row's bases stand: 1 unless they form Large Units. */
guint acies_unit_get_ranks (const AciesUnit *unit);
/* How many of the row's bases stand behind another. */
guint acies_unit_count_rear (const AciesUnit *unit);

/* The type that the player says @unit fights as, or else its own. May be NULL. */
const AciesEntry *acies_unit_get_model (const AciesGame *game, const AciesUnit *unit);
guint acies_unit_count_hexes (const AciesGame *game, const AciesUnit *unit);
/* Returns: (transfer full): "Initiative 5, Range 8", for the ratings of @owner that are set. */
char *acies_ratings_describe (const AciesGame *game, const char *owner, char *const *ratings);
/* The same untranslated, for a file. */
char *acies_ratings_spell (const AciesGame *game, const char *owner, char *const *ratings);

/* Returns: (transfer full) (nullable): its profile in short: "M 5U, VBU 5, I 1, VD 3". */
char *acies_unit_describe_ratings (const AciesGame *game, const AciesUnit *unit);

/* The same with its costs and notes, as a typed list reads them. */
char *acies_unit_spell_ratings (const AciesGame *game, const AciesUnit *unit);

/* Whether they agree in each rating that both have, but for costs and ranks. */
gboolean acies_ratings_agree (const AciesGame *game, char *const *a, char *const *b);

/* The option that lists mark with a star, or NULL. */
const AciesEntry *acies_game_find_star (const AciesGame *game);

/* Reports ratings that are missing, malformed or not of the game. */
void acies_check_ratings (const AciesChecker *checker, const AciesUnit *unit);

/* Returns: (transfer full) (nullable): the names of the typed figures that @unit lacks. Its troop
 * must be one of the game's. */
char *acies_unit_dup_missing_ratings (const AciesGame *game, const AciesUnit *unit);

/* Returns: (transfer container) (element-type AciesEntry): the ratings that say what the type of
 * @unit is like, as its cost and formation do not. None for the train or a player's own type. */
GPtrArray *acies_unit_list_type_ratings (const AciesGame *game, const AciesUnit *unit);

/* Whether @unit has a value for @field that another row of its type in @army does not. */
gboolean acies_army_can_share_rating (const AciesArmy *army, const AciesUnit *unit,
                                      const char *field);

/* Gives that value to every row of its type. */
void acies_army_share_rating (AciesArmy *army, const AciesUnit *unit, const char *field);
