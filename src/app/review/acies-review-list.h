#pragma once

#include <adwaita.h>

#include "text/acies-review.h"

/* Shows what needs a look in a review, and then each line beside what it became. It scrolls.
 *
 * It changes nothing itself. A handler of these signals reads the text again, and may show the new
 * review and free the old one:
 *
 *   "chosen" (const AciesReviewItem *item, const AciesReviewChoice *choice)
 *   "retyped" (const AciesReviewItem *item, const char *text) */
#define ACIES_TYPE_REVIEW_LIST (acies_review_list_get_type ())
G_DECLARE_FINAL_TYPE (AciesReviewList, acies_review_list, ACIES, REVIEW_LIST, AdwBin)

/* @review may be NULL. It is not copied, so it must last until another is shown. */
void acies_review_list_show (AciesReviewList *self, const AciesReview *review);
