#pragma once

#include <glib.h>

/* Records what each part of a typed text or a sheet became, so that the player can check it. */

/* In the order in which they need the player's attention. */
typedef enum
{
  ACIES_FATE_DOUBT,     /* It was not understood. */
  ACIES_FATE_ASSUMED,   /* It was read by a period name. */
  ACIES_FATE_SET_ASIDE, /* It was left out, for a reason. */
  ACIES_FATE_NOTE,      /* It is kept as a name or a note. */
  ACIES_FATE_USED,
} AciesFate;

/* Another way to read an item. */
typedef struct
{
  char *label;
  char *text;   /* What is read in the item's place. Empty text leaves the item out. */
  char *name;   /* Where the choice says what a name means: the name, */
  char *troops; /* and its troops in English, without a count. Otherwise both are NULL. */
} AciesReviewChoice;

typedef struct
{
  guint line; /* From 1; zero for what is about the whole text. */
  char *text; /* The words as they were typed, or the cells of a row as one line. */
  char *key;  /* Names the item in a table of answers, and outlasts edits to other lines. */
  AciesFate fate;
  char *meaning;      /* Translated: what it became, or why it did not. */
  char *remark;       /* Translated: what is worth a second look about it; may be NULL. */
  const char *rule;   /* Where the remark is also a warning, that finding's id. */
  GPtrArray *choices; /* AciesReviewChoice, best first; may be empty. */
} AciesReviewItem;

typedef struct
{
  GStrv lines;      /* The text that was read. */
  GPtrArray *items; /* AciesReviewItem, in the order in which they were read. */
  GHashTable *seen; /* Private. */
} AciesReview;

const char *acies_fate_get_id (AciesFate fate);

AciesReview *acies_review_new (const char *text);
void acies_review_free (AciesReview *review);

/* Returns: (transfer full): the key that the next item with this @text will have. */
char *acies_review_dup_key (const AciesReview *review, const char *text);

/* Returns: (transfer none): a new last item. */
AciesReviewItem *acies_review_add (AciesReview *review, guint line, const char *text,
                                   AciesFate fate, const char *meaning);

/* Adds a sentence to the item's remark. @rule is NULL unless it is also a warning. */
void acies_review_item_remark (AciesReviewItem *item, const char *rule, const char *format, ...)
    G_GNUC_PRINTF (3, 4);

/* Returns: (transfer none): a new last choice. */
AciesReviewChoice *acies_review_item_offer (AciesReviewItem *item, const char *label,
                                            const char *text);

/* Whether it is in doubt, is assumed, or has a remark. */
gboolean acies_review_item_needs_look (const AciesReviewItem *item);

guint acies_review_count (const AciesReview *review, AciesFate fate);

/* Whether any item is in doubt or assumed. */
gboolean acies_review_has_doubts (const AciesReview *review);

/* Returns: (transfer container): the items by line, with those about the whole text first. */
GPtrArray *acies_review_list_by_line (const AciesReview *review);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AciesReview, acies_review_free)
