#pragma once

#include "text/army/acies-army-split.h"

/* Declares what the two files that split a sheet into armies share. */

typedef struct
{
  const AciesGame *game;
  GPtrArray *armies; /* AciesArmyText */
  gboolean tabled;
} AciesSplit;

void acies_split_add_text (AciesSplit *split, const char *text, const char *name);

/* Adds an army of @rows, which are in the sheet's order. */
void acies_split_add (AciesSplit *split, const GPtrArray *rows, const char *name);

/* Adds the armies that stand one under another in @rows, but none if that is the @whole sheet and
 * one army. The first @n_titles titles are known to be the sheet's. */
void acies_split_down (AciesSplit *split, GPtrArray *rows, gboolean whole, guint n_titles);
