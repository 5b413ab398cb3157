#pragma once

#include <gtk/gtk.h>

#include "rules/game/acies-figure-grid.h"

/* Shows one grid of a game's figures, each marked with its standing. Emits "picked" with a figure's
 * key. */
#define ACIES_TYPE_FIGURE_GRID_VIEW (acies_figure_grid_view_get_type ())
G_DECLARE_FINAL_TYPE (AciesFigureGridView, acies_figure_grid_view, ACIES, FIGURE_GRID_VIEW, GtkGrid)

/* @picked is a key, or NULL. */
void acies_figure_grid_view_show (AciesFigureGridView *self, const AciesGame *game,
                                  const AciesFigureGrid *figure_grid, const char *picked);

/* Returns: (transfer full): how far the figure @key is trusted, and where it comes from. */
char *acies_describe_standing (const AciesGame *game, const char *key);
