#include <glib/gi18n.h>

#include "app/guide/acies-guide-parts.h"
#include "app/widgets/acies-choice-box.h"
#include "setup/battle/acies-setup.h"
#include "setup/guide/acies-side-traits.h"

struct _AciesOpponentForm
{
  AciesPane parent_instance;

  GtkLabel *name;
  GtkSpinButton *initiative;
  AciesChoiceBox *grades;
  AciesChoiceBox *regions;
};

G_DEFINE_FINAL_TYPE (AciesOpponentForm, acies_opponent_form, ACIES_TYPE_PANE)

static AciesSide *
edit (AciesOpponentForm *self)
{
  return &acies_workspace_edit (acies_widget_get_workspace (self))
              ->battle->sides[acies_widget_get_subject (self) - 1];
}

static void
commit (AciesOpponentForm *self)
{
  acies_workspace_commit_gesture (acies_widget_get_workspace (self), _ ("Describe Opponent"));
}

static void
initiative_changed_cb (AciesOpponentForm *self)
{
  edit (self)->initiative = gtk_spin_button_get_value_as_int (self->initiative);
  commit (self);
}

static void
grade_chosen_cb (AciesOpponentForm *self, const char *id, gboolean taken)
{
  acies_set_text (&edit (self)->grade, taken ? id : NULL);
  commit (self);
}

static void
region_chosen_cb (AciesOpponentForm *self, const char *id, gboolean taken)
{
  (taken ? acies_set_add : acies_set_remove) (&edit (self)->regions, id);
  commit (self);
}

static void
acies_opponent_form_update (AciesPane *pane, AciesWorkspace *workspace)
{
  AciesOpponentForm *self = ACIES_OPPONENT_FORM (pane);
  const AciesGame *game = acies_workspace_get_game (workspace);
  const AciesBattle *battle = acies_workspace_get_battle (workspace);
  guint index = acies_widget_get_subject (self) - 1;
  const AciesSide *side = &battle->sides[index];
  g_autofree char *name = acies_side_dup_label (battle, index);
  GPtrArray *regions = acies_choices_new_for_kind (game, ACIES_KIND_REGION, NULL);
  GPtrArray *grades = acies_choices_new ();

  for (guint i = 0; i < regions->len; i++)
    {
      AciesChoice *region = regions->pdata[i];

      region->taken = acies_set_has (side->regions, region->id);
    }
  for (guint i = 0; i < game->entries[ACIES_KIND_GRADE]->len; i++)
    {
      const AciesEntry *grade = game->entries[ACIES_KIND_GRADE]->pdata[i];

      if (acies_grade_leads (grade))
        acies_choices_add (grades, grade->id, grade->name, g_strcmp0 (side->grade, grade->id) == 0);
    }
  acies_label_show (self->name, name);
  acies_spin_show (self->initiative, side->initiative);
  acies_choice_box_show (self->grades, grades);
  acies_choice_box_show (self->regions, regions);
}

static void
acies_opponent_form_class_init (AciesOpponentFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ACIES_PANE_CLASS (klass)->update = acies_opponent_form_update;
  g_type_ensure (ACIES_TYPE_CHOICE_BOX);
  gtk_widget_class_set_template_from_resource (widget_class, ACIES_UI ("opponent-form"));
  gtk_widget_class_bind_template_child (widget_class, AciesOpponentForm, name);
  gtk_widget_class_bind_template_child (widget_class, AciesOpponentForm, initiative);
  gtk_widget_class_bind_template_child (widget_class, AciesOpponentForm, grades);
  gtk_widget_class_bind_template_child (widget_class, AciesOpponentForm, regions);
  gtk_widget_class_bind_template_callback (widget_class, initiative_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, grade_chosen_cb);
  gtk_widget_class_bind_template_callback (widget_class, region_chosen_cb);
}

static void
acies_opponent_form_init (AciesOpponentForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  acies_spin_ignore_wheel (self->initiative);
}
