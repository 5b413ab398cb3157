#pragma once

#include <gtk/gtk.h>

#include "rules/game/acies-figure-grid.h"

/* One grid of a game's figures, each marked with its standing. Emits "picked" with a figure's key.
 */
#define ACIES_TYPE_LEDGER_GRID (acies_ledger_grid_get_type ())
G_DECLARE_FINAL_TYPE (AciesLedgerGrid, acies_ledger_grid, ACIES, LEDGER_GRID, GtkGrid)

/* @picked is a key, or NULL. */
void acies_ledger_grid_show (AciesLedgerGrid *self, const AciesGame *game,
                             const AciesLedger *ledger, const char *picked);

/* Returns: (transfer full): how far the figure @key is trusted, and where it comes from. */
char *acies_describe_standing (const AciesGame *game, const char *key);
