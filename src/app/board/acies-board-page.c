#include "app/board/acies-board-page.h"

#include <glib/gi18n.h>

#include "app/board/acies-board-parts.h"
#include "app/board/acies-roll-actions.h"
#include "app/board/acies-tools.h"
#include "app/widgets/acies-dialogs.h"
#include "app/widgets/acies-findings.h"
#include "app/widgets/acies-page-columns.h"
#include "setup/battle/acies-setup.h"
#include "setup/edit/acies-groups.h"

/* How far a copy lies from its original. */
#define COPY_SHIFT 1

typedef struct
{
  char *tool;
} AciesBoardPagePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (AciesBoardPage, acies_board_page, ACIES_TYPE_PANE)

static AciesCanvas *
get_canvas (gpointer widget)
{
  GtkWidget *page = gtk_widget_get_ancestor (widget, ACIES_TYPE_BOARD_PAGE);

  return ACIES_BOARD_PAGE_GET_CLASS (page)->get_canvas (ACIES_BOARD_PAGE (page));
}

static const char *
get_tool (gpointer page)
{
  const AciesBoardPagePrivate *priv = acies_board_page_get_instance_private (page);

  return priv->tool != NULL ? priv->tool : "select";
}

/* A name that the page has no tool for gives the usual one. */
static void
set_tool (AciesBoardPage *self, const char *name)
{
  AciesBoardPagePrivate *priv = acies_board_page_get_instance_private (self);
  AciesBoardPageClass *klass = ACIES_BOARD_PAGE_GET_CLASS (self);
  const char *hint = NULL;
  AciesTool *tool = klass->new_tool != NULL ? klass->new_tool (self, name, &hint) : NULL;

  if (g_strcmp0 (name, "ruler") == 0)
    {
      tool = acies_ruler_tool_new ();
      hint = _ ("Drag from one place to another to measure.");
    }
  acies_set_text (&priv->tool, tool != NULL ? name : NULL);
  g_object_set (get_canvas (self), "hint", hint, NULL);
  acies_canvas_set_tool (get_canvas (self), tool);
}

static void
move_selection (GtkWidget *page, AciesMotion motion, const char *label)
{
  AciesWorkspace *workspace = acies_widget_get_workspace (page);
  g_autoptr (GArray) things = acies_board_page_list_things (page, TRUE);

  if (things->len == 0)
    return;

  if (acies_board_page_get_layer (page) != ACIES_LAYER_TERRAIN)
    motion = acies_arrange_fit_step (acies_workspace_get_battle (workspace)->board, motion);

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
  move_selection (widget, motion, C_ ("verb", "Move"));
}

static void
turn_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  move_selection (widget, (AciesMotion){ .scale = 1, .degrees = g_variant_get_double (parameter) },
                  C_ ("verb", "Turn"));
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
  g_autoptr (GArray) things = acies_board_page_list_things (widget, TRUE);

  if (things->len == 0)
    return;
  acies_arrange_remove (acies_workspace_edit (workspace)->battle,
                        acies_workspace_get_selection (workspace));
  acies_workspace_commit (workspace, _ ("Remove"));
  acies_workspace_select (workspace, 0);
}

static void
wheel_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  AciesWorkspace *workspace = acies_widget_get_workspace (widget);

  if (acies_board_page_get_layer (widget) == ACIES_LAYER_TROOPS
      && acies_group_wheel (
          acies_workspace_get_game (workspace), acies_workspace_edit (workspace)->battle,
          acies_workspace_get_selection (workspace), g_variant_get_double (parameter)))
    acies_workspace_commit_gesture (workspace, _ ("Wheel"));
}

/* Its parameter is whether to mirror left to right. */
static void
mirror_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  AciesWorkspace *workspace = acies_widget_get_workspace (widget);
  g_autoptr (GArray) things = acies_board_page_list_things (widget, TRUE);

  if (things->len == 0)
    return;
  acies_arrange_mirror (acies_workspace_edit (workspace)->battle,
                        acies_workspace_get_selection (workspace), acies_things_get_bounds (things),
                        g_variant_get_boolean (parameter));
  acies_workspace_commit (workspace, _ ("Mirror"));
}

