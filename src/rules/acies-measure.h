#pragma once

#include "rules/acies-report.h"

/* The one evaluator of limits. */

typedef struct
{
  int value;
  AciesId last; /* The last row or command that counted; zero for none. */
} AciesCount;

/* Measures @amount in @command or, when that is NULL, in the whole army. */
AciesCount acies_measure (const AciesGame *game, const AciesArmy *army, const AciesCommand *command,
                          const AciesAmount *amount);

/* Reports each place where @army breaks @limit. */
void acies_check_limit (const AciesChecker *checker, const AciesArmy *army,
                        const AciesLimit *limit);
