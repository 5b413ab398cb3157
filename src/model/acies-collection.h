#pragma once

#include "model/acies-army.h"

/* Defines a collection: the bases of figures and the terrain that a player or club owns for one
 * game. */

#define ACIES_MAX_HOLDINGS 2000 /* Rows of bases and of terrain together. */

/* Some identical bases that the player owns. */
typedef struct
{
  char *name; /* May be NULL. */
  guint count;
  GPtrArray *roles; /* AciesUnit: the troops that each may stand for, with any options that show. */
  char *kept;
} AciesBaseHolding;

/* Some identical pieces of terrain. A river or road is in sections, whose lengths add up. */
typedef struct
{
  char *name; /* May be NULL. */
  char *kind;
  guint count;
  double length; /* In centimetres; zero where it was not measured, so that any size will do. */
  double width;
  char *kept;
} AciesScenery;

typedef struct
{
  char *game;
  GPtrArray *holdings; /* AciesBaseHolding */
  GPtrArray *scenery;  /* AciesScenery */
  char *kept;
} AciesCollection;

AciesCollection *acies_collection_new (const char *game);
AciesCollection *acies_collection_copy (const AciesCollection *collection);
void acies_collection_free (AciesCollection *collection);

/* Returns: (transfer none): a new last holding, with no roles. */
AciesBaseHolding *acies_collection_add_holding (AciesCollection *collection, const char *name,
                                                guint count);

/* Returns: (transfer none): a new last row of terrain, not measured. */
AciesScenery *acies_collection_add_scenery (AciesCollection *collection, const char *kind,
                                            guint count);

/* Adds copies of all that @from has. */
void acies_collection_append (AciesCollection *collection, const AciesCollection *from);

/* Both take NULL, which has none. */
guint acies_collection_count_bases (const AciesCollection *collection);
guint acies_collection_count_pieces (const AciesCollection *collection);

/* Takes @role, and adds it unless @holding has one with the same troop and options. */
void acies_base_holding_add_role (AciesBaseHolding *holding, AciesUnit *role);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AciesCollection, acies_collection_free)
