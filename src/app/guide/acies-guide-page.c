#include "app/guide/acies-guide-page.h"

#include <glib/gi18n.h>

#include "app/board/acies-board-parts.h"
#include "app/board/acies-canvas.h"
#include "app/guide/acies-guide-parts.h"
#include "app/widgets/acies-dialogs.h"
#include "app/widgets/acies-findings.h"
#include "app/widgets/acies-page-columns.h"

/* Markers lie on a grid of half a unit, so a key must carry them more than halfway to the next. */
#define MARKER_NUDGES 2

struct _AciesGuidePage
{
  AciesPane parent_instance;

  GtkWidget *start;
  AciesGuideStep *step;
  AciesCanvas *canvas;
  AciesGuideTool *tool; /* The canvas owns it. */
};

G_DEFINE_FINAL_TYPE (AciesGuidePage, acies_guide_page, ACIES_TYPE_PANE)

static void
finish_step (GtkWidget *page)
{
  AciesWorkspace *workspace = acies_widget_get_workspace (page);

  acies_workspace_commit (workspace, acies_workspace_get_prompt (workspace)->title);
  if (acies_workspace_get_prompt (workspace) == NULL)
    acies_show_toast (page, _ ("The set-up is complete"));
}

static void
answer (GtkWidget *page, const char *choice)
{
  AciesWorkspace *workspace = acies_widget_get_workspace (page);
  g_autoptr (AciesDice) dice = acies_dice_new (g_random_int (), "guide");
  g_autoptr (GError) error = NULL;

  if (acies_guide_answer (acies_workspace_get_game (workspace),
                          acies_workspace_edit (workspace)->battle, choice, dice, &error))
    finish_step (page);
  else
    acies_show_toast (page, "%s", error->message);
}

static void
answer_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  answer (widget, g_variant_get_string (parameter, NULL));
}

static void
throw_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  g_autofree char *face = g_strdup_printf ("%d", g_variant_get_int32 (parameter));

  answer (widget, face);
}

static void
leave_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  AciesWorkspace *workspace = acies_widget_get_workspace (widget);
  g_autoptr (AciesDice) dice = acies_dice_new (g_random_int (), "guide");

  (g_str_equal (name, "guide.leave-step") ? acies_guide_leave_step : acies_guide_leave_phase) (
      acies_workspace_get_game (workspace), acies_workspace_edit (workspace)->battle, dice);
  finish_step (widget);
}

static void
stop_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  AciesWorkspace *workspace = acies_widget_get_workspace (widget);

  acies_guide_stop (acies_workspace_edit (workspace)->battle);
  acies_workspace_commit (workspace, _ ("Stop Set-up"));
}

static void
move (GtkWidget *page, AciesMotion motion)
{
  if (!acies_guide_tool_move (ACIES_GUIDE_PAGE (page)->tool, acies_widget_get_workspace (page),
                              motion))
    acies_show_toast (page, _ ("The rules leave no room for that"));
}

static void
nudge_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  const AciesPrompt *prompt = acies_workspace_get_prompt (acies_widget_get_workspace (widget));
  double stride = prompt->task == ACIES_TASK_AMBUSH ? MARKER_NUDGES : 1;
  AciesPoint shift;

  g_variant_get (parameter, "(dd)", &shift.x, &shift.y);
  move (widget, (AciesMotion){ .scale = 1, .shift = { stride * shift.x, stride * shift.y } });
}

static void
turn_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  move (widget, (AciesMotion){ .scale = 1, .degrees = g_variant_get_double (parameter) });
}

static void
resize_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  move (widget, (AciesMotion){ .scale = g_variant_get_double (parameter) });
}

/* Steps through what is in hand from the keyboard. */
static void
select_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  AciesWorkspace *workspace = acies_widget_get_workspace (widget);
  const GArray *ids = acies_workspace_get_prompt (workspace)->movable;
  int count = (int) ids->len;
  int index = count - 1;

  if (count == 0)
    return;
  for (int i = 0; i < count; i++)
    if (acies_workspace_is_selected (workspace, g_array_index (ids, AciesId, i)))
      index = i;
  acies_workspace_select (
      workspace, g_array_index (ids, AciesId,
                                (index + g_variant_get_int32 (parameter) % count + count) % count));
}

static void
acies_guide_page_update (AciesPane *pane, AciesWorkspace *workspace)
{
  AciesGuidePage *self = ACIES_GUIDE_PAGE (pane);
  const AciesPrompt *prompt = acies_workspace_get_prompt (workspace);
  gboolean asking = prompt != NULL;
  gboolean holding = asking && prompt->movable->len > 0;
  const struct
  {
    const char *name;
    gboolean enabled;
  } actions[] = {
    { "guide.answer", asking },
    { "guide.throw", asking && prompt->task == ACIES_TASK_ROLL },
    { "guide.leave-step", asking },
    { "guide.leave-phase", asking },
    { "guide.stop", asking },
    { "board.nudge", holding },
    { "board.select", holding },
    { "board.turn", holding && prompt->turns },
    { "board.resize", holding && prompt->resizes },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    gtk_widget_action_set_enabled (GTK_WIDGET (self), actions[i].name, actions[i].enabled);
  gtk_widget_set_visible (self->start, !asking);
  gtk_widget_set_visible (GTK_WIDGET (self->step), asking);
  g_object_set (self->canvas, "layer",
                acies_workspace_get_battle (workspace)->placements->len > 0 ? ACIES_LAYER_TROOPS
                                                                            : ACIES_LAYER_TERRAIN,
                NULL);
}

static void
acies_guide_page_class_init (AciesGuidePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ACIES_PANE_CLASS (klass)->update = acies_guide_page_update;
  gtk_widget_class_install_action (widget_class, "guide.answer", "s", answer_action);
  gtk_widget_class_install_action (widget_class, "guide.throw", "i", throw_action);
  gtk_widget_class_install_action (widget_class, "guide.leave-step", NULL, leave_action);
  gtk_widget_class_install_action (widget_class, "guide.leave-phase", NULL, leave_action);
  gtk_widget_class_install_action (widget_class, "guide.stop", NULL, stop_action);
  gtk_widget_class_install_action (widget_class, "board.nudge", "(dd)", nudge_action);
  gtk_widget_class_install_action (widget_class, "board.turn", "d", turn_action);
  gtk_widget_class_install_action (widget_class, "board.resize", "d", resize_action);
  gtk_widget_class_install_action (widget_class, "board.select", "i", select_action);
  g_type_ensure (ACIES_TYPE_CANVAS);
  g_type_ensure (ACIES_TYPE_PAGE_COLUMNS);
  g_type_ensure (ACIES_TYPE_DICE_LOG);
  g_type_ensure (ACIES_TYPE_FINDINGS);
  g_type_ensure (ACIES_TYPE_GUIDE_OPENING);
  g_type_ensure (ACIES_TYPE_GUIDE_STEP);
  g_type_ensure (ACIES_TYPE_MAP_LIST);
  gtk_widget_class_set_template_from_resource (widget_class, ACIES_UI ("guide-page"));
  gtk_widget_class_bind_template_child (widget_class, AciesGuidePage, start);
  gtk_widget_class_bind_template_child (widget_class, AciesGuidePage, step);
  gtk_widget_class_bind_template_child (widget_class, AciesGuidePage, canvas);
}

static void
acies_guide_page_init (AciesGuidePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->tool = acies_guide_tool_new (self->step);
  acies_canvas_set_tool (self->canvas, ACIES_TOOL (self->tool));
}
