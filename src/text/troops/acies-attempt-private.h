#pragma once

#include "text/troops/acies-read-troop.h"

/* Holds one way to read a row of troops, with the part that each word plays in it. */

typedef enum
{
  ROLE_LEFT, /* Not explained yet. */
  ROLE_TROOP,
  ROLE_TRAIT,
  ROLE_NUMBER,
  ROLE_PART,  /* Describes only some of the units. */
  ROLE_ASIDE, /* In a remark that is not read. */
  ROLE_NAME,  /* Known to be a name, whatever its words mean elsewhere. */
  ROLE_SPARE, /* Adds nothing, though it may be part of a name. */
  ROLE_ECHO,  /* The same, but it repeats what the troop is. */
} Role;

typedef struct
{
  AciesSpan span;
  const AciesGame *game;
  AciesNames *names;       /* May be NULL. */
  const AciesEntry *troop; /* NULL when none is named. */
  guint n_troop_words;
  guint first; /* The first and last of those words. */
  guint last;
  guint8 roles[ACIES_MAX_ROW_WORDS];
  GStrv refused;
  gboolean has_quality;
  const AciesEntry *last_option; /* The latest that was typed, */
  guint last_option_end;         /* and where it ends. */
  int cost;                      /* Of what it leaves unexplained. The cheapest attempt wins. */
  AciesTroopReading reading;
} Attempt;

static inline void
acies_attempt_mark (Attempt *attempt, guint at, guint n, Role role)
{
  memset (attempt->roles + at, (int) role, n);
}

/* The first doubt is the one that is reported. */
static inline void
acies_attempt_doubt (Attempt *attempt, gboolean condition, AciesDoubt doubt)
{
  if (condition && attempt->reading.doubt == ACIES_DOUBT_NONE)
    attempt->reading.doubt = doubt;
}

/* acies-read-traits.c */

/* The quality or option at word @at, if its words are not spoken for. */
const AciesPhrase *acies_attempt_find_trait (const Attempt *attempt, guint at);
/* Whether word @at is in a clause with some word of the troop. */
gboolean acies_attempt_shares_clause (const Attempt *attempt, guint at);
/* Whether the troop is named by a code in capitals, such as "FP". */
gboolean acies_attempt_is_coded (const Attempt *attempt);
/* Whether the troop is named only by a weapon, as bowmen are by "bow". */
gboolean acies_attempt_is_weak (const Attempt *attempt);
/* Explains what it can of the words that the troop leaves, and prices the rest. */
void acies_attempt_mark_traits (Attempt *attempt);
/* The one of @options that is in the same group as the option @id, or NULL. */
const char *acies_options_find_rival (const AciesGame *game, char *const *options, const char *id);

/* acies-read-parts.c */
void acies_attempt_mark_parts (Attempt *attempt);
void acies_attempt_settle_parts (Attempt *attempt);

/* acies-read-name.c and acies-read-numbers.c. Marking comes before a troop is tried, and reading
 * once the best is chosen. */
void acies_attempt_mark_names (Attempt *attempt);
void acies_attempt_mark_numbers (Attempt *attempt);
void acies_attempt_read_name (Attempt *attempt);
void acies_attempt_read_numbers (Attempt *attempt);
