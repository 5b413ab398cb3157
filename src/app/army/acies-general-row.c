#include <glib/gi18n.h>

#include "app/army/acies-army-editing.h"
#include "app/army/acies-army-parts.h"
#include "app/army/acies-ratings-bar.h"
#include "app/widgets/acies-choice-box.h"
#include "app/widgets/acies-controls.h"
#include "rules/army/acies-prices.h"
#include "rules/army/acies-ratings.h"
#include "rules/army/acies-troops.h"
#include "rules/lists/acies-list-describe.h"
#include "rules/lists/acies-offers.h"

struct _AciesGeneralRow
{
  GtkBox parent_instance;

  GtkEntry *name;
  GtkDropDown *grade;
  GtkWidget *role;
  GtkLabel *role_label;
  GtkPopover *popover;
  GtkCheckButton *chief;
  AciesChoiceBox *statuses;
  AciesChoiceBox *hosts;
  AciesChoiceBox *allies;
  AciesChoiceBox *strategists;
  GtkLabel *range;
  GtkLabel *points;
  AciesRatingsBar *ratings;
  AciesRatingsBar *rarer;
  AciesId command;
};

G_DEFINE_FINAL_TYPE (AciesGeneralRow, acies_general_row, GTK_TYPE_BOX)

static AciesCommand *
edit_command (AciesGeneralRow *self)
{
  return acies_army_find_command (acies_workspace_edit_army (acies_widget_get_workspace (self)),
                                  self->command);
}

static GPtrArray *
list_statuses (const AciesGame *game, const AciesArmy *army, const AciesGeneral *general)
{
  GPtrArray *choices = acies_choices_new_for_kind (game, ACIES_KIND_STATUS, NULL);

  for (guint i = choices->len; i-- > 0;)
    {
      AciesChoice *choice = choices->pdata[i];

      if (acies_entry_flag (acies_game_find (game, ACIES_KIND_STATUS, choice->id), "always"))
        {
          g_ptr_array_remove_index (choices, i);
          continue;
        }

      choice->taken = acies_set_has (general->options, choice->id);
      acies_choice_set_price (
          choice,
          acies_entry_get_price (army, acies_game_find (game, ACIES_KIND_STATUS, choice->id)));
    }
  return choices;
}

static GPtrArray *
list_hosts (const AciesGame *game, const AciesArmy *army, const AciesCommand *command)
{
  const AciesUnit *host = acies_find_host (game, command);
  GPtrArray *choices = acies_choices_new ();

  for (guint i = 0; host != NULL && i < command->units->len; i++)
    {
      const AciesUnit *unit = command->units->pdata[i];
      g_autofree char *id = g_strdup_printf ("%u", unit->id);
      g_autofree char *label = acies_unit_dup_label (game, unit);

      if (unit == host || acies_row_can_host (game, army, unit, command->general))
        acies_choices_add (choices, id, label, unit == host);
    }
  return choices;
}

static GPtrArray *
list_allies (const AciesGame *game, const AciesArmy *army, const AciesCommand *command)
{
  g_autoptr (GPtrArray) allies = acies_army_list_items (game, army, ACIES_ITEM_ALLY);
  GPtrArray *choices = acies_choices_new ();

  for (guint i = 0; acies_command_is_allied (command) && i < allies->len; i++)
    {
      const AciesItem *ally = allies->pdata[i];
      g_autofree char *name = acies_ally_dup_name (army, ally);

      acies_choices_add (choices, ally->key, name, g_strcmp0 (ally->key, command->ally) == 0)
          ->detail = acies_years_describe (ally->when.years);
    }
  return choices;
}

static GPtrArray *
list_strategists (const AciesGame *game, const AciesArmy *army, const AciesGeneral *general)
{
  g_autoptr (GPtrArray) items = acies_army_list_items (game, army, ACIES_ITEM_STRATEGIST);
  GPtrArray *choices = acies_choices_new ();

  for (guint i = 0; general->chief && i < items->len; i++)
    {
      const AciesItem *item = items->pdata[i];

      if (item->name != NULL)
        acies_choices_add (choices, item->name, item->name,
                           g_strcmp0 (item->name, general->name) == 0)
            ->detail = acies_years_describe (item->when.years);
    }
  return choices;
}

