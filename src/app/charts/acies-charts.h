#pragma once

#include "app/widgets/acies-pane.h"
#include "rules/charts/acies-odds-grid.h"

/* Declares the page of match-ups and charts, and its parts. */

/* A match-up of two units, beside the game's charts. */
#define ACIES_TYPE_CHARTS_PAGE (acies_charts_page_get_type ())
G_DECLARE_FINAL_TYPE (AciesChartsPage, acies_charts_page, ACIES, CHARTS_PAGE, AciesPane)

/* One of the game's charts, as a grid. */
#define ACIES_TYPE_CHART_VIEW (acies_chart_view_get_type ())
G_DECLARE_FINAL_TYPE (AciesChartView, acies_chart_view, ACIES, CHART_VIEW, AciesPane)

/* Each kind of one side's troops against each of the other's. It emits "chosen" with the ids of the
 * attacker and the defender. */
#define ACIES_TYPE_MATCH_UP_GRID (acies_match_up_grid_get_type ())
G_DECLARE_FINAL_TYPE (AciesMatchUpGrid, acies_match_up_grid, ACIES, MATCH_UP_GRID, GtkGrid)

/* @attackers and @defenders hold AciesTroopKind. Every cell has the circumstances of @match_up, and
 * that of its units is marked. @side is the attackers'. */
void acies_match_up_grid_show (AciesMatchUpGrid *self, const AciesGame *game,
                               const GPtrArray *attackers, const GPtrArray *defenders,
                               const AciesMatchUp *match_up, guint side);

/* The ways in which a combat can end, as one bar whose parts are as wide as their chances. */
#define ACIES_TYPE_ODDS_BAR (acies_odds_bar_get_type ())
G_DECLARE_FINAL_TYPE (AciesOddsBar, acies_odds_bar, ACIES, ODDS_BAR, GtkWidget)

/* @slices holds AciesSlice, and the bar hides while it is empty. @side is the attacker's. */
void acies_odds_bar_show (AciesOddsBar *self, const GArray *slices, guint side);
