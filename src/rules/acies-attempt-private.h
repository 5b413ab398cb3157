#pragma once

#include "rules/acies-reading.h"

/* One way to read a row of troops, with the part that each word plays. */

typedef enum
{
  ROLE_LEFT,
  ROLE_TROOP,
  ROLE_TRAIT,
  ROLE_NUMBER,
  ROLE_NAME,  /* Known to be a name, whatever its words mean elsewhere. */
  ROLE_SPARE, /* Adds nothing, though it may be part of a name. */
  ROLE_ECHO,  /* The same, but it repeats what the troop is. */
} Role;

typedef struct
{
  AciesSpan span;
  const AciesGame *game;
  const AciesPhrase *phrase; /* NULL when no troop is named. */
  AciesUnit *unit;
  GStrv refused;
  guint8 roles[ACIES_MAX_WORDS];
  guint first; /* The troop's first and last words. */
  guint last;
  gboolean has_quality;
  gboolean has_rivals; /* Two options of one group. */
  gboolean doubt;
  int cost;
} Attempt;

static inline void
acies_attempt_mark (Attempt *attempt, guint at, guint n, Role role)
{
  memset (attempt->roles + at, (int) role, n);
}

/* The quality or option at word @at, if its words are not spoken for. */
const AciesPhrase *acies_attempt_find_trait (const Attempt *attempt, guint at);

/* Whether word @at is in a clause with some word of the troop. */
gboolean acies_attempt_shares_clause (const Attempt *attempt, guint at);

/* Marking comes before a troop is tried, and reading once the best is chosen. */
void acies_attempt_mark_names (Attempt *attempt);
void acies_attempt_mark_numbers (Attempt *attempt);
void acies_attempt_read_name (Attempt *attempt);
void acies_attempt_read_numbers (Attempt *attempt, AciesTroopReading *reading);
