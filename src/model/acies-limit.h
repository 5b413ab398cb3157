#pragma once

#include "model/acies-basics.h"

/* Defines a limit, which is how games, army lists and events all restrict an army. It says that a
 * measure of the troops that match, in a scope, is at least or at most a number or a fraction of
 * another measure, when a condition holds. */

typedef enum
{
  ACIES_FACET_TROOP,
  ACIES_FACET_CATEGORY,
  ACIES_FACET_QUALITY,
  ACIES_FACET_OPTION,
  ACIES_FACET_GRADE,
  ACIES_FACET_RANK,    /* "chief" or "sub". */
  ACIES_FACET_COMMAND, /* An option of the command's general, such as "allied". */
  ACIES_FACET_LINE,    /* The key of the row's line, or of its profile. */
  ACIES_FACET_ALLY,    /* The key of the command's ally. */
  ACIES_FACET_LEADER,  /* The command's general: "chief", or his name. */
  ACIES_FACET_PLACE,   /* The command's number, from 1. */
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
  ACIES_MEASURE_WORTH, /* What units count toward breaking, in a game that rates that. */
  ACIES_MEASURE_BASES, /* Troops, camps and fortifications together. */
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
  gboolean of_army; /* @of is measured in the whole army, whatever the scope. */
} AciesBound;

typedef enum
{
  ACIES_SCOPE_ARMY,
  ACIES_SCOPE_EACH_COMMAND,
  ACIES_SCOPE_ALLY, /* Each command of the limit's ally. */
  ACIES_N_SCOPES
} AciesScope;

typedef struct
{
  char *rule; /* The id that findings carry. */
  AciesScope scope;
  char *ally;
  AciesAmount amount;
  AciesBound least;
  AciesBound most;
  /* In place of bounds: it holds when all the limits of any one alternative do, in its own scope.
   * Each is a GPtrArray of AciesLimit. Its sentence is @over. */
  GPtrArray *any_of;
  GStrv formats; /* It binds only in these; NULL for all. */
  /* Sentences for a finding, with {count}, {bound}, {budget}, {command}, {subject}, {other}
   * and {versus} to fill in. */
  char *under;
  char *over;
  char *subject;
  char *other;
  AciesAmount versus;
  AciesStanding standing;
  char *source;
} AciesLimit;

/* Returns: (transfer full): the match in @text, or NULL with @error set. */
GArray *acies_match_parse (const char *text, GError **error);

/* Adds a term to *@match, which may be NULL. With no @values, nothing has the facet. */
void acies_match_add (GArray **match, AciesFacet facet, gboolean negated, char *const *values);

/* Returns: (transfer full): the same amount, sharing its match. */
AciesAmount acies_amount_share (AciesAmount amount);
void acies_amount_clear (AciesAmount *amount);

/* Returns: (transfer full): @times / @over of @amount. */
AciesBound acies_bound_of (AciesAmount amount, int times, int over, gboolean round_up);

AciesLimit *acies_limit_new (const char *rule);

/* Starts a new alternative. */
void acies_limit_add_alternative (AciesLimit *limit);

/* Returns: (transfer none): a new limit on @amount, within the last alternative. */
AciesLimit *acies_limit_add_part (AciesLimit *limit, AciesAmount amount);
void acies_limit_free (AciesLimit *limit);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AciesLimit, acies_limit_free)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (AciesAmount, acies_amount_clear)
