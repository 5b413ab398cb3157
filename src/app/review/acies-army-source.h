#pragma once

#include "io/import/acies-army-search.h"

/* Holds the state of an import while the player reviews it. */

/* A pasted list or a foreign file while it is reviewed: what the player has chosen and answered,
 * and the army that this gives. After any change, call acies_army_source_read(). */
typedef struct
{
  AciesCatalogue *catalogue;
  char *path; /* NULL for pasted text. */
  char *usual_game;
  char *usual_edition;

  /* The player's choices. NULL leaves it to the list, or means UTF-8. */
  char *game;
  char *edition;
  char *encoding;
  guint nth; /* Of @finds. */
  gboolean shares_out;

  char *text;          /* Of a paste or a text file. */
  GHashTable *edits;   /* For a workbook: from an index in @finds to its text as retyped. */
  GHashTable *answers; /* See AciesReadRequest. */
  GKeyFile *names;     /* The names that were answered here; NULL for none. */

  GPtrArray *finds;  /* AciesFind; NULL where there is none. */
  GPtrArray *edited; /* What the retyped text of a sheet gave; may be NULL. */
  GError *error;     /* Why there is no army. */
  gboolean undecodable;
  const AciesGame *read_as; /* NULL unless there is an army. */
  AciesArmy *army;
  AciesReview *review;
  gboolean unsplit; /* Before any sharing out. */
} AciesArmySource;

/* @path may be NULL. Only the usual game and edition are taken from @options. */
AciesArmySource *acies_army_source_new (AciesCatalogue *catalogue, const char *path,
                                        const AciesImportOptions *options);
void acies_army_source_free (AciesArmySource *source);

/* Frees the army and the review that there were. */
void acies_army_source_read (AciesArmySource *source);

gboolean acies_army_source_is_text_file (const AciesArmySource *source);

/* What the player sees and may edit. */
const char *acies_army_source_get_text (const AciesArmySource *source);
void acies_army_source_set_text (AciesArmySource *source, const char *text);

/* Decodes the file again, in place of any edits. */
void acies_army_source_set_encoding (AciesArmySource *source, const char *encoding);

void acies_army_source_choose (AciesArmySource *source, const AciesReviewItem *item,
                               const AciesReviewChoice *choice);
void acies_army_source_retype (AciesArmySource *source, const AciesReviewItem *item,
                               const char *text);

/* Answers each assumed name with what it is assumed to mean. */
void acies_army_source_confirm_names (AciesArmySource *source);
void acies_army_source_forget_answers (AciesArmySource *source);

/* Returns: (transfer full): the army, without the remarks that the review has shown. */
AciesDocument *acies_army_source_dup_document (const AciesArmySource *source);
