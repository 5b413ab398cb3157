#include "app/scenario/acies-scenario-page.h"

#include "app/board/acies-tools.h"
#include "app/scenario/acies-scenario-parts.h"
#include "app/widgets/acies-dialogs.h"
#include "setup/deploy/acies-zones.h"
#include "setup/edit/acies-draw.h"

#include <glib/gi18n.h>

#include "app/board/acies-board-parts.h"

struct _AciesScenarioPage
{
  AciesBoardPage parent_instance;

  AciesCanvas *canvas;
  GtkStack *views;

  GtkWidget *inspector;
  GtkWidget *editors;
  GtkWidget *findings;
  GtkWidget *deploy;
};

G_DEFINE_FINAL_TYPE (AciesScenarioPage, acies_scenario_page, ACIES_TYPE_BOARD_PAGE)

static void
preset_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  AciesWorkspace *workspace = acies_widget_get_workspace (widget);
  const AciesGame *game = acies_workspace_get_game (workspace);
  const AciesEntry *preset =
      acies_game_find (game, ACIES_KIND_PRESET, g_variant_get_string (parameter, NULL));

  if (preset == NULL)
    return;
  acies_zones_draw_preset (game, acies_workspace_edit (workspace)->battle, preset);
  acies_workspace_commit (workspace, _ ("Draw Zones"));
  acies_workspace_select (workspace, 0);
  gtk_stack_set_visible_child_name (ACIES_SCENARIO_PAGE (widget)->views, "map");
}

static void
arrive_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  AciesWorkspace *workspace = acies_widget_get_workspace (widget);
  const AciesArrival *arrival = acies_battle_add_arrival (acies_workspace_edit (workspace)->battle,
                                                          g_variant_get_uint32 (parameter));

  if (arrival == NULL)
    {
      acies_show_toast (widget, "%s", _ ("The side holds no more reinforcements"));
      return;
    }
  acies_workspace_commit (workspace, _ ("Add Reinforcements"));
  acies_workspace_select (workspace, arrival->id);
}

static void
show_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  gtk_stack_set_visible_child_name (ACIES_SCENARIO_PAGE (widget)->views, "map");
  acies_workspace_reveal (acies_widget_get_workspace (widget), g_variant_get_uint32 (parameter));
}

static void
stamp_mark (const AciesToolContext *context, AciesId kind)
{
  guint viewer = acies_workspace_get_viewer (context->workspace);
  AciesMark *mark = acies_draw_point (acies_workspace_edit (context->workspace)->battle, kind,
                                      acies_tool_get_point (context));

  if (mark == NULL)
    {
      acies_show_toast (context->canvas, "%s", _ ("The table holds no more"));
      return;
    }
  if (kind == ACIES_MARK_ENTRY && viewer == ACIES_BOTH_PLAYERS)
    {
      acies_show_toast (context->canvas, "%s",
                        _ ("An entry point is secret: view the battle as its side"));
      return;
    }
  if (kind == ACIES_MARK_ENTRY && viewer != ACIES_UMPIRE)
    mark->side = viewer;
  acies_workspace_commit (context->workspace,
                          kind == ACIES_MARK_ENTRY ? _ ("Add Entry Point") : _ ("Add Objective"));
  acies_workspace_select (context->workspace, mark->id);
  acies_tool_switch (context, "select");
}

