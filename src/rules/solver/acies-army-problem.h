#pragma once

#include "rules/solver/acies-complete.h"
#include "rules/solver/acies-program.h"

/* Turns an army and its limits into an integer program. There is one slot for each command, and a
 * last one for the camp and fortifications.
 *
 * How many of each kind of unit the army has is a whole number from the start. How they are shared
 * among the commands is left fractional until the end, since commands are much alike and searching
 * through every sharing would take far longer. */

/* One way to take a unit: a profile with some of its upgrades, or a row that the player has. */
typedef struct
{
  AciesUnit *unit; /* Its count is how many come at a time, which is one lot. */
  int slot;        /* The only one that it can be in, or ACIES_ANY_OWN. */
  int price;       /* Of a lot. */
  int most;        /* Lots. */
  double usual;    /* How many units of its line an army tends to have. */
  char *fault;     /* Why the army cannot have it at all; otherwise NULL. */
  int *had;        /* By slot: the lots that the player has. */
  int total;       /* Variables: its lots in all, */
  int *lots;       /* and by slot, with zero where it cannot be, */
  int *hosts;      /* and whether it includes that command's general. */
} AciesUnitChoice;

#define ACIES_ANY_OWN (-1)

/* One way for a command's general to be. */
typedef struct
{
  guint slot;
  AciesGeneral general; /* A shallow copy that owns only its options. */
  gboolean had;
  gboolean free; /* He is of the usual grade, which the player need not have chosen. */
  int price;
  int variable;
} AciesGeneralChoice;

/* Rows of the program that can be switched off together. Group N + 1 is at index N. */
typedef struct
{
  char *words;
  gboolean doubtful; /* Breaking it is only a warning. */
  gboolean kept;     /* The army keeps it as it stands. */
} AciesConstraint;

typedef struct
{
  const AciesGame *game;
  AciesArmy *army; /* Matched, with the commands and generals that it will end with. */
  guint n_slots;
  GPtrArray *unit_choices; /* AciesUnitChoice */
  GArray *general_choices; /* AciesGeneralChoice */
  GArray *constraints;     /* AciesConstraint */
  AciesProgram *program;
  GArray *points; /* These are sums. */
  guint keep;     /* The group that keeps what the player has. */
} AciesArmyProblem;

/* acies-army-problem-frame.c */

/* Returns: (transfer full) (nullable): a copy of @army with empty commands, if it has only the
 * compulsory troops that Acies started it with. The player chose none of those. */
AciesArmy *acies_army_new_without_compulsory (const AciesGame *game, const AciesArmy *army);

/* Returns: (transfer full): a matched copy of @army with a year, the options that it must choose, a
 * legal number of commands, their generals and one chief. Sets @changed if that undoes a choice. */
AciesArmy *acies_army_new_framed (const AciesGame *game, const AciesArmy *army, gboolean *changed);

/* Returns: (transfer full) (element-type AciesLimit): those of its list and its event, and then any
 * that the game checks in C. The game's others are its own. */
GPtrArray *acies_army_list_own_limits (const AciesGame *game, const AciesArmy *army);
gboolean acies_army_is_bound_by (const AciesGame *game, const AciesArmy *army,
                                 const AciesLimit *limit);

/* acies-army-problem-choices.c */
void acies_army_problem_list_unit_choices (AciesArmyProblem *problem,
                                           const AciesCollection *collection);
void acies_unit_choice_free (AciesUnitChoice *unit_choice);
/* Every army starts with the usual camp, so that is no choice of the player's. */
gboolean acies_unit_choice_is_chosen (const AciesArmyProblem *problem,
                                      const AciesUnitChoice *unit_choice);
/* The one that @row of @slot counts toward. */
AciesUnitChoice *acies_army_problem_find_unit_choice (const AciesArmyProblem *problem,
                                                      const AciesUnit *row, guint slot);

/* acies-army-problem-collection.c */
void acies_army_problem_add_collection (AciesArmyProblem *problem,
                                        const AciesCollection *collection, guint group);

/* acies-army-problem.c */

/* Takes @army, which is from acies_army_new_framed(), and @program, which is empty. */
AciesArmyProblem *acies_army_problem_new (const AciesGame *game, AciesArmy *army,
                                          const AciesCollection *collection, AciesProgram *program);
void acies_army_problem_free (AciesArmyProblem *problem);

static inline AciesCommand *
acies_army_get_slot (const AciesArmy *army, guint slot)
{
  return slot < army->commands->len ? army->commands->pdata[slot] : NULL;
}

static inline GPtrArray *
acies_army_get_slot_units (const AciesArmy *army, guint slot)
{
  return slot < army->commands->len ? acies_army_get_slot (army, slot)->units : army->train;
}

/* Returns: (transfer full): the sum of the changes to what the player has; with @additions, what
 * is added counts too. */
GArray *acies_army_problem_count_changes (AciesArmyProblem *problem, gboolean additions);

/* Makes the sharing among commands whole in @program, which is that of @problem or a copy. */
void acies_army_problem_make_whole (const AciesArmyProblem *problem, AciesProgram *program);

/* acies-army-problem-answer.c */

/* Adds to @goal that a general stays in the unit that the player put him in, or else takes the
 * dearest. */
void acies_army_problem_prefer_hosts (const AciesArmyProblem *problem, GArray *goal);

/* Returns: (transfer full): the army in the last solution of @program. */
AciesArmy *acies_army_problem_read_army (const AciesArmyProblem *problem,
                                         const AciesProgram *program);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AciesArmyProblem, acies_army_problem_free)
