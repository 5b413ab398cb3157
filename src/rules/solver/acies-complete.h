#pragma once

#include "model/acies-collection.h"
#include "rules/game/acies-game.h"

/* Spends an army's remaining points, or changes an illegal army into a legal one. The list's
 * options and the allies are the player's to choose, and stay as they are. So does the year, unless
 * it is outside the list's or the event's. It may be called from any thread. */

typedef enum
{
  ACIES_LEANING_NONE,
  ACIES_LEANING_NUMBERS,
  ACIES_LEANING_QUALITY,
  ACIES_LEANING_MOUNTED,
  ACIES_LEANING_SHOOTING,
  ACIES_N_LEANINGS,
} AciesLeaning;

const char *acies_leaning_get_id (AciesLeaning leaning);
const char *acies_leaning_get_name (AciesLeaning leaning);

typedef enum
{
  ACIES_AIM_FILL,   /* Keep everything, and spend as much as can be spent. */
  ACIES_AIM_REPAIR, /* Make it legal with the fewest changes. */
  ACIES_AIM_EITHER, /* Fill it or, where that cannot be done, repair it and then fill it. */
} AciesAim;

typedef struct
{
  AciesAim aim;
  AciesLeaning leaning;
  guint32 seed;
  guint answers;                     /* At most; zero is one. */
  const AciesCollection *collection; /* To keep to; may be NULL. */
} AciesRequest;

typedef struct
{
  GPtrArray *armies;    /* AciesArmy: settled, and passed by the ordinary checker. */
  GPtrArray *conflicts; /* Where there are none, sentences: what cannot all hold at once. */
  gboolean repaired;    /* Not all of the army could be kept. */
  gboolean afresh;      /* It had only the troops that Acies started it with, so none were kept. */
  gboolean unproven;    /* Time ran out, so a better answer may exist. */
} AciesCompletion;

/* Returns: (transfer full): NULL, with @error set, if it is cancelled, the solver fails, or the
 * army has no budget. */
AciesCompletion *acies_army_complete (const AciesGame *game, const AciesArmy *army,
                                      const AciesRequest *request, GCancellable *cancellable,
                                      GError **error);
void acies_completion_free (AciesCompletion *completion);

typedef struct
{
  char *place; /* A command, or the army as a whole. */
  char *text;
} AciesArmyChange;

/* Returns: (transfer full) (element-type AciesArmyChange): each way in which @after differs, with
 * those of one place together. */
GArray *acies_army_list_changes (const AciesGame *game, const AciesArmy *before,
                                 const AciesArmy *after);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AciesCompletion, acies_completion_free)
