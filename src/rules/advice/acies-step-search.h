#pragma once

#include "rules/advice/acies-army-step.h"

/* Finds the legal single steps of an army, by checking a copy of it after each. */

typedef enum
{
  ACIES_STEPS_UP,   /* Those that cost from nothing to the points that are left. */
  ACIES_STEPS_DOWN, /* Those that save points. */
} AciesStepDirection;

typedef struct _AciesStepSearch AciesStepSearch;

/* It copies @army, whose rows have their ids and are matched to its list. */
AciesStepSearch *acies_step_search_new (const AciesGame *game, const AciesArmy *army,
                                        AciesStepDirection direction);
void acies_step_search_free (AciesStepSearch *search);

/* New troops are listed once, for @command if they may join it and otherwise for the first that
 * they may. */
void acies_step_search_prefer_command (AciesStepSearch *search, AciesId command);

/* Tries one more step, so that a window can search between keys. Returns: whether any are left. */
gboolean acies_step_search_advance (AciesStepSearch *search);

/* Tries all that are left. A step is legal if it adds no error and makes none worse. One that mends
 * errors in several rows is found in either direction.
 *
 * Returns: (transfer full) (element-type AciesArmyStep): the most useful first. */
GPtrArray *acies_step_search_finish (AciesStepSearch *search);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AciesStepSearch, acies_step_search_free)
