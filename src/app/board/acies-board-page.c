#include "app/board/acies-board-page.h"

#include <glib/gi18n.h>

#include "app/board/acies-board-parts.h"
#include "app/widgets/acies-columns.h"
#include "app/widgets/acies-findings.h"

G_DEFINE_ABSTRACT_TYPE (AciesBoardPage, acies_board_page, ACIES_TYPE_PANE)

static GArray *
list_things (GtkWidget *page, gboolean selected)
{
  AciesWorkspace *workspace = acies_widget_get_workspace (page);
  AciesCanvas *canvas = ACIES_BOARD_PAGE_GET_CLASS (page)->get_canvas (ACIES_BOARD_PAGE (page));

  return acies_things_list (acies_workspace_get_game (workspace),
                            acies_workspace_get_battle (workspace), acies_canvas_get_layer (canvas),
                            selected ? acies_workspace_get_selection (workspace) : NULL);
}

static void
move_selection (GtkWidget *page, AciesMotion motion, const char *label)
{
  AciesWorkspace *workspace = acies_widget_get_workspace (page);
  g_autoptr (GArray) things = list_things (page, TRUE);

  if (things->len == 0)
    return;

  AciesBox bounds = acies_things_get_bounds (things);
  motion.pivot = acies_box_get_centre (bounds);
  motion.scale = acies_arrange_limit_scale (bounds, motion.scale);
  acies_arrange_move (acies_workspace_edit (workspace)->battle,
                      acies_workspace_get_selection (workspace), motion);
  acies_workspace_commit_gesture (workspace, label);
}

static void
nudge_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  AciesMotion motion = { .scale = 1 };

  g_variant_get (parameter, "(dd)", &motion.shift.x, &motion.shift.y);
  move_selection (widget, motion, _ ("Move"));
}

static void
turn_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  move_selection (widget, (AciesMotion){ .scale = 1, .degrees = g_variant_get_double (parameter) },
                  _ ("Turn"));
}

static void
resize_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  move_selection (widget, (AciesMotion){ .scale = g_variant_get_double (parameter) }, _ ("Resize"));
}

static void
remove_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  AciesWorkspace *workspace = acies_widget_get_workspace (widget);
  g_autoptr (GArray) things = list_things (widget, TRUE);

  if (things->len == 0)
    return;
  acies_arrange_remove (acies_workspace_edit (workspace)->battle,
                        acies_workspace_get_selection (workspace));
  acies_workspace_commit (workspace, _ ("Remove"));
  acies_workspace_select (workspace, 0);
}

/* Steps through the layer from the keyboard; no step at all selects nothing. */
static void
select_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  AciesWorkspace *workspace = acies_widget_get_workspace (widget);
  g_autoptr (GArray) things = list_things (widget, FALSE);
  int step = g_variant_get_int32 (parameter);
  int count = (int) things->len;
  int index = step > 0 ? -1 : 0;

  for (int i = 0; i < count; i++)
    if (acies_workspace_is_selected (workspace, g_array_index (things, AciesThing, i).id))
      index = i;
  acies_workspace_end_gesture (workspace);
  acies_workspace_reveal (
      workspace, step != 0 && count > 0
                     ? g_array_index (things, AciesThing, (index + step % count + count) % count).id
                     : 0);
}

static void
acies_board_page_class_init (AciesBoardPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_install_action (widget_class, "board.nudge", "(dd)", nudge_action);
  gtk_widget_class_install_action (widget_class, "board.turn", "d", turn_action);
  gtk_widget_class_install_action (widget_class, "board.resize", "d", resize_action);
  gtk_widget_class_install_action (widget_class, "board.remove", NULL, remove_action);
  gtk_widget_class_install_action (widget_class, "board.select", "i", select_action);
  g_type_ensure (ACIES_TYPE_CANVAS);
  g_type_ensure (ACIES_TYPE_COLUMNS);
  g_type_ensure (ACIES_TYPE_FINDINGS);
  g_type_ensure (ACIES_TYPE_INITIATIVE);
  g_type_ensure (ACIES_TYPE_INSPECTOR);
}

static void
acies_board_page_init (AciesBoardPage *self)
{
}
