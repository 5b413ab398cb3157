#include "app/board/acies-roll-actions.h"

#include <glib/gi18n.h>

#include "app/acies-preferences.h"
#include "app/board/acies-board-texts.h"
#include "app/widgets/acies-dialogs.h"
#include "app/widgets/acies-pane.h"
#include "io/collection/acies-collection-file.h"
#include "setup/battle/acies-setup.h"
#include "setup/terrain/acies-custom-terrain.h"

/* NULL, without an error, unless tables are rolled from the player's own pieces. */
static AciesCollection *
load_pieces (AciesWorkspace *workspace, GError **error)
{
  const AciesGame *game = acies_workspace_get_game (workspace);

  return acies_keeps_to_own_terrain (game)
             ? acies_collection_load (acies_workspace_get_catalogue (workspace), game, NULL, error)
             : NULL;
}

static guint32
draw_seed (void)
{
  return (guint32) g_random_int_range (1, ACIES_MOST_SEED);
}

/* Rolls the terrain of @battle, or with @whole all its set-up. */
static gboolean
roll (GtkWidget *widget, AciesBattle *battle, gboolean whole)
{
  AciesWorkspace *workspace = acies_widget_get_workspace (widget);
  g_autoptr (GError) error = NULL;
  g_autoptr (AciesCollection) collection = load_pieces (workspace, &error);

  if (error == NULL
      && (whole ? acies_setup_roll_battle : acies_setup_roll_owned) (
          acies_workspace_get_game (workspace), battle, draw_seed (), collection, &error))
    return TRUE;
  acies_show_error (widget, _ ("Could Not Roll From Your Pieces"), error);
  return FALSE;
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

static void
replace_terrain (GtkWidget *widget)
{
  AciesWorkspace *workspace = acies_widget_get_workspace (widget);
  AciesBattle *battle = acies_workspace_edit (workspace)->battle;
  guint placed = battle->placements->len;

  if (!roll (widget, battle, FALSE))
    return;
  if (battle->placements->len < placed)
    acies_show_toast (widget, _ ("The troops were taken off for the new terrain"));
  finish (workspace, _ (acies_board_get_texts (battle->board)->roll_terrain));
}

void
acies_confirm_new_terrain (GtkWidget *widget, void (*replace) (GtkWidget *widget))
{
  AciesWorkspace *workspace = acies_widget_get_workspace (widget);
  const AciesBattle *battle = acies_workspace_get_whole (workspace)->battle;
  g_autoptr (AciesCollection) collection = load_pieces (workspace, NULL);

  if (!acies_battle_has_own_terrain (acies_workspace_get_game (workspace), battle, collection))
    {
      replace (widget);
      return;
    }

  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (adw_message_dialog_new (
      GTK_WINDOW (gtk_widget_get_root (widget)), _ ("Replace This Terrain?"),
      _ ("No seed will roll it again, so any work on it will be lost. Undo brings it back while the battle is open.")));
  adw_message_dialog_add_responses (dialog, "close", _ ("_Keep It"), "replace", _ ("_Replace"),
                                    NULL);
  adw_message_dialog_set_response_appearance (dialog, "replace", ADW_RESPONSE_DESTRUCTIVE);
  adw_message_dialog_set_default_response (dialog, "close");
  g_signal_connect_object (dialog, "response::replace", G_CALLBACK (replace), widget,
                           G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
}

void
acies_roll_terrain (GtkWidget *widget)
{
  acies_confirm_new_terrain (widget, replace_terrain);
}

void
acies_deploy (GtkWidget *widget, guint side)
{
  AciesWorkspace *workspace = acies_widget_get_workspace (widget);
  AciesBattle *battle = acies_workspace_edit (workspace)->battle;

  acies_setup_play_and_deploy (acies_workspace_get_game (workspace), battle, side,
                               battle->seeded ? battle->seed : draw_seed ());
  finish (workspace, _ ("Deploy"));
}

void
acies_roll_battle (GtkWidget *widget)
{
  AciesWorkspace *workspace = acies_widget_get_workspace (widget);
  AciesBattle *battle = acies_workspace_edit (workspace)->battle;

  if (roll (widget, battle, TRUE))
    finish (workspace, _ ("Roll Terrain and Deploy"));
}
