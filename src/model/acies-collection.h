#pragma once

#include "model/acies-army.h"

/* The figures and terrain that a player or club owns for one game. */

/* Some like bases. */
typedef struct
{
  char *name; /* May be NULL. */
  guint count;
  GPtrArray *roles; /* AciesUnit: the troops that each may stand for, with any options that show. */
} AciesHolding;

typedef struct
{
  char *game;
  GPtrArray *holdings; /* AciesHolding */
} AciesCollection;

AciesCollection *acies_collection_new (const char *game);
AciesCollection *acies_collection_copy (const AciesCollection *collection);
void acies_collection_free (AciesCollection *collection);

/* Returns: (transfer none): a new last holding, with no roles. */
AciesHolding *acies_collection_add_holding (AciesCollection *collection, const char *name,
                                            guint count);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AciesCollection, acies_collection_free)