static void
show_choices (AciesGeneralRow *self)
{
  AciesWorkspace *workspace = acies_widget_get_workspace (self);
  const AciesGame *game = acies_workspace_get_game (workspace);
  const AciesArmy *army = acies_workspace_get_army (workspace);
  const AciesCommand *command = acies_army_find_command (army, self->command);

  acies_choice_box_show (self->statuses, list_statuses (game, army, command->general));
  acies_choice_box_show (self->hosts, list_hosts (game, army, command));
  acies_choice_box_show (self->allies, list_allies (game, army, command));
  acies_choice_box_show (self->strategists, list_strategists (game, army, command->general));
}

static void
name_changed_cb (AciesGeneralRow *self)
{
  AciesGeneral *general = edit_command (self)->general;

  if (general == NULL)
    return;
  acies_set_text (&general->name, gtk_editable_get_text (GTK_EDITABLE (self->name)));
  acies_workspace_commit_gesture (acies_widget_get_workspace (self), _ ("Name General"));
}

static void
grade_chosen_cb (AciesGeneralRow *self)
{
  const char *grade = acies_drop_down_get_id (self->grade);

  if (grade == NULL)
    return;

  AciesCommand *command = edit_command (self);
  if (command->general == NULL)
    command->general = acies_general_new (grade);
  acies_set_text (&command->general->grade, grade);
  acies_workspace_commit (acies_widget_get_workspace (self), _ ("Change Grade"));
}

static void
chief_toggled_cb (AciesGeneralRow *self)
{
  AciesWorkspace *workspace = acies_widget_get_workspace (self);
  AciesArmy *army = acies_workspace_edit_army (workspace);
  AciesGeneral *general = acies_army_find_command (army, self->command)->general;

  if (general == NULL)
    return;
  if (gtk_check_button_get_active (self->chief))
    acies_army_set_chief (army, general->id);
  else
    general->chief = FALSE;
  acies_workspace_commit (workspace, _ ("Change Commander-in-Chief"));
}

static void
status_chosen_cb (AciesGeneralRow *self, const char *id, gboolean taken)
{
  AciesWorkspace *workspace = acies_widget_get_workspace (self);

  acies_general_set_status (acies_workspace_get_game (workspace), edit_command (self)->general, id,
                            taken);
  acies_workspace_commit (workspace, _ ("Change General"));
}

static void
host_chosen_cb (AciesGeneralRow *self, const char *id)
{
  edit_command (self)->general->host = acies_choice_get_subject (id);
  acies_workspace_commit (acies_widget_get_workspace (self), _ ("Include General"));
}

static void
ally_chosen_cb (AciesGeneralRow *self, const char *key)
{
  acies_set_text (&edit_command (self)->ally, key);
  acies_workspace_commit (acies_widget_get_workspace (self), _ ("Choose Ally"));
}

static void
strategist_chosen_cb (AciesGeneralRow *self, const char *name)
{
  acies_set_text (&edit_command (self)->general->name, name);
  acies_workspace_commit (acies_widget_get_workspace (self), _ ("Name General"));
}

static void
rating_typed_cb (AciesGeneralRow *self, const char *field, const char *value)
{
  acies_ratings_set (&edit_command (self)->general->ratings, field, value);
  acies_workspace_commit_gesture (acies_widget_get_workspace (self), _ ("Typing"));
}

static void
show_ratings (AciesGeneralRow *self, const AciesGame *game, const AciesGeneral *general)
{
  g_autoptr (GPtrArray) fields = acies_game_list_ratings (game, "general");
  g_autoptr (GPtrArray) usual = g_ptr_array_new ();
  g_autoptr (GPtrArray) rarer = g_ptr_array_new ();

  for (guint i = 0; i < fields->len; i++)
    g_ptr_array_add (acies_entry_flag (fields->pdata[i], "on-counter") ? usual : rarer,
                     fields->pdata[i]);
  acies_ratings_bar_show (self->ratings, usual, general->ratings);
  acies_ratings_bar_show (self->rarer, rarer, general->ratings);
}

static char *
describe_role (const AciesGame *game, const AciesGeneral *general)
{
  GString *text = g_string_new (general->chief ? _ ("Commander-in-chief") : _ ("Sub-commander"));

  for (gsize i = 0; general->options != NULL && general->options[i] != NULL; i++)
    if (!acies_entry_flag (acies_game_find (game, ACIES_KIND_STATUS, general->options[i]),
                           "always"))
      g_string_append_printf (text, ", %s",
                              acies_game_name_of (game, ACIES_KIND_STATUS, general->options[i]));
  return g_string_free (text, FALSE);
}

