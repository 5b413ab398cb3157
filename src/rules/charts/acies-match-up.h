#pragma once

#include "model/acies-army.h"
#include "rules/charts/acies-chances.h"
#include "rules/game/acies-game.h"

/* Works out the factors and the odds when one unit fights another. */

typedef enum
{
  ACIES_ASPECT_FRONT,
  ACIES_ASPECT_FLANK,
  ACIES_ASPECT_REAR,
  ACIES_N_ASPECTS
} AciesAspect;

const char *acies_aspect_get_id (AciesAspect aspect);
const char *acies_aspect_get_name (AciesAspect aspect);

typedef enum
{
  ACIES_COMBAT_MELEE,
  ACIES_COMBAT_SHOOTING,
  ACIES_N_COMBATS
} AciesCombat;

/* The game's term for @combat, whose note is the key to its grids; NULL if it has no match-ups of
 * that kind. */
const AciesEntry *acies_game_get_combat (const AciesGame *game, AciesCombat combat);
/* Whether it matters in @combat where the defender is struck. */
gboolean acies_combat_has_aspects (const AciesGame *game, AciesCombat combat);
/* Returns: (transfer container) (element-type AciesEntry): the fields that players set for it. */
GPtrArray *acies_combat_list_circumstances (const AciesGame *game, AciesCombat combat);

typedef struct
{
  const AciesUnit *attacker;
  const AciesUnit *defender;
  AciesAspect aspect;
  const AciesEntry *terrain;  /* The defender's; may be NULL. */
  char *const *circumstances; /* Ratings, of the game's fields that are typed for a "bout". */
  AciesCombat combat;
} AciesMatchUp;

typedef struct
{
  char *label;
  char *value;
} AciesTally;

/* One of the ways in which a combat can end. */
typedef struct
{
  char *label;
  double chance;
  int lean; /* From -3, the worst for the attacker, to 3, the best. */
} AciesSlice;

/* See rules/charts/acies-odds-grid.h. */
typedef struct _AciesOddsCell AciesOddsCell;

typedef struct
{
  char *verdict; /* "Column 9, attacker superior". */
  char *brief;   /* The same for a cell of a grid: "9 AS". */
  char *later;   /* A second line for the cell; may be NULL. */
  int lean;      /* Positive if the attacker has the advantage, negative if the defender has. */
  GArray *sums;  /* AciesTally: the working that leads to the verdict. */
  GArray *odds;  /* AciesTally; empty where they are not known. */
  GString *notes;
  GVariantDict *figures; /* For programs. Each is a maybe of a number, a boolean or a string. */
  AciesChances chances;
  GArray *slices; /* AciesSlice, the attacker's best first; empty where the odds are not known. */
  AciesDistribution results; /* What the chances were summed from, in the game's own measure. */
} AciesOutcome;

/* Returns: (transfer full) (nullable): NULL in a game that has no match-ups of its kind. */
AciesOutcome *acies_match_up_resolve (const AciesGame *game, const AciesMatchUp *match_up);
void acies_outcome_free (AciesOutcome *outcome);

/* Returns: (transfer full) (nullable): "Wins 58%, draws 14%, loses 28%", or "Hits 28%". */
char *acies_chances_describe (const AciesChances *chances, AciesCombat combat);

/* For games. */
/* The number that the player gave for @circumstance, which is 1 for a tick; otherwise 0. */
int acies_match_up_get (const AciesMatchUp *match_up, const char *circumstance);
/* Adds a slice, and its line in the odds, unless it has no chance. */
void acies_outcome_add_slice (AciesOutcome *outcome, double chance, int lean, const char *format,
                              ...) G_GNUC_PRINTF (4, 5);
void acies_tallies_add (GArray *tallies, const char *label, const char *format, ...)
    G_GNUC_PRINTF (3, 4);
void acies_outcome_note (AciesOutcome *outcome, const char *format, ...) G_GNUC_PRINTF (2, 3);
/* The type whose row and column @unit takes on the charts; NULL where it has none. */
const AciesEntry *acies_unit_get_chart_type (const AciesGame *game, const AciesUnit *unit);
/* Returns: (transfer container): its quality and options that are "labelled" beside a match-up. */
GPtrArray *acies_unit_list_labels (const AciesGame *game, const AciesUnit *unit);
/* One cell of a chart that is stored cell by cell, or NULL. */
const char *acies_game_get_cell (const AciesGame *game, const char *chart, const char *row,
                                 const char *column);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AciesOutcome, acies_outcome_free)
