#pragma once

#include "model/acies-army.h"

/* Holds the variants of an army: the drafts that its document keeps beside the one that counts.
 *
 * The marked variant is the document's own army, which the calls here take as @army. An army knows
 * nothing of its variants, so a copy that goes to a battle or to an organiser cannot carry them. */

#define ACIES_MAX_VARIANTS 20

typedef struct
{
  AciesId id;      /* Among the variants. It is not saved. */
  char *name;      /* May be NULL. */
  AciesArmy *army; /* NULL for the marked one. Its ids are its own. */
  char *kept;
} AciesVariant;

typedef struct
{
  GPtrArray *all; /* AciesVariant, in the order of their tabs. NULL while the army has none. */
  AciesId edited; /* The one that the last change was to. It is not saved. */
} AciesVariants;

AciesVariants acies_variants_copy (const AciesVariants *variants);
void acies_variants_clear (AciesVariants *variants);

/* Zero for an army that has never had a second variant. */
guint acies_variants_count (const AciesVariants *variants);
AciesVariant *acies_variants_get (const AciesVariants *variants, guint index);

/* These return NULL when there is none. */
AciesVariant *acies_variants_find (const AciesVariants *variants, AciesId id);
AciesVariant *acies_variants_get_marked (const AciesVariants *variants);

const AciesArmy *acies_variant_get_army (const AciesVariant *variant, const AciesArmy *army);

/* Its name, or a placeholder when it has none. */
const char *acies_variant_get_title (const AciesVariant *variant);

/* Takes @own, which is NULL for the marked variant. Returns: (transfer none): the new last one. */
AciesVariant *acies_variants_append (AciesVariants *variants, const char *name, AciesArmy *own);

/* Returns: (transfer none): a new last variant, with the first free name of "Variant A", "Variant
 * B" and so on. It is a copy of the variant @from, or of @army when there is no such variant. */
AciesVariant *acies_variants_add (AciesVariants *variants, const AciesArmy *army, AciesId from);

/* Makes the variant @id the one in *@army. */
void acies_variants_mark (AciesVariants *variants, AciesArmy **army, AciesId id);

/* Drops the variant @id, unless it is the only one. Its mark goes to its neighbour. */
void acies_variants_drop (AciesVariants *variants, AciesArmy **army, AciesId id);

/* Gives ids to their parts, and gives each the name, player, edition and event of @army. */
void acies_variants_settle (AciesVariants *variants, const AciesArmy *army);

/* Adds to @armies those of the variants that are not marked. */
void acies_variants_collect_armies (const AciesVariants *variants, GPtrArray *armies);
