#pragma once

#include "model/acies-list.h"

/* Defines an event: the rules that an organiser adds to the game's. To edit one, copy it; one that
 * an army holds is shared, and never changes. Text is NULL when empty. */

#define ACIES_MAX_ROUNDS 20
#define ACIES_MAX_CLAUSES 100

typedef enum
{
  ACIES_CLAUSE_BAN,
  ACIES_CLAUSE_LEAST,
  ACIES_CLAUSE_MOST,
  ACIES_CLAUSE_LEAST_SHARE, /* These four are per cent: of the army's units, */
  ACIES_CLAUSE_MOST_SHARE,
  ACIES_CLAUSE_LEAST_SPEND, /* and of its budget. */
  ACIES_CLAUSE_MOST_SPEND,
  ACIES_CLAUSE_MINIMUM,       /* No more than the army's list makes it take. */
  ACIES_CLAUSE_COMMAND_SHARE, /* The most, per cent, that one command may be of the army. */
  ACIES_N_CLAUSE_KINDS,
} AciesClauseKind;

/* It is about the units that have one of the troops or categories, one of the options and one of
 * the qualities. An empty set asks nothing. */
typedef struct
{
  AciesClauseKind kind;
  int number;
  GStrv troops;
  GStrv categories;
  GStrv options;
  GStrv qualities;
  char *kept;
} AciesClause;

typedef struct
{
  char *name;
  AciesYears years;
  /* These three are as typed, with commas or semicolons between: the sections of the army book and
   * the lists that are allowed, and those that are not after all. A list goes by its name, id or
   * number, and "38-82" is a run of numbers. */
  char *sections;
  char *lists;
  char *except;
  GPtrArray *clauses; /* AciesClause */
  char *kept;
} AciesTheme;

/* The organiser's own value for one figure of the game. */
typedef struct
{
  char *key;
  char *text;
  AciesStanding standing;
} AciesRuling;

/* What an entry's header may have to give. */
#define ACIES_FIELD_PLAYER "player"
#define ACIES_FIELD_NAME "name"
#define ACIES_FIELD_YEAR "year"
#define ACIES_FIELD_LIST "list"

typedef struct
{
  char *game;
  char *edition;
  char *name;
  char *notes;
  int budget;       /* Of one army. */
  int joint_budget; /* Of a team's two armies; zero unless it is doubles. */
  AciesRange commands;
  GStrv required;
  double width; /* Of the tables; zero leaves it to the game. */
  double depth;
  GPtrArray *themes;  /* AciesTheme: the first holds in every round, and then one for each round. */
  GPtrArray *rulings; /* AciesRuling */
  char *kept;
} AciesEvent;

/* It has its first theme. */
AciesEvent *acies_event_new (const char *game, const char *edition);
AciesEvent *acies_event_copy (const AciesEvent *event);
AciesEvent *acies_event_ref (const AciesEvent *event);
void acies_event_unref (AciesEvent *event);

/* Both return the new last one. */
AciesTheme *acies_event_add_theme (AciesEvent *event);
AciesClause *acies_theme_add_clause (AciesTheme *theme, AciesClauseKind kind, int number);
void acies_event_add_ruling (AciesEvent *event, const char *key, const char *text,
                             AciesStanding standing);

/* Its name, or a placeholder when it has none. */
const char *acies_event_get_title (const AciesEvent *event);

/* Returns: (transfer full): "Round 2: Cold Steel", for a @round from 1. */
char *acies_event_dup_round_name (const AciesEvent *event, guint round);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AciesEvent, acies_event_unref)
