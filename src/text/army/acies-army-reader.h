#pragma once

#include "model/acies-army.h"
#include "rules/game/acies-game.h"
#include "text/acies-review.h"

/* Reads an army of one game and edition from typed text or from cells. */

typedef struct
{
  const AciesGame *game;
  const char *name;      /* What errors call the text. */
  const AciesList *list; /* Whose lines' names stand for their troops; may be NULL. */
  GKeyFile *names;       /* What the player has said that names mean; may be NULL. */
  gboolean own;          /* The army is that player's, so those names are no assumptions. */
  GHashTable *answers;   /* From an item's key to the text of its choice; may be NULL. */
} AciesReadRequest;

typedef struct
{
  AciesArmy *army;
  AciesReview *review;
  const char *edition; /* The id of the edition that the text names, or NULL. */
  /* These compare the readings of one text in several games and editions. */
  int evidence;      /* How much was read that only a list of this game would have. */
  int misfits;       /* Doubts, and options that the troops cannot have. */
  int loose_words;   /* Words that could only be kept as names. */
  int disagreements; /* Stated totals and prices that the army does not come to. */
} AciesArmyReading;

/* @text is tidy. What is not understood is kept as a row without a troop; text with nothing like
 * troops in it is an error. */
AciesArmyReading *acies_army_read (const AciesReadRequest *request, const char *text,
                                   GError **error);
void acies_army_reading_free (AciesArmyReading *reading);

/* For the reading that is kept: gives its army the review's warnings, and suggests troops for the
 * rows that were not understood. */
void acies_army_reading_finish (AciesArmyReading *reading, const AciesGame *game);

/* Reads one typed line into the command @command of @army, or into its last for zero. A general who
 * is typed takes the place of that command's. New rows have no ids yet.
 *
 * Returns: (transfer full) (nullable): what the line became. NULL, with @army half changed, unless
 * it is wholly understood: so try it on a copy. */
AciesReview *acies_army_add_typed (const AciesReadRequest *request, AciesArmy *army,
                                   AciesId command, const char *text);

/* Reads @text in place of the row @id that was not understood. The row may become troops, a general
 * or a camp; if it is still not understood it keeps the new text, and this returns FALSE. */
gboolean acies_army_reread (const AciesReadRequest *request, AciesArmy *army, AciesId id,
                            const char *text);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AciesArmyReading, acies_army_reading_free)
