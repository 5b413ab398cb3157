#include <glib/gi18n.h>

#include "app/army/acies-army-parts.h"
#include "app/widgets/acies-controls.h"
#include "app/widgets/acies-dialogs.h"
#include "io/storage/acies-files.h"
#include "rules/limits/acies-event-limits.h"

struct _AciesEventBar
{
  AciesPane parent_instance;

  GtkWidget *bar;
  GtkLabel *name;
  GtkLabel *rules;
  GtkPopover *popover;
  GtkDropDown *rounds;
};

G_DEFINE_FINAL_TYPE (AciesEventBar, acies_event_bar, ACIES_TYPE_PANE)

static void
leave_cb (AciesEventBar *self)
{
  AciesWorkspace *workspace = acies_widget_get_workspace (self);

  gtk_popover_popdown (self->popover);
  acies_army_join_event (acies_workspace_edit_army (workspace), NULL, 0, NULL);
  acies_workspace_commit (workspace, _ ("Leave Event"));
}

static void
round_chosen_cb (AciesEventBar *self)
{
  AciesWorkspace *workspace = acies_widget_get_workspace (self);

  acies_workspace_edit_army (workspace)->round = acies_drop_down_get_number (self->rounds);
  acies_workspace_commit (workspace, _ ("Change Round"));
}

static void
acies_event_bar_update (AciesPane *pane, AciesWorkspace *workspace)
{
  AciesEventBar *self = ACIES_EVENT_BAR (pane);
  const AciesArmy *army = acies_workspace_get_army (workspace);
  const AciesEvent *event = army != NULL ? army->event : NULL;

  gtk_widget_set_visible (self->bar, event != NULL);
  if (event == NULL)
    return;

  g_autoptr (GString) rules = g_string_new (event->notes);
  GPtrArray *rounds = acies_choices_new ();
  for (guint round = 0; round < event->themes->len; round++)
    {
      g_autoptr (GPtrArray) lines =
          acies_event_describe (acies_workspace_get_game (workspace), event, round);
      g_autofree char *name =
          round > 0 ? acies_event_dup_round_name (event, round) : g_strdup (_ ("No round chosen"));

      for (guint i = 0; i < lines->len && (round == 0 || round == army->round); i++)
        g_string_append_printf (rules, "%s•  %s", rules->len > 0 ? "\n" : "",
                                (const char *) lines->pdata[i]);
      acies_choices_add_number (rounds, round, name, round == army->round);
    }
  acies_label_show (self->name, acies_event_get_title (event));
  acies_label_show (self->rules, rules->str);
  acies_drop_down_show (self->rounds, rounds);
  gtk_widget_set_visible (GTK_WIDGET (self->rounds), event->themes->len > 1);
}

static void
acies_event_bar_class_init (AciesEventBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ACIES_PANE_CLASS (klass)->update = acies_event_bar_update;
  gtk_widget_class_set_template_from_resource (widget_class, ACIES_UI ("event-bar"));
  gtk_widget_class_bind_template_child (widget_class, AciesEventBar, bar);
  gtk_widget_class_bind_template_child (widget_class, AciesEventBar, name);
  gtk_widget_class_bind_template_child (widget_class, AciesEventBar, rules);
  gtk_widget_class_bind_template_child (widget_class, AciesEventBar, popover);
  gtk_widget_class_bind_template_child (widget_class, AciesEventBar, rounds);
  gtk_widget_class_bind_template_callback (widget_class, leave_cb);
  gtk_widget_class_bind_template_callback (widget_class, round_chosen_cb);
}

static void
acies_event_bar_init (AciesEventBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
join (gpointer parent, const char *path)
{
  AciesWorkspace *workspace = acies_widget_get_workspace (parent);
  g_autoptr (GError) error = NULL;
  g_autoptr (AciesEvent) event =
      acies_event_load (acies_workspace_get_catalogue (workspace), path, &error);
  const AciesBattle *battle = acies_workspace_get_battle (workspace);

  if (event != NULL && battle != NULL && g_str_equal (battle->game, event->game)
      && !g_str_equal (battle->edition, event->edition))
    g_set_error_literal (&error, ACIES_ERROR, ACIES_ERROR_INVALID,
                         _ ("The event is for another edition than this battle."));
  if (error == NULL
      && acies_army_join_event (acies_workspace_edit_army (workspace), event,
                                event->themes->len > 1, &error))
    acies_workspace_commit (workspace, _ ("Build for Event"));
  else
    acies_show_error (parent, _ ("Could Not Use the Event"), error);
}

void
acies_event_bar_choose (GtkWidget *parent)
{
  acies_choose_file (parent,
                     (AciesFileRequest){ _ ("Choose an Event"), _ ("Acies files"), "acies" }, join);
}
