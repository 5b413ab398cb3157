#pragma once

#include "rules/checks/acies-report.h"

/* Evaluates a limit against an army. Every limit goes through this file. */

typedef struct
{
  int value;
  AciesId last; /* The last row or command that counted; zero for none. */
} AciesCount;

/* Measures @amount in @command or, when that is NULL, in the whole army. */
AciesCount acies_measure (const AciesGame *game, const AciesArmy *army, const AciesCommand *command,
                          const AciesAmount *amount);

/* Whether @unit of @command matches the text of a match, such as "category=S,FL". NULL matches all.
 */
gboolean acies_row_matches (const AciesGame *game, const AciesArmy *army,
                            const AciesCommand *command, const AciesUnit *unit, const char *match);

/* Whether @limit is for the format of @army. */
gboolean acies_limit_binds (const AciesGame *game, const AciesArmy *army, const AciesLimit *limit);

/* Whether @limit applies to @command or, when that is NULL, to the army as a whole. */
gboolean acies_limit_covers (const AciesArmy *army, const AciesLimit *limit,
                             const AciesCommand *command);

/* Whether breaking it is only a warning. */
gboolean acies_limit_is_doubtful (const AciesGame *game, const AciesArmy *army,
                                  const AciesLimit *limit);

/* A row or a general, as if in a command of the army; NULL is the train. */
typedef struct
{
  const AciesCommand *command;
  const AciesUnit *unit;
  const AciesGeneral *general;
} AciesPlace;

/* Whether @place is among the things that @amount counts. */
gboolean acies_amount_takes (const AciesGame *game, const AciesArmy *army,
                             const AciesAmount *amount, AciesPlace place);

/* By how much, in all, @army misses @limits: zero when it keeps them. */
int acies_limit_miss (const AciesGame *game, const AciesArmy *army, const AciesLimit *limit);
gint64 acies_limits_miss (const AciesGame *game, const AciesArmy *army, const GPtrArray *limits);

/* Reports each place where @army breaks @limit. */
void acies_check_limit (const AciesChecker *checker, const AciesArmy *army,
                        const AciesLimit *limit);
