#include <glib/gi18n.h>

#include "app/army/acies-army-editing.h"
#include "app/board/acies-board-page.h"
#include "setup/acies-setup.h"

struct _AciesDeploymentPage
{
  AciesBoardPage parent_instance;

  AciesCanvas *canvas;
  GtkListBox *sides;
  GtkWidget *no_armies;
  GtkWidget *findings;
};

G_DEFINE_FINAL_TYPE (AciesDeploymentPage, acies_deployment_page, ACIES_TYPE_BOARD_PAGE)

/* Its parameter is a side, from 1, or zero for both. */
static void
deploy_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  AciesWorkspace *workspace = acies_widget_get_workspace (widget);
  AciesBattle *battle = acies_workspace_edit (workspace)->battle;
  guint only = g_variant_get_uint32 (parameter);

  for (guint i = 0; i < ACIES_N_SIDES; i++)
    {
      guint side = (battle->defender + i) % ACIES_N_SIDES;

      if (only == 0 || only == side + 1)
        acies_setup_deploy (acies_workspace_get_game (workspace), battle, side);
    }
  acies_workspace_commit (workspace, _ ("Deploy"));
  acies_workspace_select (workspace, 0);
}

static void
acies_deployment_page_update (AciesPane *pane, AciesWorkspace *workspace)
{
  AciesDeploymentPage *self = ACIES_DEPLOYMENT_PAGE (pane);
  const AciesBattle *battle = acies_workspace_get_battle (workspace);
  guint present = 0;

  for (guint side = 0; side < ACIES_N_SIDES; side++)
    {
      if (battle->sides[side].armies->len == 0)
        continue;

      GtkBuilder *row = acies_list_box_claim (self->sides, present++, ACIES_UI ("side-row"));
      g_autofree char *label = acies_side_dup_label (battle, side);

      acies_label_show (acies_builder_get_label (row, "name"), label);
      acies_label_show (acies_builder_get_label (row, "role"),
                        acies_role_get_name (acies_battle_get_role (battle, side)));
      gtk_actionable_set_action_target (GTK_ACTIONABLE (gtk_builder_get_object (row, "deploy")),
                                        "u", side + 1);
    }
  acies_list_box_trim (self->sides, present);
  gtk_widget_set_visible (GTK_WIDGET (self->sides), present > 0);
  gtk_widget_set_visible (self->no_armies, present < ACIES_N_SIDES);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "deployment.deploy", present > 0);
  g_object_set (self->findings, "all-clear",
                battle->placements->len > 0 ? _ ("The deployment breaks no rule.") : NULL, NULL);
}

static AciesCanvas *
acies_deployment_page_get_canvas (AciesBoardPage *page)
{
  return ACIES_DEPLOYMENT_PAGE (page)->canvas;
}

static void
acies_deployment_page_class_init (AciesDeploymentPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ACIES_PANE_CLASS (klass)->update = acies_deployment_page_update;
  ACIES_BOARD_PAGE_CLASS (klass)->get_canvas = acies_deployment_page_get_canvas;
  gtk_widget_class_install_action (widget_class, "deployment.deploy", "u", deploy_action);
  gtk_widget_class_set_template_from_resource (widget_class, ACIES_UI ("deployment-page"));
  gtk_widget_class_bind_template_child (widget_class, AciesDeploymentPage, canvas);
  gtk_widget_class_bind_template_child (widget_class, AciesDeploymentPage, sides);
  gtk_widget_class_bind_template_child (widget_class, AciesDeploymentPage, no_armies);
  gtk_widget_class_bind_template_child (widget_class, AciesDeploymentPage, findings);
}

static void
acies_deployment_page_init (AciesDeploymentPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
