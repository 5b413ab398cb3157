#include "app/aces/acies-aces-page.h"

#include <glib/gi18n.h>

struct _AciesAcesPage
{
  AciesBoardPage parent_instance;
  AciesCanvas *canvas;
  GtkWidget *roll;
};

G_DEFINE_FINAL_TYPE (AciesAcesPage, acies_aces_page, ACIES_TYPE_BOARD_PAGE)

static void
roll_cb (AciesAcesPage *self)
{
  AciesWorkspace *workspace = acies_widget_get_workspace (self);
  AciesBattle *battle = acies_workspace_edit (workspace)->battle;
  g_autoptr (AciesDice) dice = acies_dice_new (g_random_int (), "aces");

  for (guint side = 0; side < ACIES_N_SIDES; side++)
    {
      AciesHand hand = { acies_workspace_get_game (workspace), battle, side };

      if (acies_workspace_get_battle (workspace)->sides[side].withheld)
        continue;
      acies_hand_deal (hand);
      acies_hand_roll (hand, dice);
    }
  acies_workspace_commit (workspace, _ ("Roll Aces"));
}

static void
acies_aces_page_update (AciesPane *pane, AciesWorkspace *workspace)
{
  g_autoptr (AciesBattle) battle = acies_battle_copy (acies_workspace_get_battle (workspace));
  gboolean awaited = FALSE;

  for (guint side = 0; side < ACIES_N_SIDES; side++)
    {
      AciesHand hand = { acies_workspace_get_game (workspace), battle, side };

      acies_hand_deal (hand);

      g_autoptr (AciesSetting) die = acies_hand_find_awaited (hand);
      awaited |= die != NULL;
    }
  gtk_widget_set_visible (ACIES_ACES_PAGE (pane)->roll, awaited);
  gtk_widget_action_set_enabled (GTK_WIDGET (pane), "board.deploy",
                                 battle->sides[0].armies->len + battle->sides[1].armies->len > 0);
}

static AciesCanvas *
acies_aces_page_get_canvas (AciesBoardPage *page)
{
  return ACIES_ACES_PAGE (page)->canvas;
}

static void
acies_aces_page_class_init (AciesAcesPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ACIES_PANE_CLASS (klass)->update = acies_aces_page_update;
  ACIES_BOARD_PAGE_CLASS (klass)->get_canvas = acies_aces_page_get_canvas;
  g_type_ensure (ACIES_TYPE_HAND_PANE);
  gtk_widget_class_set_template_from_resource (widget_class, ACIES_UI ("aces-page"));
  gtk_widget_class_bind_template_child (widget_class, AciesAcesPage, canvas);
  gtk_widget_class_bind_template_child (widget_class, AciesAcesPage, roll);
  gtk_widget_class_bind_template_callback (widget_class, roll_cb);
}

static void
acies_aces_page_init (AciesAcesPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
