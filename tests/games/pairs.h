#pragma once

#include "rules/charts/acies-match-up.h"
#include "support/support.h"

/* Resolves match-ups that tests write as text. */

/* What is left of a difference between two chances that are the same. */
#define EXACT 1e-9

typedef struct
{
  const char *attacker; /* As a row for support_army(), without its count. */
  const char *defender;
  const char *with; /* "attacker-led=1 shooters=2". */
  AciesAspect aspect;
  const char *terrain;
} Pair;

AciesOutcome *pair_resolve (const AciesGame *game, AciesCombat combat, Pair pair);

/* Asserts that @chance is @percent when it is rounded to a @step. */
void pair_assert_percent (double chance, double percent, double step);
