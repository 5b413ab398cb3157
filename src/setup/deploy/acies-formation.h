#pragma once

#include "setup/deploy/acies-grid.h"

/* Arranges one command across neighbouring files of the grid: a line, with light troops ahead and
 * the general behind. */

/* What breaking a rule costs at least, which is more than any legal layout can cost. */
#define ACIES_COST_ILLEGAL 1000

/* One base of the command. */
typedef struct
{
  const AciesUnit *unit; /* NULL for the general on his own. */
  guint nth;
  const AciesFooting *footing;
  gboolean mounted;
  gboolean is_host; /* The general is included in it. */
  double range;     /* How far from him it may be. */
  double pull;      /* What it costs for each file between it and the middle of the table. */
  int outwardness;  /* Lowest for troops that belong in the middle of a battle line. */
  int worth;        /* Bases with the lowest go in the rear ranks. */
  int precedence;   /* Its place in its band, by worth, from 0. */
  AciesGridSpot spot;
} AciesSlot;

typedef enum
{
  ACIES_BAND_LINE,
  ACIES_BAND_OUTRIDERS, /* Light horse, toward the flank. */
  ACIES_BAND_SCREEN,    /* Other light troops, ahead of the line. */
  ACIES_N_BANDS,
} AciesBand;

typedef struct
{
  const AciesCommand *command;
  GArray *bands[ACIES_N_BANDS]; /* AciesSlot, innermost first. */
  AciesSlot general;            /* Its footing is NULL unless he has his own base. */
  int size;                     /* In bases. */
  double outwardness;           /* The mean of its units'. */
  AciesBox anchor; /* Around its ambushes and whatever it has on the table; inside out for none. */
  int first_file;  /* The files between its neighbours' anchors. */
  int end_file;
} AciesFormation;

/* The files that a command is given. */
typedef struct
{
  int first;
  int end;
  gboolean outward_right; /* Whether the army's nearer flank lies toward the higher files. */
  int setback;            /* Steps left free ahead of the line. */
} AciesFrontage;

/* It holds the bases that belong on the table, or none if the command is there already. */
AciesFormation *acies_formation_new (AciesGrid *grid, const AciesBattle *battle,
                                     const AciesCommand *command);
void acies_formation_free (AciesFormation *formation);

/* Gives every base a spot in @frontage, or none where there is no room.
 *
 * Returns: how poor the result is.  */
double acies_formation_draw_up (AciesFormation *formation, const AciesGrid *grid,
                                AciesFrontage frontage);

/* Puts the bases on the table as they were last drawn up. */
void acies_formation_place (const AciesFormation *formation, AciesGrid *grid, AciesBattle *battle);
