#pragma once

#include "app/widgets/acies-pane.h"
#include "rules/charts/acies-pairings.h"

/* A match-up of two units, beside the game's charts. */
#define ACIES_TYPE_CHARTS_PAGE (acies_charts_page_get_type ())
G_DECLARE_FINAL_TYPE (AciesChartsPage, acies_charts_page, ACIES, CHARTS_PAGE, AciesPane)

/* One of the game's charts, as a grid. */
#define ACIES_TYPE_CHART_VIEW (acies_chart_view_get_type ())
G_DECLARE_FINAL_TYPE (AciesChartView, acies_chart_view, ACIES, CHART_VIEW, AciesPane)

/* Each kind of one side's troops against each of the other's. It emits "chosen" with the ids of the
 * attacker and the defender. */
#define ACIES_TYPE_BOUT_GRID (acies_bout_grid_get_type ())
G_DECLARE_FINAL_TYPE (AciesBoutGrid, acies_bout_grid, ACIES, BOUT_GRID, GtkGrid)

/* @attackers and @defenders hold AciesTroopKind. Every cell has the circumstances of @bout, and
 * that of its units is marked. @side is the attackers'. */
void acies_bout_grid_show (AciesBoutGrid *self, const AciesGame *game, const GPtrArray *attackers,
                           const GPtrArray *defenders, const AciesBout *bout, guint side);
