#pragma once

#include "text/army/acies-army-reader.h"

/* Changes an open army by a typed line, or by an answer about a name. */

/* What a typed line would make of an army. */
typedef struct
{
  AciesArmy *army;       /* A copy, with the line in it. */
  char *meaning;         /* Translated; one line for each thing that is added. */
  const AciesUnit *unit; /* The first new row of @army; NULL where there is none. */
  gboolean assumed;
  int points; /* What the army would cost more. */
} AciesTypedOffer;

/* @hits are what acies_army_search_offers() found for @text. @command may be zero.
 *
 * Returns: (transfer full) (nullable): NULL unless @text is understood and says more than the first
 * of @hits. */
AciesTypedOffer *acies_typed_offer_new (const AciesReadRequest *request, const AciesArmy *army,
                                        AciesId command, const char *text, const GPtrArray *hits);
void acies_typed_offer_free (AciesTypedOffer *offer);

/* Does to @army what the offer for @text has shown. */
void acies_army_take_typed (const AciesReadRequest *request, AciesArmy *army, AciesId command,
                            const char *text);

/* Makes each row that is assumed from @name what @meaning is. */
void acies_army_take_meaning (const AciesGame *game, AciesArmy *army, const char *name,
                              const AciesUnit *meaning);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AciesTypedOffer, acies_typed_offer_free)
