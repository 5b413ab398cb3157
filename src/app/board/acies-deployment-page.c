#include <glib/gi18n.h>

#include "app/army/acies-army-editing.h"
#include "app/board/acies-board-page.h"
#include "app/board/acies-board-parts.h"
#include "app/board/acies-board-texts.h"
#include "app/board/acies-tools.h"
#include "app/hexes/acies-hex-pages.h"
#include "model/acies-board-kind.h"
#include "setup/battle/acies-setup.h"
#include "setup/edit/acies-groups.h"
#include "setup/hexes/acies-hex-ground.h"

/* How far from a click a new base may go, to join its friends. */
#define PLACE_REACH 0.8

struct _AciesDeploymentPage
{
  AciesBoardPage parent_instance;

  AciesCanvas *canvas;
  GtkListBox *sides;
  GtkWidget *no_armies;
  GtkWidget *findings;
  AciesUndeployedList *undeployed;
  GtkWidget *initiative;
  GtkWidget *set_up;
  GtkWidget *snap;
  GtkWidget *moves;
  AciesId chosen; /* In the undeployed list, while the tool for it is being made. */
};

G_DEFINE_FINAL_TYPE (AciesDeploymentPage, acies_deployment_page, ACIES_TYPE_BOARD_PAGE)

/* Its parameter is a command to lay out, or a row or general to place. */
static void
choose_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  AciesDeploymentPage *self = ACIES_DEPLOYMENT_PAGE (widget);

  self->chosen = g_variant_get_uint32 (parameter);
  g_object_set (self, "tool", g_str_equal (name, "deployment.place") ? "place" : "line", NULL);
  self->chosen = 0;
  gtk_widget_grab_focus (GTK_WIDGET (self->canvas));
}

static void
stamp_base (const AciesToolContext *context, AciesId subject)
{
  AciesWorkspace *workspace = context->workspace;
  AciesBattle *battle = acies_workspace_edit (workspace)->battle;
  AciesId id = acies_group_place_next (battle, subject, acies_tool_get_point (context));
  g_autoptr (GArray) ids = g_array_append_val (g_array_new (FALSE, FALSE, sizeof id), id);
  gboolean is_last = acies_group_count_waiting (battle, subject) == 0;

  if (context->snap)
    acies_group_snap (acies_workspace_get_game (workspace), battle, ids, PLACE_REACH);
  if (id != 0)
    acies_workspace_commit (workspace, _ ("Place"));
  acies_workspace_select (workspace, id);
  if (is_last)
    acies_tool_switch (context, "select");
}

/* That of a selected base, or else the first that the player may lay out; zero for none. */
static AciesId
guess_command (AciesWorkspace *workspace)
{
  const AciesBattle *battle = acies_workspace_get_battle (workspace);
  g_autoptr (GPtrArray) bases = acies_bases_list (acies_workspace_get_game (workspace), battle);

  for (guint i = 0; i < bases->len; i++)
    {
      const AciesBase *base = bases->pdata[i];

      if (base->command != NULL && acies_workspace_is_selected (workspace, base->placement->id))
        return base->command->id;
    }
  for (guint side = 0; side < ACIES_N_SIDES; side++)
    {
      g_autoptr (GPtrArray) commands = acies_side_list_commands (&battle->sides[side]);

      if (commands->len > 0 && !battle->sides[side].withheld)
        return ((const AciesCommand *) commands->pdata[0])->id;
    }
  return 0;
}

static AciesTool *
acies_deployment_page_new_tool (AciesBoardPage *page, const char *name, const char **hint)
{
  AciesDeploymentPage *self = ACIES_DEPLOYMENT_PAGE (page);
  const AciesBoard *board = acies_workspace_get_battle (acies_widget_get_workspace (self))->board;
  AciesId id = self->chosen;

  if (g_str_equal (name, "place") && acies_board_get_kind (board)->has_counters)
    {
      *hint = _ ("Click a hex for one counter, or drag for a line. Escape stops.");
      return acies_line_tool_new (id);
    }
  if (g_str_equal (name, "place"))
    {
      *hint = _ ("Click where each base goes. Escape stops.");
      return acies_stamp_tool_new (stamp_base, id);
    }
  if (g_str_equal (name, "line") && id == 0)
    id = guess_command (acies_widget_get_workspace (self));
  if (g_str_equal (name, "line") && id != 0)
    {
      *hint = _ ("Drag a line for its front. A short line gives more ranks.");
      acies_undeployed_list_open (self->undeployed, id);
      return acies_line_tool_new (id);
    }
  *hint = _ (acies_board_get_texts (board)->select_hint);
  return NULL;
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

  const AciesBoardKind *kind = acies_board_get_kind (battle->board);
  gtk_widget_set_visible (self->initiative, kind->has_roles);
  gtk_widget_set_visible (self->snap, kind->is_measured);
  gtk_widget_set_visible (self->moves,
                          kind->is_measured
                              || acies_game_knows_moves (acies_workspace_get_game (workspace)));
  gtk_widget_set_visible (self->set_up, kind->has_counters);
  gtk_widget_set_visible (self->no_armies, present < ACIES_N_SIDES);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "board.deploy", present > 0);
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
  ACIES_BOARD_PAGE_CLASS (klass)->new_tool = acies_deployment_page_new_tool;

  gtk_widget_class_install_action (widget_class, "deployment.lay-out", "u", choose_action);
  gtk_widget_class_install_action (widget_class, "deployment.place", "u", choose_action);
  g_type_ensure (ACIES_TYPE_UNDEPLOYED_LIST);
  g_type_ensure (ACIES_TYPE_SET_UP_FIELD);
  g_type_ensure (ACIES_TYPE_INSPECTOR);
  g_type_ensure (ACIES_TYPE_PROPERTIES);
  gtk_widget_class_set_template_from_resource (widget_class, ACIES_UI ("deployment-page"));
  gtk_widget_class_bind_template_child (widget_class, AciesDeploymentPage, moves);
  gtk_widget_class_bind_template_child (widget_class, AciesDeploymentPage, initiative);
  gtk_widget_class_bind_template_child (widget_class, AciesDeploymentPage, set_up);
  gtk_widget_class_bind_template_child (widget_class, AciesDeploymentPage, snap);
  gtk_widget_class_bind_template_child (widget_class, AciesDeploymentPage, canvas);
  gtk_widget_class_bind_template_child (widget_class, AciesDeploymentPage, sides);
  gtk_widget_class_bind_template_child (widget_class, AciesDeploymentPage, no_armies);
  gtk_widget_class_bind_template_child (widget_class, AciesDeploymentPage, findings);
  gtk_widget_class_bind_template_child (widget_class, AciesDeploymentPage, undeployed);
}

static void
acies_deployment_page_init (AciesDeploymentPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
