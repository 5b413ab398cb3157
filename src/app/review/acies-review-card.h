#pragma once

#include <adwaita.h>

#include "text/acies-review.h"

/* Shows one item of a review, with its choices. It has the same signals as a review's list. */
#define ACIES_TYPE_REVIEW_CARD (acies_review_card_get_type ())
G_DECLARE_FINAL_TYPE (AciesReviewCard, acies_review_card, ACIES, REVIEW_CARD, GtkBox)

/* @item must outlast the card's time in the list. */
GtkWidget *acies_review_card_new (const AciesReviewItem *item);

/* Gives @image the icon, colour and spoken name of @item's fate. */
void acies_review_show_fate (GtkImage *image, const AciesReviewItem *item);

/* Shows the start of @text, with a mark between its cells. */
void acies_review_show_source (GtkLabel *label, const char *text);
