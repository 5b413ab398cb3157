#pragma once

#include "model/acies-army.h"
#include "text/words/acies-span.h"

/* Looks up names that stand for troops, such as "Hoplites": in the army's own list, then in what
 * the player has answered before, and then in the game's period names. */

typedef enum
{
  ACIES_NAME_LISTED,
  ACIES_NAME_ANSWERED,
  ACIES_NAME_PERIOD,
} AciesNameSource;

typedef struct
{
  AciesNameSource source;
  guint from; /* The name's words in the span. */
  guint to;
  const GPtrArray *units; /* AciesUnit: what it may mean, the likeliest first. NULL for no name. */
} AciesNameMatch;

typedef struct _AciesNames AciesNames;

/* Returns: (transfer full) (nullable): the troops that a name is defined as. */
typedef AciesUnit *(*AciesMeaningFunc) (AciesSpan span);

/* @list and @answers may be NULL, and must outlast the result. Nothing is indexed until a name is
 * looked up. @answers has the form of a game's period-names.ini. */
AciesNames *acies_names_new_full (const AciesGame *game, const AciesList *list, GKeyFile *answers,
                                  AciesMeaningFunc read_meaning);
void acies_names_free (AciesNames *names);

/* Finds the longest name in @span. */
AciesNameMatch acies_names_find (AciesNames *names, AciesSpan span);

/* Records in @answers that @name means @troops, which is a typed line without a count. */
void acies_names_answer (GKeyFile *answers, const char *name, const char *troops);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AciesNames, acies_names_free)
