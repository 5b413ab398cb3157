#pragma once

#include "rules/game/acies-game.h"

/* Arranges the figures that players may correct into grids, for the window. */

typedef struct
{
  char *name;
  const AciesEntry *entry;
  GPtrArray *keys; /* One for each column. The game need not have a figure there. */
} AciesFigureGridRow;

typedef struct
{
  char *title;
  GPtrArray *columns; /* Their names. */
  GPtrArray *rows;    /* AciesFigureGridRow */
} AciesFigureGrid;

/* Returns: (transfer full) (element-type AciesFigureGrid) */
GPtrArray *acies_figure_grids_list (const AciesGame *game);

/* Whether @key is a rule's switch, which has a figure only while the rule is off. */
gboolean acies_key_is_switch (const char *key);
