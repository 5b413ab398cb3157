#include <glib/gi18n.h>

#include "app/army/acies-army-editing.h"
#include "app/guide/acies-guide-parts.h"
#include "app/widgets/acies-choice-box.h"
#include "model/acies-ids.h"
#include "rules/army/acies-troops.h"
#include "setup/battle/acies-secrets.h"

struct _AciesPlanEditor
{
  AciesPane parent_instance;

  GtkListBox *order;
  AciesChoiceBox *marching;
  AciesChoiceBox *flank;
};

G_DEFINE_FINAL_TYPE (AciesPlanEditor, acies_plan_editor, ACIES_TYPE_PANE)

/* Swaps the command at the place in its parameter with the next. */
static void
swap_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  AciesWorkspace *workspace = acies_widget_get_workspace (widget);
  AciesSide *side = acies_edit_side_in_turn (workspace);
  g_autoptr (GPtrArray) commands = acies_side_list_commands (side);
  guint place = g_variant_get_uint32 (parameter);

  if (place + 1 >= commands->len)
    return;
  g_ptr_array_insert (commands, (int) place, g_ptr_array_steal_index (commands, place + 1));
  g_array_set_size (side->plan.order, 0);
  for (guint i = 0; i < commands->len; i++)
    g_array_append_val (side->plan.order, ((AciesCommand *) commands->pdata[i])->id);
  acies_commit_secret (workspace);
}

static void
marching_chosen_cb (AciesPlanEditor *self, const char *id)
{
  AciesWorkspace *workspace = acies_widget_get_workspace (self);
  const AciesPrompt *prompt = acies_workspace_get_prompt (workspace);
  AciesSide *side = acies_edit_side_in_turn (workspace);

  side->plan.flank_march.command = acies_choice_get_subject (id);
  if (prompt != NULL && !prompt->flanks[side->plan.flank_march.by_right])
    side->plan.flank_march.by_right = !side->plan.flank_march.by_right;
  acies_commit_secret (workspace);
}

static void
flank_chosen_cb (AciesPlanEditor *self, const char *id)
{
  AciesWorkspace *workspace = acies_widget_get_workspace (self);

  acies_edit_side_in_turn (workspace)->plan.flank_march.by_right = g_str_equal (id, "right");
  acies_commit_secret (workspace);
}

static void
show_swap (GtkBuilder *row, const char *name, guint place, gboolean possible)
{
  GObject *button = gtk_builder_get_object (row, name);

  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "u", place);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "plan.swap");
  gtk_widget_set_child_visible (GTK_WIDGET (button), possible);
}

static void
acies_plan_editor_update (AciesPane *pane, AciesWorkspace *workspace)
{
  AciesPlanEditor *self = ACIES_PLAN_EDITOR (pane);
  const AciesGame *game = acies_workspace_get_game (workspace);
  const AciesSide *side = acies_get_side_in_turn (workspace);
  g_autoptr (GPtrArray) commands = acies_side_list_commands (side);
  const AciesPrompt *prompt = acies_workspace_get_prompt (workspace);
  GPtrArray *marchers = acies_choices_new ();
  GPtrArray *flanks = acies_choices_new ();

  acies_choices_add (marchers, "0", C_ ("flank march", "None"),
                     side->plan.flank_march.command == 0);
  for (guint i = 0; i < commands->len; i++)
    {
      const AciesCommand *command = commands->pdata[i];
      GtkBuilder *row = acies_list_box_claim (self->order, i, ACIES_UI ("guide-plan-row"));
      g_autofree char *id = g_strdup_printf ("%u", command->id);
      g_autofree char *name = acies_side_name_part (game, side, command->id);
      g_autofree char *general =
          command->general != NULL ? acies_general_describe (game, command->general) : NULL;

      acies_label_show (acies_builder_get_label (row, "name"), name);
      acies_label_show (acies_builder_get_label (row, "detail"),
                        command->id == side->plan.flank_march.command ? _ ("On a flank march")
                                                                      : general);
      show_swap (row, "earlier", MAX (i, 1) - 1, i > 0);
      show_swap (row, "later", i, i + 1 < commands->len);
      if (command->id == side->plan.flank_march.command
          || (prompt != NULL && acies_ids_contain (prompt->marchers, command->id)))
        acies_choices_add (marchers, id, name, command->id == side->plan.flank_march.command);
    }
  acies_list_box_trim (self->order, commands->len);

  for (int right = FALSE; right <= TRUE && side->plan.flank_march.command != 0 && prompt != NULL;
       right++)
    if (prompt->flanks[right] || right == side->plan.flank_march.by_right)
      acies_choices_add (flanks, right ? "right" : "left",
                         right ? _ ("Right flank") : _ ("Left flank"),
                         right == side->plan.flank_march.by_right);
  acies_choice_box_show (self->marching, marchers);
  acies_choice_box_show (self->flank, flanks);
}

static void
acies_plan_editor_class_init (AciesPlanEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ACIES_PANE_CLASS (klass)->update = acies_plan_editor_update;
  gtk_widget_class_install_action (widget_class, "plan.swap", "u", swap_action);
  g_type_ensure (ACIES_TYPE_CHOICE_BOX);
  gtk_widget_class_set_template_from_resource (widget_class, ACIES_UI ("guide-plan"));
  gtk_widget_class_bind_template_child (widget_class, AciesPlanEditor, order);
  gtk_widget_class_bind_template_child (widget_class, AciesPlanEditor, marching);
  gtk_widget_class_bind_template_child (widget_class, AciesPlanEditor, flank);
  gtk_widget_class_bind_template_callback (widget_class, marching_chosen_cb);
  gtk_widget_class_bind_template_callback (widget_class, flank_chosen_cb);
}

static void
acies_plan_editor_init (AciesPlanEditor *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
