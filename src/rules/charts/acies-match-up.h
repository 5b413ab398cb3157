#pragma once

#include "model/acies-army.h"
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

typedef struct
{
  const AciesUnit *attacker;
  const AciesUnit *defender;
  AciesAspect aspect;
  const AciesEntry *terrain;  /* The defender's; may be NULL. */
  char *const *circumstances; /* Ratings, of the game's fields that are typed for a "bout". */
} AciesMatchUp;

typedef struct
{
  char *label;
  char *value;
} AciesTally;

typedef struct
{
  char *verdict; /* "Column 9, attacker superior". */
  char *brief;   /* The same for a cell of a grid: "9 AS". */
  char *later;   /* A second line for the cell; may be NULL. */
  int lean;      /* Positive if the attacker has the advantage, negative if the defender has. */
  GArray *sums;  /* AciesTally: the working that leads to the verdict. */
  GArray *odds;  /* AciesTally; empty where they are not known. */
  GString *notes;
  GVariantDict *figures; /* For programs. Each is a maybe of an int32, a boolean or a string. */
} AciesOutcome;

/* Returns: (transfer full) (nullable): NULL in a game that has no match-ups. */
AciesOutcome *acies_match_up_resolve (const AciesGame *game, const AciesMatchUp *match_up);
void acies_outcome_free (AciesOutcome *outcome);

/* For games. */
/* Returns: (transfer full): "+2", "0" or "−1". */
char *acies_format_signed (int number);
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
