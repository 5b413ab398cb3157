#include <glib/gi18n.h>

#include "app/board/acies-roll-actions.h"
#include "app/guide/acies-guide-parts.h"
#include "app/widgets/acies-controls.h"
#include "app/widgets/acies-document-host.h"

struct _AciesGuideOpening
{
  AciesPane parent_instance;

  GtkDropDown *phase;
  GtkWidget *starter;
  GtkWidget *start;
  GtkWidget *done;
  GtkBox *opponent_forms;
};

G_DEFINE_FINAL_TYPE (AciesGuideOpening, acies_guide_opening, ACIES_TYPE_PANE)

static void
start (GtkWidget *widget)
{
  AciesGuideOpening *self = ACIES_GUIDE_OPENING (widget);
  AciesWorkspace *workspace = acies_widget_get_workspace (self);

  acies_guide_start (acies_workspace_get_game (workspace), acies_workspace_edit (workspace)->battle,
                     acies_drop_down_get_id (self->phase));
  acies_workspace_commit (workspace, _ ("Start Set-up"));
  if (acies_workspace_get_prompt (workspace) == NULL)
    gtk_widget_activate_action (GTK_WIDGET (self), "win.toast", "s",
                                _ ("There is no army to set out"));
}

static void
start_cb (AciesGuideOpening *self)
{
  AciesWorkspace *workspace = acies_widget_get_workspace (self);
  const AciesBattle *battle = acies_workspace_get_whole (workspace)->battle;
  g_autoptr (AciesBattle) started = acies_battle_copy (battle);

  acies_guide_start (acies_workspace_get_game (workspace), started,
                     acies_drop_down_get_id (self->phase));
  if (started->board->pieces->len < battle->board->pieces->len)
    acies_confirm_new_terrain (GTK_WIDGET (self), start);
  else
    start (GTK_WIDGET (self));
}

static void
done_cb (GtkWidget *self)
{
  acies_document_host_show_page (acies_widget_get_host (self), "sheets");
}

static void
acies_guide_opening_update (AciesPane *pane, AciesWorkspace *workspace)
{
  AciesGuideOpening *self = ACIES_GUIDE_OPENING (pane);
  const AciesBattle *battle = acies_workspace_get_battle (workspace);
  g_autoptr (GArray) phases = acies_guide_list_phases (acies_workspace_get_game (workspace));
  const char *chosen = acies_drop_down_get_id (self->phase);
  GPtrArray *choices = acies_choices_new ();
  GtkWidget *opponent_form = NULL;

  for (guint i = 0; i < phases->len; i++)
    {
      AciesPhase phase = g_array_index (phases, AciesPhase, i);

      acies_choices_add (choices, phase.id, phase.name,
                         chosen != NULL ? g_str_equal (chosen, phase.id) : i == 0);
    }
  acies_drop_down_show (self->phase, choices);
  gtk_widget_set_sensitive (self->starter, phases->len > 0);
  gtk_widget_set_visible (self->done, battle->placements->len > 0);
  acies_widget_set_style (self->start, "suggested-action", battle->placements->len == 0);

  for (guint side = 0; side < ACIES_N_SIDES; side++)
    if (battle->sides[side].armies->len == 0)
      opponent_form =
          acies_box_claim (self->opponent_forms, opponent_form, ACIES_TYPE_OPPONENT_FORM, side + 1);
  acies_box_trim (self->opponent_forms, opponent_form);
  gtk_widget_set_visible (GTK_WIDGET (self->opponent_forms), opponent_form != NULL);
}

static void
acies_guide_opening_class_init (AciesGuideOpeningClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ACIES_PANE_CLASS (klass)->update = acies_guide_opening_update;
  gtk_widget_class_set_template_from_resource (widget_class, ACIES_UI ("guide-opening"));
  gtk_widget_class_bind_template_child (widget_class, AciesGuideOpening, phase);
  gtk_widget_class_bind_template_child (widget_class, AciesGuideOpening, starter);
  gtk_widget_class_bind_template_child (widget_class, AciesGuideOpening, start);
  gtk_widget_class_bind_template_child (widget_class, AciesGuideOpening, done);
  gtk_widget_class_bind_template_child (widget_class, AciesGuideOpening, opponent_forms);
  gtk_widget_class_bind_template_callback (widget_class, start_cb);
  gtk_widget_class_bind_template_callback (widget_class, done_cb);
}

static void
acies_guide_opening_init (AciesGuideOpening *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
