#pragma once

#include "model/acies-battle.h"
#include "model/acies-variants.h"

/* Wraps an army, a battle, an army list or an event, so that other code can handle any of them. */

/* What one file holds. Exactly one of the first four members is set. */
typedef struct
{
  AciesArmy *army;
  AciesBattle *battle;
  AciesList *list;
  AciesEvent *event;
  AciesVariants variants; /* Of @army, which is the marked one. */
} AciesDocument;

/* These take ownership of their argument, and give ids to its parts. */
AciesDocument *acies_document_new_army (AciesArmy *army);
AciesDocument *acies_document_new_battle (AciesBattle *battle);
AciesDocument *acies_document_new_list (AciesList *list);
AciesDocument *acies_document_new_event (AciesEvent *event);

AciesDocument *acies_document_copy (const AciesDocument *document);
void acies_document_free (AciesDocument *document);

/* Gives an id to everything that lacks one, and drops references to what has gone. */
void acies_document_settle (AciesDocument *document);

const char *acies_document_get_game (const AciesDocument *document);

/* NULL for a list that serves every edition. */
const char *acies_document_get_edition (const AciesDocument *document);

/* Moves an army or battle to @edition. Its armies forget the prices that they were built on. */
void acies_document_set_edition (AciesDocument *document, const char *edition);

/* Returns: (transfer full): what to call the document, even when it has no name. */
char *acies_document_dup_title (const AciesDocument *document);

/* Returns: (transfer container): its armies, side by side. Of variants, only the marked one. */
GPtrArray *acies_document_list_armies (const AciesDocument *document);
AciesArmy *acies_document_find_army (const AciesDocument *document, AciesId id);

/* Whether @army has been cut down to what its opponent can see. */
gboolean acies_document_withholds (const AciesDocument *document, const AciesArmy *army);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AciesDocument, acies_document_free)
