#pragma once

#include "rules/game/acies-game.h"

/* Builds one of the game's reference tables as text. Its cells come from the same figures that the
 * checks use. */

/* The text of a cell whose figure the player has yet to fill in. */
#define ACIES_CHART_BLANK "?"

typedef struct
{
  char *key;
  char *label;
  GStrv cells;       /* In the columns' order. */
  GArray *standings; /* AciesStanding: the least trusted figure in each cell. */
  GPtrArray *blanks; /* For each cell, the key of the figure to fill in, or else NULL. A player's
                        own chart has no array. */
} AciesChartRow;

typedef struct
{
  const AciesEntry *entry; /* Its id, and figures such as "pages"; NULL for a player's own. */
  char *note;              /* May be NULL. */
  char *heading;           /* Its name, and the edition that it is borrowed from. */
  char *corner;            /* Heads the rows' labels. */
  GStrv columns;
  GPtrArray *rows; /* AciesChartRow */
} AciesChart;

/* @entry is one of the game's charts. */
AciesChart *acies_chart_new (const AciesGame *game, const AciesEntry *entry);
void acies_chart_free (AciesChart *chart);

/* The same with only the troops, grades, terrain and Aces in @present, a set of the game's entries.
 * Returns: NULL where nothing of it is left that is of use in the battle. */
AciesChart *acies_chart_new_cut (const AciesGame *game, const AciesEntry *entry,
                                 GHashTable *present);

/* A figure in which one unit or piece differs from its kind. A NULL text changes nothing. */
typedef struct
{
  const char *field;
  const char *text;
} AciesChartSwap;

/* The row for @entry under @columns, which are a chart's. */
AciesChartRow *acies_chart_row_new (const AciesGame *game, const AciesEntry *entry,
                                    const GPtrArray *columns, AciesChartSwap swap);
void acies_chart_row_free (AciesChartRow *row);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AciesChartRow, acies_chart_row_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (AciesChart, acies_chart_free)
