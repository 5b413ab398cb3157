#pragma once

#include "render/print/acies-sheet-parts.h"

/* Lays out a roster's table of units, and the rows of boxes in which players tick off losses. */

typedef struct
{
  const AciesSheetContext *context;
  const AciesArmy *army;
  const AciesTotals *totals;
  const AciesBattle *battle; /* May be NULL. */
  guint side;
  AciesBrief troops;
  AciesBrief grades;
  AciesRosterKind kind;
} AciesRoster;

/* Adds the army's commands, each with its general and rows, and then its train. */
void acies_flow_add_roster_table (AciesFlow *flow, const AciesRoster *roster);

/* One for each command where they break on their own, and one for all of them together. */
void acies_flow_add_break_tracks (AciesFlow *flow, const AciesRoster *roster);

/* Returns: (transfer container): the typed fields that have a column. */
GPtrArray *acies_roster_list_ratings (const AciesRoster *roster);
