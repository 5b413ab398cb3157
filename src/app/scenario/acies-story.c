#include "app/scenario/acies-scenario-parts.h"
#include "app/widgets/acies-controls.h"
#include "app/widgets/acies-prose-field.h"
#include "setup/battle/acies-setup.h"

#include <glib/gi18n.h>

struct _AciesStory
{
  AciesPane parent_instance;

  GtkEntry *title;
  GtkEntry *date;
  GtkEntry *author;
  GtkSpinButton *turns;
  GtkCheckButton *limits;
  AciesProseField *history;
  AciesProseField *first_briefing;
  AciesProseField *second_briefing;
  AciesProseField *victory;
  AciesProseField *rules;
  AciesProseField *first_rules;
  AciesProseField *second_rules;
  AciesProseField *umpire;
};

G_DEFINE_FINAL_TYPE (AciesStory, acies_story, ACIES_TYPE_PANE)

/* The text of @battle that @control shows. */
static char **
locate (AciesStory *self, AciesBattle *battle, gpointer control)
{
  const struct
  {
    gpointer control;
    char **text;
  } places[] = {
    { self->date, &battle->scenario.date },
    { self->author, &battle->scenario.author },
    { self->history, &battle->scenario.history },
    { self->first_briefing, &battle->sides[0].briefing },
    { self->second_briefing, &battle->sides[1].briefing },
    { self->victory, &battle->scenario.victory },
    { self->rules, &battle->scenario.rules },
    { self->first_rules, &battle->sides[0].rules },
    { self->second_rules, &battle->sides[1].rules },
    { self->umpire, &battle->scenario.umpire },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (places); i++)
    if (places[i].control == control)
      return places[i].text;
  return &battle->title;
}

static void
typed_cb (AciesStory *self, const char *text, gpointer control)
{
  AciesWorkspace *workspace = acies_widget_get_workspace (self);

  acies_set_text (locate (self, acies_workspace_edit (workspace)->battle, control), text);
  acies_workspace_commit_gesture (workspace, _ ("Typing"));
}

static void
entry_changed_cb (AciesStory *self, GtkEditable *entry)
{
  typed_cb (self, gtk_editable_get_text (entry), entry);
}

static void
turns_changed_cb (AciesStory *self)
{
  AciesWorkspace *workspace = acies_widget_get_workspace (self);
  int turns;

  if (!acies_spin_read (self->turns, &turns) || workspace == NULL
      || turns == acies_workspace_get_battle (workspace)->scenario.turns)
    return;
  acies_workspace_edit (workspace)->battle->scenario.turns = turns;
  acies_workspace_commit_gesture (workspace, _ ("Change Turn Limit"));
}

static void
limits_toggled_cb (AciesStory *self)
{
  AciesWorkspace *workspace = acies_widget_get_workspace (self);

  acies_workspace_edit (workspace)->battle->scenario.free_terrain =
      !gtk_check_button_get_active (self->limits);
  acies_workspace_commit (workspace, _ ("Change Terrain Limits"));
}

static void
show_secrets (AciesProseField *briefing, AciesProseField *rules, AciesWorkspace *workspace,
              guint index)
{
  const AciesBattle *battle = acies_workspace_get_battle (workspace);
  const AciesSide *side = &battle->sides[index];
  gboolean shown = acies_workspace_shows_secrets (workspace, index);
  g_autofree char *name = acies_side_dup_label (battle, index);
  g_autofree char *briefing_title = g_strdup_printf (_ ("Secret briefing: %s"), name);
  g_autofree char *rules_title = g_strdup_printf (_ ("Secret rules: %s"), name);

  g_object_set (briefing, "title", briefing_title, "visible", shown, NULL);
  g_object_set (rules, "title", rules_title, "visible", shown, NULL);
  acies_prose_field_show (briefing, side->briefing);
  acies_prose_field_show (rules, side->rules);
}

static void
acies_story_update (AciesPane *pane, AciesWorkspace *workspace)
{
  AciesStory *self = ACIES_STORY (pane);
  const AciesBattle *battle = acies_workspace_get_battle (workspace);
  const AciesScenario *scenario = &battle->scenario;

  acies_editable_show (self->title, battle->title);
  acies_editable_show (self->date, scenario->date);
  acies_editable_show (self->author, scenario->author);
  acies_spin_show (self->turns, scenario->turns);
  gtk_check_button_set_active (self->limits, !scenario->free_terrain);
  acies_prose_field_show (self->history, scenario->history);
  acies_prose_field_show (self->victory, scenario->victory);
  acies_prose_field_show (self->rules, scenario->rules);
  show_secrets (self->first_briefing, self->first_rules, workspace, 0);
  show_secrets (self->second_briefing, self->second_rules, workspace, 1);
  gtk_widget_set_visible (GTK_WIDGET (self->umpire),
                          acies_workspace_get_viewer (workspace) == ACIES_UMPIRE);
  acies_prose_field_show (self->umpire, scenario->umpire);
}

static void
acies_story_class_init (AciesStoryClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ACIES_PANE_CLASS (klass)->update = acies_story_update;
  g_type_ensure (ACIES_TYPE_PROSE_FIELD);
  gtk_widget_class_set_template_from_resource (widget_class, ACIES_UI ("story"));
  gtk_widget_class_bind_template_child (widget_class, AciesStory, title);
  gtk_widget_class_bind_template_child (widget_class, AciesStory, date);
  gtk_widget_class_bind_template_child (widget_class, AciesStory, author);
  gtk_widget_class_bind_template_child (widget_class, AciesStory, turns);
  gtk_widget_class_bind_template_child (widget_class, AciesStory, limits);
  gtk_widget_class_bind_template_child (widget_class, AciesStory, history);
  gtk_widget_class_bind_template_child (widget_class, AciesStory, first_briefing);
  gtk_widget_class_bind_template_child (widget_class, AciesStory, second_briefing);
  gtk_widget_class_bind_template_child (widget_class, AciesStory, victory);
  gtk_widget_class_bind_template_child (widget_class, AciesStory, rules);
  gtk_widget_class_bind_template_child (widget_class, AciesStory, first_rules);
  gtk_widget_class_bind_template_child (widget_class, AciesStory, second_rules);
  gtk_widget_class_bind_template_child (widget_class, AciesStory, umpire);
  gtk_widget_class_bind_template_callback (widget_class, typed_cb);
  gtk_widget_class_bind_template_callback (widget_class, entry_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, turns_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, limits_toggled_cb);
}

static void
acies_story_init (AciesStory *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  acies_spin_ignore_wheel (self->turns);
}
