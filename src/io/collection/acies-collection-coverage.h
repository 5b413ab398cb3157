#pragma once

#include "io/games/acies-book.h"
#include "model/acies-collection.h"

/* Whether a collection can field an army list, and for how many points. */

typedef struct
{
  const AciesGame *game;
  AciesList *list;
  GPtrArray *starts; /* AciesArmy: a new one for each year and option that makes a difference. */

  /* Set by acies_fielding_solve(). */
  AciesArmy *army; /* The dearest legal army that was found or, failing that, the nearest start with
                      its compulsory troops. */
  gboolean legal;
  int points;
  char *obstacle; /* Unless it is legal. */
} AciesFielding;

/* Uses the book, and so belongs on its thread. */
AciesFielding *acies_fielding_new (AciesBook *book, const AciesGame *game, const AciesList *list,
                                   int budget);
void acies_fielding_free (AciesFielding *fielding);

/* May be called from any thread. Returns: FALSE if it was cancelled. */
gboolean acies_fielding_solve (AciesFielding *fielding, const AciesCollection *collection,
                               GCancellable *cancellable);

/* Returns: (transfer full) (nullable): the year and options of its army: "218 BC · Hannibal". */
char *acies_fielding_dup_setting (const AciesFielding *fielding);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AciesFielding, acies_fielding_free)