static void
duplicate_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  AciesWorkspace *workspace = acies_widget_get_workspace (widget);
  AciesBattle *battle = acies_workspace_edit (workspace)->battle;
  g_autoptr (GArray) things = acies_board_page_list_things (widget, TRUE);
  g_autoptr (GArray) ids =
      acies_arrange_duplicate (battle, acies_workspace_get_selection (workspace));

  if (things->len == 0 || ids->len == 0)
    return;
  acies_arrange_move (battle, ids,
                      (AciesMotion){ acies_box_get_centre (acies_things_get_bounds (things)), 1,
                                     .shift = { COPY_SHIFT, -COPY_SHIFT } });
  acies_workspace_commit (workspace, _ ("Duplicate"));
  acies_workspace_set_selection (workspace, (AciesId *) ids->data, ids->len);
}

/* Its parameter is a side, from 1, or zero for both. */
static void
deploy_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  acies_deploy (widget, g_variant_get_uint32 (parameter));
}

static void
roll_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  acies_roll_terrain (widget);
}

static void
select_all_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  g_autoptr (GArray) things = acies_board_page_list_things (widget, FALSE);
  g_autoptr (GArray) ids = acies_things_find_within (things, acies_things_get_bounds (things));

  acies_workspace_set_selection (acies_widget_get_workspace (widget), (AciesId *) ids->data,
                                 ids->len);
}

static void
select_group_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  AciesWorkspace *workspace = acies_widget_get_workspace (widget);
  g_autoptr (GArray) things = acies_board_page_list_things (widget, TRUE);
  g_autoptr (GArray) ids = acies_group_find (
      acies_workspace_get_game (workspace), acies_workspace_get_battle (workspace),
      things->len > 0 ? g_array_index (things, AciesThing, 0).id : 0);

  if (ids->len > 0)
    acies_workspace_set_selection (workspace, (AciesId *) ids->data, ids->len);
}

/* Steps through the layer from the keyboard. No step at all puts down the tool in hand, or else
 * selects nothing. */
static void
select_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  AciesWorkspace *workspace = acies_widget_get_workspace (widget);
  g_autoptr (GArray) things = acies_board_page_list_things (widget, FALSE);
  int step = g_variant_get_int32 (parameter);
  int count = (int) things->len;
  int index = step > 0 ? -1 : 0;

  if (step == 0 && !g_str_equal (get_tool (widget), "select"))
    {
      g_object_set (widget, "tool", "select", NULL);
      return;
    }
  for (int i = 0; i < count; i++)
    if (acies_workspace_is_selected (workspace, g_array_index (things, AciesThing, i).id))
      index = i;
  acies_workspace_end_gesture (workspace);
  acies_workspace_reveal (
      workspace, step != 0 && count > 0
                     ? g_array_index (things, AciesThing, (index + step % count + count) % count).id
                     : 0);
}

/* Returns: the button for a tool that comes @nth, from zero, among those shown in @widget. */
static GtkActionable *
find_tool_button (GtkWidget *widget, guint *nth)
{
  GtkActionable *found = NULL;

  if (!gtk_widget_get_mapped (widget))
    return NULL;
  if (GTK_IS_ACTIONABLE (widget)
      && g_strcmp0 (gtk_actionable_get_action_name (GTK_ACTIONABLE (widget)), "board.tool") == 0)
    return (*nth)-- == 0 ? GTK_ACTIONABLE (widget) : NULL;
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling (child))
    found = find_tool_button (child, nth);
  return found;
}

static void
nth_tool_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  guint nth = g_variant_get_uint32 (parameter);
  GtkActionable *button = find_tool_button (widget, &nth);

  if (button != NULL)
    gtk_widget_activate_action_variant (widget, "board.tool",
                                        gtk_actionable_get_action_target_value (button));
}

static void
acies_board_page_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  set_tool (ACIES_BOARD_PAGE (object), g_value_get_string (value));
}

static void
acies_board_page_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_string (value, get_tool (object));
}

