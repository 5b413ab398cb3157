#pragma once

#include "app/widgets/acies-pane.h"

/* Declares the pages that edit an event and check its entries, and their parts. */

/* The editor of an organiser's rules. */
#define ACIES_TYPE_EVENT_PAGE (acies_event_page_get_type ())
G_DECLARE_FINAL_TYPE (AciesEventPage, acies_event_page, ACIES, EVENT_PAGE, AciesPane)

/* A theme, and one of its limits. Each is claimed (see acies_box_claim()) for its index. */
#define ACIES_TYPE_THEME_CARD (acies_theme_card_get_type ())
G_DECLARE_FINAL_TYPE (AciesThemeCard, acies_theme_card, ACIES, THEME_CARD, GtkBox)
#define ACIES_TYPE_CLAUSE_ROW (acies_clause_row_get_type ())
G_DECLARE_FINAL_TYPE (AciesClauseRow, acies_clause_row, ACIES, CLAUSE_ROW, GtkBox)

void acies_theme_card_show (AciesThemeCard *self, const AciesEvent *event);
void acies_clause_row_show (AciesClauseRow *self, guint theme, const AciesClause *clause);

/* The grid of verdicts on a folder of entries. */
#define ACIES_TYPE_ENTRIES_PAGE (acies_entries_page_get_type ())
G_DECLARE_FINAL_TYPE (AciesEntriesPage, acies_entries_page, ACIES, ENTRIES_PAGE, AciesPane)
