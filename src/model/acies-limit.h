#pragma once

#include "model/acies-basics.h"

/* The one vocabulary for limits: a measure of the troops that match, in a scope, is at least or at
 * most a number or a fraction of another measure, when a condition holds. */

typedef enum
{
  ACIES_FACET_TROOP,
  ACIES_FACET_CATEGORY,
  ACIES_FACET_QUALITY,
  ACIES_FACET_OPTION,
  ACIES_FACET_GRADE,
  ACIES_FACET_RANK,    /* "chief" or "sub". */
  ACIES_FACET_COMMAND, /* An option of the command's general, such as "allied". */
  ACIES_N_FACETS,
} AciesFacet;

/* Holds when the facet has one of the values or, negated, none of them. A match is a GArray of
 * terms that must all hold, and is written "category=LH,Cv quality!=elite". */
typedef struct
{
  AciesFacet facet;
  gboolean negated;
  GStrv values;
} AciesTerm;

typedef enum
{
  ACIES_MEASURE_UNITS, /* Troops in commands. */
  ACIES_MEASURE_TRAIN, /* Camps and fortifications. */
  ACIES_MEASURE_GENERALS,
  ACIES_MEASURE_COMMANDS, /* Those whose general matches. */
  ACIES_MEASURE_POINTS,   /* Of troops, train and generals. */
  ACIES_MEASURE_VALUE,    /* The command value that generals use. */
  ACIES_MEASURE_BUDGET,
  ACIES_N_MEASURES,
} AciesMeasure;

typedef struct
{
  AciesMeasure measure;
  GArray *match; /* AciesTerm; NULL matches everything. */
} AciesAmount;

/* The number @times, or with @of that amount * @times / @over. */
typedef struct
{
  gboolean set;
  int times;
  int over;
  gboolean round_up;
  AciesAmount *of;
} AciesBound;

typedef enum
{
  ACIES_SCOPE_ARMY,
  ACIES_SCOPE_EACH_COMMAND,
  ACIES_N_SCOPES
} AciesScope;

typedef struct
{
  char *rule; /* The id that findings carry. */
  AciesScope scope;
  AciesAmount amount;
  AciesBound least;
  AciesBound most;
  GStrv formats; /* It binds only in these; NULL for all. */
  /* Sentences for a finding, with {count}, {bound}, {budget} and {command} to fill in. */
  char *under;
  char *over;
  AciesStanding standing;
  char *source;
} AciesLimit;

/* Returns: (transfer full): the match in @text, or NULL with @error set. */
GArray *acies_match_parse (const char *text, GError **error);

AciesLimit *acies_limit_new (const char *rule);
void acies_limit_free (AciesLimit *limit);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AciesLimit, acies_limit_free)