/* A tool is not carried over to another visit, which may be with another battle. */
static void
acies_board_page_map (GtkWidget *widget)
{
  const AciesBoardPageClass *klass = ACIES_BOARD_PAGE_GET_CLASS (widget);

  if (klass->new_tool != NULL)
    g_object_set (widget, "tool", klass->first_tool != NULL ? klass->first_tool : "select", NULL);
  GTK_WIDGET_CLASS (acies_board_page_parent_class)->map (widget);
}

static void
acies_board_page_finalize (GObject *object)
{
  AciesBoardPagePrivate *priv = acies_board_page_get_instance_private (ACIES_BOARD_PAGE (object));

  g_free (priv->tool);
  G_OBJECT_CLASS (acies_board_page_parent_class)->finalize (object);
}

static void
acies_board_page_class_init (AciesBoardPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->set_property = acies_board_page_set_property;
  object_class->get_property = acies_board_page_get_property;
  object_class->finalize = acies_board_page_finalize;
  widget_class->map = acies_board_page_map;
  g_object_class_install_property (
      object_class, 1, g_param_spec_string ("tool", NULL, NULL, "select", G_PARAM_READWRITE));
  gtk_widget_class_install_property_action (widget_class, "board.tool", "tool");
  gtk_widget_class_install_action (widget_class, "board.nth-tool", "u", nth_tool_action);
  gtk_widget_class_install_action (widget_class, "board.deploy", "u", deploy_action);
  gtk_widget_class_install_action (widget_class, "board.roll", NULL, roll_action);
  gtk_widget_class_install_action (widget_class, "board.wheel", "d", wheel_action);
  gtk_widget_class_install_action (widget_class, "board.mirror", "b", mirror_action);
  gtk_widget_class_install_action (widget_class, "board.duplicate", NULL, duplicate_action);
  gtk_widget_class_install_action (widget_class, "board.select-all", NULL, select_all_action);
  gtk_widget_class_install_action (widget_class, "board.select-group", NULL, select_group_action);
  gtk_widget_class_install_action (widget_class, "board.nudge", "(dd)", nudge_action);
  gtk_widget_class_install_action (widget_class, "board.turn", "d", turn_action);
  gtk_widget_class_install_action (widget_class, "board.resize", "d", resize_action);
  gtk_widget_class_install_action (widget_class, "board.remove", NULL, remove_action);
  gtk_widget_class_install_action (widget_class, "board.select", "i", select_action);
  g_type_ensure (ACIES_TYPE_CANVAS);
  g_type_ensure (ACIES_TYPE_PAGE_COLUMNS);
  g_type_ensure (ACIES_TYPE_FINDINGS);
  g_type_ensure (ACIES_TYPE_INITIATIVE);
  g_type_ensure (ACIES_TYPE_MAP_LIST);
}

static void
acies_board_page_init (AciesBoardPage *self)
{
}

AciesLayer
acies_board_page_get_layer (gpointer widget)
{
  return acies_canvas_get_layer (get_canvas (widget));
}

GArray *
acies_board_page_list_things (gpointer widget, gboolean selected)
{
  AciesToolContext context = { acies_widget_get_workspace (widget),
                               acies_board_page_get_layer (widget) };

  return acies_tool_list_things (&context, selected);
}

void
acies_board_page_set_region (gpointer page, const char *region)
{
  AciesWorkspace *workspace = acies_widget_get_workspace (page);

  acies_set_text (&acies_workspace_edit (workspace)->battle->board->region, region);
  acies_workspace_commit (workspace, _ ("Change Region"));
}

gboolean
acies_board_page_add_label (const AciesToolContext *context)
{
  AciesBoard *board = acies_workspace_edit (context->workspace)->battle->board;

  if (board->captions->len >= ACIES_MAX_PIECES)
    {
      acies_show_toast (context->canvas, "%s", _ ("There is no room for more labels"));
      return FALSE;
    }

  const AciesCaption *caption =
      acies_board_add_caption (board, _ ("Label"), acies_tool_get_point (context));
  acies_workspace_commit (context->workspace, _ ("Add Label"));
  acies_workspace_select (context->workspace, caption->id);
  acies_tool_switch (context, "select");
  return TRUE;
}