static void
show_general (AciesGeneralRow *self, AciesWorkspace *workspace, const AciesGeneral *general)
{
  const AciesGame *game = acies_workspace_get_game (workspace);
  const AciesEntry *grade = acies_game_find (game, ACIES_KIND_GRADE, general->grade);
  g_autofree char *role = describe_role (game, general);

  gtk_label_set_text (self->role_label, role);
  acies_widget_set_name (self->role, role);
  acies_widget_set_tooltip (self->role_label, role);
  gtk_check_button_set_active (self->chief, general->chief);
  show_ratings (self, game, general);
  acies_label_printf (
      self->points, "%d",
      acies_general_get_price (game, acies_workspace_get_army (workspace), general));
  /* Translators: two distances, and the game's unit of length. */
  acies_label_printf (self->range, _ ("Command range %g %s, or %g for light troops"),
                      acies_entry_number (grade, "range"), game->unit,
                      acies_entry_number (grade, "range-light"));
  gtk_widget_set_visible (GTK_WIDGET (self->range), acies_entry_figure (grade, "range") != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->points),
                          acies_workspace_get_army (workspace)->budget > 0);
  if (gtk_widget_get_visible (GTK_WIDGET (self->popover)))
    show_choices (self);
}

static void
acies_general_row_class_init (AciesGeneralRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (ACIES_TYPE_CHOICE_BOX);
  g_type_ensure (ACIES_TYPE_RATINGS_BAR);
  gtk_widget_class_set_template_from_resource (widget_class, ACIES_UI ("general-row"));
  gtk_widget_class_bind_template_child (widget_class, AciesGeneralRow, ratings);
  gtk_widget_class_bind_template_child (widget_class, AciesGeneralRow, rarer);
  gtk_widget_class_bind_template_callback (widget_class, rating_typed_cb);
  gtk_widget_class_bind_template_child (widget_class, AciesGeneralRow, name);
  gtk_widget_class_bind_template_child (widget_class, AciesGeneralRow, grade);
  gtk_widget_class_bind_template_child (widget_class, AciesGeneralRow, role);
  gtk_widget_class_bind_template_child (widget_class, AciesGeneralRow, role_label);
  gtk_widget_class_bind_template_child (widget_class, AciesGeneralRow, popover);
  gtk_widget_class_bind_template_child (widget_class, AciesGeneralRow, chief);
  gtk_widget_class_bind_template_child (widget_class, AciesGeneralRow, statuses);
  gtk_widget_class_bind_template_child (widget_class, AciesGeneralRow, hosts);
  gtk_widget_class_bind_template_child (widget_class, AciesGeneralRow, range);
  gtk_widget_class_bind_template_child (widget_class, AciesGeneralRow, points);
  gtk_widget_class_bind_template_child (widget_class, AciesGeneralRow, allies);
  gtk_widget_class_bind_template_child (widget_class, AciesGeneralRow, strategists);
  gtk_widget_class_bind_template_callback (widget_class, show_choices);
  gtk_widget_class_bind_template_callback (widget_class, name_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, grade_chosen_cb);
  gtk_widget_class_bind_template_callback (widget_class, chief_toggled_cb);
  gtk_widget_class_bind_template_callback (widget_class, status_chosen_cb);
  gtk_widget_class_bind_template_callback (widget_class, host_chosen_cb);
  gtk_widget_class_bind_template_callback (widget_class, ally_chosen_cb);
  gtk_widget_class_bind_template_callback (widget_class, strategist_chosen_cb);
}

static void
acies_general_row_init (AciesGeneralRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
acies_general_row_show (AciesGeneralRow *self, const AciesCommand *command)
{
  AciesWorkspace *workspace = acies_widget_get_workspace (self);
  const AciesGeneral *general = command->general;
  GPtrArray *grades =
      acies_choices_new_for_kind (acies_workspace_get_game (workspace), ACIES_KIND_GRADE,
                                  general != NULL ? general->grade : NULL);

  self->command = command->id;
  if (general == NULL)
    {
      acies_choices_add (grades, NULL, _ ("No general"), TRUE);
      acies_label_show (self->points, NULL);
      gtk_widget_hide (GTK_WIDGET (self->ratings));
      acies_label_show (self->range, NULL);
      gtk_popover_popdown (self->popover);
    }
  else
    show_general (self, workspace, general);
  acies_drop_down_show (self->grade, grades);
  acies_editable_show (self->name, general != NULL ? general->name : NULL);
  gtk_widget_set_sensitive (GTK_WIDGET (self->name), general != NULL);
  gtk_widget_set_visible (self->role, general != NULL);
  acies_row_show_state (self, general != NULL ? general->id : 0);
}
