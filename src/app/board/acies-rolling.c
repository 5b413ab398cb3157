#include "app/board/acies-rolling.h"

#include <glib/gi18n.h>

#include "app/acies-preferences.h"
#include "app/widgets/acies-dialogs.h"
#include "app/widgets/acies-pane.h"
#include "io/acies-collection-file.h"
#include "setup/acies-aces.h"
#include "setup/acies-setup.h"

static gboolean
roll (GtkWidget *widget, AciesBattle *battle, gboolean initiative)
{
  AciesWorkspace *workspace = acies_widget_get_workspace (widget);
  const AciesGame *game = acies_workspace_get_game (workspace);
  guint32 seed = (guint32) g_random_int_range (1, ACIES_MOST_SEED);
  g_autoptr (GError) error = NULL;
  g_autoptr (AciesCollection) collection =
      acies_keeps_to_own_terrain (game)
          ? acies_collection_load (acies_workspace_get_catalogue (workspace), game, NULL, &error)
          : NULL;

  if (error == NULL && initiative)
    acies_setup_roll_off_owned (game, battle, seed, collection);
  if (error == NULL && acies_setup_roll_owned (game, battle, seed, collection, &error))
    return TRUE;
  acies_show_error (widget, _ ("Could Not Roll From Your Pieces"), error);
  return FALSE;
}

static void
deploy (const AciesGame *game, AciesBattle *battle, guint only)
{
  acies_aces_play (game, battle, only, g_random_int ());
  for (guint i = 0; i < ACIES_N_SIDES; i++)
    {
      guint side = (battle->defender + i) % ACIES_N_SIDES;

      if (only == 0 || only == side + 1)
        acies_setup_deploy (game, battle, side);
    }
}

static void
finish (AciesWorkspace *workspace, const char *label)
{
  acies_workspace_commit (workspace, label);
  acies_workspace_select (workspace, 0);
}

gboolean
acies_keeps_to_own_terrain (const AciesGame *game)
{
  g_autofree char *choice = acies_preference_get (game->id, "terrain");

  return g_strcmp0 (choice, "owned") == 0;
}

void
acies_roll_terrain (GtkWidget *widget)
{
  AciesWorkspace *workspace = acies_widget_get_workspace (widget);
  AciesBattle *battle = acies_workspace_edit (workspace)->battle;
  guint placed = battle->placements->len;

  if (!roll (widget, battle, FALSE))
    return;
  if (battle->placements->len < placed)
    acies_show_toast (widget, _ ("The troops were taken off for the new terrain"));
  finish (workspace, battle->board->hexes != NULL ? _ ("Generate a Field") : _ ("Roll Terrain"));
}

void
acies_deploy (GtkWidget *widget, guint side)
{
  AciesWorkspace *workspace = acies_widget_get_workspace (widget);

  deploy (acies_workspace_get_game (workspace), acies_workspace_edit (workspace)->battle, side);
  finish (workspace, _ ("Deploy"));
}

void
acies_roll_battle (GtkWidget *widget)
{
  AciesWorkspace *workspace = acies_widget_get_workspace (widget);
  AciesBattle *battle = acies_workspace_edit (workspace)->battle;

  if (!roll (widget, battle, TRUE))
    return;
  deploy (acies_workspace_get_game (workspace), battle, 0);
  finish (workspace, _ ("Roll Terrain and Deploy"));
}
