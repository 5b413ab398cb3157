#pragma once

#include "setup/terrain/acies-ground.h"

/* Cuts one side's deployment area into files, which are columns one base wide, and each file into
 * short steps from front to back. A file is a bit mask of its steps, so that thousands of layouts
 * can be weighed in a millisecond. */

#define ACIES_MOST_FILES 64
#define ACIES_MOST_STEPS 64
#define ACIES_GRID_STEP 0.25

typedef guint64 AciesFiles[ACIES_MOST_FILES];

/* Where on the grid one troop type may stand, and at what cost. */
typedef struct
{
  int length; /* Of its base, in steps. */
  double width;
  double depth;
  int first_file; /* Its zone: these files, from this step back. */
  int end_file;
  int front;
  AciesFiles barred;
  AciesFiles bad;
  AciesFiles worse;
  int ahead[ACIES_MOST_FILES]; /* The hindrance between its zone and the centre line. */
} AciesFooting;

typedef struct
{
  AciesGround *ground;
  GPtrArray *zones;
  guint side;
  AciesRole role;
  double left;  /* The x of the first file's left side. */
  double pitch; /* The width of a file. */
  double front; /* The y of the first step's front. */
  int n_files;
  AciesFiles taken; /* By bases already on the table. */
  GHashTable *footings;
} AciesGrid;

typedef struct
{
  int file; /* −1 for nowhere. */
  int step;
} AciesGridSpot;

AciesGrid *acies_grid_new (const AciesGame *game, const AciesBattle *battle, guint side);
void acies_grid_free (AciesGrid *grid);

/* @troop may be a grade, or NULL. */
const AciesFooting *acies_grid_get_footing (AciesGrid *grid, const AciesEntry *troop);

/* Returns: the best step from @from back in @file, given what is @taken, or −1. @cost is set to how
 * much worse it is than good ground at @from with a clear way ahead. */
int acies_footing_find_step (const AciesFooting *footing, const AciesFiles taken, int file,
                             int from, double *cost);

void acies_footing_take (const AciesFooting *footing, AciesFiles taken, AciesGridSpot spot);

/* Puts a base on the table at @spot, facing the enemy. */
void acies_grid_place (AciesGrid *grid, AciesBattle *battle, const AciesFooting *footing,
                       AciesGridSpot spot, AciesId subject, guint nth);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AciesGrid, acies_grid_free)