static AciesTool *
acies_scenario_page_new_tool (AciesBoardPage *page, const char *name, const char **hint)
{
  if (!g_str_equal (name, "select"))
    gtk_stack_set_visible_child_name (ACIES_SCENARIO_PAGE (page)->views, "map");
  if (g_str_equal (name, "zone"))
    {
      *hint = _ ("Drag a box, or click corners and press Enter. Shift draws curves.");
      return acies_draw_tool_new (NULL);
    }
  if (g_str_equal (name, "reshape"))
    {
      *hint = _ ("Drag a zone’s line. Double-click a point to remove it.");
      return acies_reshape_tool_new ();
    }
  if (g_str_equal (name, "objective"))
    {
      *hint = _ ("Click where the objective lies.");
      return acies_stamp_tool_new (stamp_mark, ACIES_MARK_OBJECTIVE);
    }
  if (g_str_equal (name, "entry"))
    {
      *hint = _ ("Click where reinforcements come on.");
      return acies_stamp_tool_new (stamp_mark, ACIES_MARK_ENTRY);
    }
  *hint = _ ("Drag to move. Shift-click selects several; double-click reshapes.");
  return NULL;
}

static void
view_changed_cb (AciesScenarioPage *self)
{
  if (self->editors != NULL)
    gtk_widget_set_visible (
        self->editors, g_strcmp0 (gtk_stack_get_visible_child_name (self->views), "story") != 0);
}

static void
acies_scenario_page_update (AciesPane *pane, AciesWorkspace *workspace)
{
  AciesScenarioPage *self = ACIES_SCENARIO_PAGE (pane);
  const AciesBattle *battle = acies_workspace_get_battle (workspace);
  g_autoptr (GPtrArray) misplaced =
      acies_report_list (acies_workspace_get_report (workspace), ACIES_TOPIC_DEPLOYMENT, 0);
  gboolean has_armies = battle->sides[0].armies->len + battle->sides[1].armies->len > 0;

  gtk_widget_set_visible (
      self->inspector,
      acies_battle_find_arrival (battle, acies_workspace_get_selected (workspace), NULL) == NULL);
  gtk_widget_set_visible (self->deploy,
                          has_armies && (misplaced->len > 0 || battle->placements->len == 0));
  g_object_set (self->findings, "all-clear",
                misplaced->len == 0 ? _ ("The scenario has no problems.") : NULL, NULL);
}

static AciesCanvas *
acies_scenario_page_get_canvas (AciesBoardPage *page)
{
  return ACIES_SCENARIO_PAGE (page)->canvas;
}

static void
acies_scenario_page_class_init (AciesScenarioPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ACIES_PANE_CLASS (klass)->update = acies_scenario_page_update;
  ACIES_BOARD_PAGE_CLASS (klass)->get_canvas = acies_scenario_page_get_canvas;
  ACIES_BOARD_PAGE_CLASS (klass)->new_tool = acies_scenario_page_new_tool;
  gtk_widget_class_install_action (widget_class, "scenario.preset", "s", preset_action);
  gtk_widget_class_install_action (widget_class, "scenario.arrive", "u", arrive_action);
  gtk_widget_class_install_action (widget_class, "scenario.show", "u", show_action);

  g_type_ensure (ACIES_TYPE_ARRIVAL_EDITOR);
  g_type_ensure (ACIES_TYPE_MARK_EDITOR);
  g_type_ensure (ACIES_TYPE_SCENARIO_OUTLINE);
  g_type_ensure (ACIES_TYPE_STORY);
  g_type_ensure (ACIES_TYPE_INSPECTOR);
  g_type_ensure (ACIES_TYPE_PROPERTIES);
  gtk_widget_class_set_template_from_resource (widget_class, ACIES_UI ("scenario-page"));
  gtk_widget_class_bind_template_child (widget_class, AciesScenarioPage, canvas);
  gtk_widget_class_bind_template_child (widget_class, AciesScenarioPage, views);

  gtk_widget_class_bind_template_child (widget_class, AciesScenarioPage, inspector);
  gtk_widget_class_bind_template_child (widget_class, AciesScenarioPage, editors);
  gtk_widget_class_bind_template_child (widget_class, AciesScenarioPage, findings);
  gtk_widget_class_bind_template_child (widget_class, AciesScenarioPage, deploy);
  gtk_widget_class_bind_template_callback (widget_class, view_changed_cb);
}

static void
acies_scenario_page_init (AciesScenarioPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
