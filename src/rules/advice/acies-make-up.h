#pragma once

#include "rules/army/acies-troops.h"

/* Sums up what an army is made of: its frontage, its mix, its shooting and the ground it suits. */

/* How many units have something to do with an entry of the game. */
typedef struct
{
  const AciesEntry *entry;
  guint units;
} AciesUnitCount;

/* What it takes to move a command, and what its general has for that. */
typedef struct _AciesCommandLoad AciesCommandLoad;
struct _AciesCommandLoad
{
  const AciesCommand *command;
  guint groups;
  double mean_points;
};

/* The train counts toward none of these. */
typedef struct
{
  guint units;
  double line;   /* The width of all but light troops, side by side, in the game's unit or hexes. */
  double screen; /* The same for light troops. */
  guint mounted;
  guint shooters;
  GArray *mix;    /* AciesUnitCount: each category that it has, the largest first. */
  GArray *ground; /* AciesUnitCount: each bad going, with the units that it suits. */
  GArray *loads;  /* AciesCommandLoad; empty in a game without command points. */
} AciesMakeUp;

/* Returns: (transfer full): it borrows from @game and @army. */
AciesMakeUp *acies_make_up_new (const AciesGame *game, const AciesArmy *army);
void acies_make_up_free (AciesMakeUp *make_up);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AciesMakeUp, acies_make_up_free)
