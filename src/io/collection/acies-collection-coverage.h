#pragma once

#include "io/games/acies-book.h"
#include "model/acies-collection.h"

/* Works out whether a collection has the bases for a legal army from a list, and for how many
 * points. */

typedef struct
{
  const AciesGame *game;
  AciesList *list;
  GPtrArray *starts; /* AciesArmy: a new one for each year and option that makes a difference. */

  /* Set by acies_collection_coverage_solve(). */
  AciesArmy *army; /* The costliest legal army found. Failing that, the start that is nearest to
                      legal, with its compulsory troops. */
  gboolean legal;
  int points;
  char *obstacle; /* Why no legal army was found; otherwise NULL. */
} AciesCollectionCoverage;

/* Call this on the thread that owns @book. */
AciesCollectionCoverage *acies_collection_coverage_new (AciesBook *book, const AciesGame *game,
                                                        const AciesList *list, int budget);
void acies_collection_coverage_free (AciesCollectionCoverage *coverage);

/* May be called from any thread. Returns: FALSE if it was cancelled. */
gboolean acies_collection_coverage_solve (AciesCollectionCoverage *coverage,
                                          const AciesCollection *collection,
                                          GCancellable *cancellable);

/* Returns: (transfer full) (nullable): the year and options of its army: "218 BC · Hannibal". */
char *acies_collection_coverage_dup_setting (const AciesCollectionCoverage *coverage);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AciesCollectionCoverage, acies_collection_coverage_free)
