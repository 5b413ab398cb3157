#pragma once

#include "io/entries/acies-entries.h"

/* Turns checked entries into a grid of verdicts for the organiser, and replies for the players. */

typedef enum
{
  ACIES_FACT_VERDICT,
  ACIES_FACT_PLAYER,
  ACIES_FACT_ARMY,
  ACIES_FACT_LIST,
  ACIES_FACT_ROUND,
  ACIES_FACT_YEAR,
  ACIES_FACT_POINTS,
  ACIES_FACT_UNITS,
  ACIES_FACT_BREAK,
  ACIES_FACT_JOINT_POINTS,
  ACIES_FACT_JOINT_BREAK,
  ACIES_FACT_FINDINGS,
  ACIES_FACT_FILE,
  ACIES_N_FACTS,
} AciesFact;

const char *acies_fact_get_name (AciesFact fact);
gboolean acies_fact_is_number (AciesFact fact);
/* Rounds and joint totals are only for events that have them. @event may be NULL. */
gboolean acies_fact_applies (AciesFact fact, const AciesEvent *event);

/* Returns: (transfer full): empty where it is not known. */
char *acies_entrant_dup_fact (const AciesEntrant *entrant, AciesFact fact);
int acies_entrant_compare (const AciesEntrant *a, const AciesEntrant *b, AciesFact fact);

/* Whether it has a row in the grid: it is an entry, and its player's latest. */
gboolean acies_entrant_is_listed (const AciesEntrant *entrant, const AciesEvent *event);

/* Returns: (transfer full): its verdict and findings, to paste into an email. */
char *acies_entrant_dup_reply (const AciesEntrant *entrant);

/* Writes the grid as .csv, .tsv or .xlsx, in English. The arguments up to @options are those that
 * @entrants were loaded with. */
gboolean acies_entrants_save (const AciesCatalogue *catalogue, const GPtrArray *entrants,
                              const AciesEvent *event, guint round,
                              const AciesImportOptions *options, const char *path, GError **error);

/* Whether the file at @path starts with the headings that acies_entrants_save() writes. */
gboolean acies_path_is_grid (const char *path);
