#pragma once

#include "model/acies-army.h"
#include "rules/game/acies-game.h"

/* Reads the jobs that a game has for commands, such as a battle line, and rates how well some
 * troops do them. A job is a term with the figure "core". */

#define ACIES_MAX_JOBS 8

typedef enum
{
  ACIES_JOB_MISFIT,
  ACIES_JOB_CORE,
  ACIES_JOB_SUPPORT,
  ACIES_JOB_SCREEN,
  ACIES_N_JOB_ROLES,
} AciesJobRole;

typedef struct
{
  const AciesEntry *entry;
  int least_core; /* Units. */
  int screen;     /* Units. */
  double orders;  /* How much it needs a good general; 1 is usual. */
  double merit;
} AciesJob;

typedef struct
{
  guint count;
  AciesJob jobs[ACIES_MAX_JOBS];
} AciesJobs;

/* The units of a command, by job and role. */
typedef struct
{
  int units[ACIES_MAX_JOBS][ACIES_N_JOB_ROLES];
} AciesJobCounts;

void acies_jobs_read (AciesJobs *jobs, const AciesGame *game);

/* Whether @words has the troop of @unit, its category or one of its options. */
gboolean acies_unit_is_among (const AciesGame *game, const AciesUnit *unit, char *const *words);
AciesJobRole acies_job_get_role (const AciesJob *job, const AciesGame *game, const AciesUnit *unit);

/* Returns: the rating of the job that @counts do best, whose index goes in @best. It is near zero
 * where they do it well, and falls by 1 for a small fault. */
double acies_jobs_rate (const AciesJobs *jobs, const AciesJobCounts *counts, guint *best);

/* Returns: (nullable): the name of the job that @command does, if few of its troops are
 * misfits there. */
const char *acies_command_name_job (const AciesGame *game, const AciesCommand *command);

/* Returns: (transfer full): for each of @armies, the troops that it spends most on, such as
 * "Phalanx, with Companions and Peltasts". Where an earlier army has that title, lesser troops are
 * named instead of the last. */
GStrv acies_armies_dup_titles (const AciesGame *game, const GPtrArray *armies);
