#include <glib/gi18n.h>

#include "app/advice/acies-advice-parts.h"
#include "app/army/acies-army-editing.h"
#include "app/widgets/acies-controls.h"
#include "rules/advice/acies-step-search.h"
#include "rules/charts/acies-chart-rows.h"

/* Rows are made this many at a time. */
#define PAGE_LENGTH 15

/* The rows of the drop-down in steps-pane.ui. */
static const guint filters[] = {
  G_MAXUINT,
  1U << ACIES_ARMY_STEP_UPGRADE,
  1U << ACIES_ARMY_STEP_GENERAL,
  1U << ACIES_ARMY_STEP_ADD | 1U << ACIES_ARMY_STEP_REMOVE,
  1U << ACIES_ARMY_STEP_SWAP,
};

struct _AciesStepsPane
{
  AciesIdlePane parent_instance;

  GtkToggleButton *up;
  GtkToggleButton *down;
  GtkDropDown *filter;
  GtkListBox *list;
  GtkLabel *none;
  GtkButton *more;

  AciesStepSearch *search;
  GPtrArray *steps; /* AciesArmyStep: all that the last search found. */
  GPtrArray *shown; /* Those of them that have rows. */
  guint most_shown;
  int left;         /* The points that the army had left at the last search. */
  gboolean turning; /* The pane itself is pressing @up or @down. */
};

G_DEFINE_FINAL_TYPE (AciesStepsPane, acies_steps_pane, ACIES_TYPE_IDLE_PANE)

static void
show_step (GtkBuilder *row, AciesWorkspace *workspace, const AciesArmyStep *step, int left)
{
  const AciesGame *game = acies_workspace_get_game (workspace);
  const AciesArmy *army = acies_workspace_get_army (workspace);
  g_autofree char *text = acies_army_step_describe (game, army, step);
  g_autofree char *place = acies_army_step_dup_place (game, army, step);
  g_autofree char *cost = acies_format_signed (step->cost);
  g_autoptr (GString) detail = g_string_new (place);

  if (step->mends)
    g_string_append_printf (detail, " · %s", _ ("mends an error"));
  if (step->cost > left)
    g_string_append_printf (g_string_append (detail, " · "), _ ("leaves it %d over"),
                            step->cost - left);
  gtk_label_set_text (acies_builder_get_label (row, "cost"), cost);
  acies_widget_set_style (acies_builder_get_label (row, "cost"), "success", step->cost == left);
  gtk_label_set_text (acies_builder_get_label (row, "text"), text);
  gtk_label_set_text (acies_builder_get_label (row, "detail"), detail->str);
  acies_label_show (acies_builder_get_label (row, "warning"), step->warning);
}

static void
show_steps (AciesStepsPane *self)
{
  guint kinds =
      filters[MIN (gtk_drop_down_get_selected (self->filter), G_N_ELEMENTS (filters) - 1)];
  guint rest = 0;

  g_ptr_array_set_size (self->shown, 0);
  for (guint i = 0; i < self->steps->len; i++)
    {
      AciesArmyStep *step = self->steps->pdata[i];

      if ((kinds & 1U << step->kind) == 0)
        continue;
      if (self->shown->len == self->most_shown)
        rest++;
      else
        g_ptr_array_add (self->shown, step);
    }
  for (guint i = 0; i < self->shown->len; i++)
    show_step (acies_list_box_claim (self->list, i, ACIES_UI ("army-step-row")),
               acies_widget_get_workspace (self), self->shown->pdata[i], self->left);
  acies_list_box_trim (self->list, self->shown->len);

  g_autofree char *more = g_strdup_printf (ngettext ("%u More Step", "%u More Steps", rest), rest);
  gtk_button_set_label (self->more, more);
  gtk_widget_set_visible (GTK_WIDGET (self->more), rest > 0);
  gtk_widget_set_visible (GTK_WIDGET (self->list), self->shown->len > 0);
  gtk_widget_set_visible (GTK_WIDGET (self->none), self->shown->len == 0);
}

static void
filter_chosen_cb (AciesStepsPane *self)
{
  self->most_shown = PAGE_LENGTH;
  if (acies_idle_pane_is_current (self))
    show_steps (self);
}

static void
more_clicked_cb (AciesStepsPane *self)
{
  self->most_shown += 2 * PAGE_LENGTH;
  if (acies_idle_pane_is_current (self))
    show_steps (self);
}

static void
direction_toggled_cb (AciesStepsPane *self)
{
  if (!self->turning)
    acies_idle_pane_restart (self);
}

static void
row_activated_cb (AciesStepsPane *self, GtkListBoxRow *row)
{
  AciesWorkspace *workspace = acies_widget_get_workspace (self);

  /* A step of the army as it was may be illegal now, or name a row that has gone. */
  if (!acies_idle_pane_is_current (self))
    return;
  acies_army_step_apply (acies_workspace_get_game (workspace),
                         acies_workspace_edit_army (workspace),
                         self->shown->pdata[gtk_list_box_row_get_index (row)]);
  acies_workspace_commit (workspace, _ ("Take a Step"));
}

/* The player's own choice of direction lasts until the points change. */
static void
start_search (AciesStepsPane *self, AciesWorkspace *workspace)
{
  const AciesArmy *army = acies_workspace_get_army (workspace);
  int left = army->budget
             - acies_report_get_totals (acies_workspace_get_report (workspace), army->id)->points;

  self->turning = TRUE;
  if (left != self->left)
    gtk_toggle_button_set_active (left > 0 ? self->up : self->down, TRUE);
  self->turning = FALSE;
  gtk_widget_set_sensitive (GTK_WIDGET (self->up), left >= 0);
  self->left = left;
  self->most_shown = PAGE_LENGTH;
  g_clear_pointer (&self->search, acies_step_search_free);
  self->search = acies_step_search_new (acies_workspace_get_game (workspace), army,
                                        gtk_toggle_button_get_active (self->up) ? ACIES_STEPS_UP
                                                                                : ACIES_STEPS_DOWN);
}

static gboolean
acies_steps_pane_work (AciesIdlePane *pane, AciesWorkspace *workspace, gboolean first)
{
  AciesStepsPane *self = ACIES_STEPS_PANE (pane);

  if (first)
    start_search (self, workspace);
  if (first || acies_step_search_advance (self->search))
    return TRUE;

  const AciesCommand *chosen = acies_get_chosen_command (workspace);
  acies_step_search_prefer_command (self->search, chosen != NULL ? chosen->id : 0);
  g_clear_pointer (&self->steps, g_ptr_array_unref);
  self->steps = acies_step_search_finish (self->search);
  g_clear_pointer (&self->search, acies_step_search_free);
  show_steps (self);
  return FALSE;
}

static void
acies_steps_pane_finalize (GObject *object)
{
  AciesStepsPane *self = ACIES_STEPS_PANE (object);

  g_clear_pointer (&self->search, acies_step_search_free);
  g_clear_pointer (&self->steps, g_ptr_array_unref);
  g_ptr_array_unref (self->shown);
  G_OBJECT_CLASS (acies_steps_pane_parent_class)->finalize (object);
}

static void
acies_steps_pane_class_init (AciesStepsPaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = acies_steps_pane_finalize;
  ACIES_IDLE_PANE_CLASS (klass)->work = acies_steps_pane_work;
  gtk_widget_class_set_template_from_resource (widget_class, ACIES_UI ("steps-pane"));
  gtk_widget_class_bind_template_child (widget_class, AciesStepsPane, up);
  gtk_widget_class_bind_template_child (widget_class, AciesStepsPane, down);
  gtk_widget_class_bind_template_child (widget_class, AciesStepsPane, filter);
  gtk_widget_class_bind_template_child (widget_class, AciesStepsPane, list);
  gtk_widget_class_bind_template_child (widget_class, AciesStepsPane, none);
  gtk_widget_class_bind_template_child (widget_class, AciesStepsPane, more);
  gtk_widget_class_bind_template_callback (widget_class, filter_chosen_cb);
  gtk_widget_class_bind_template_callback (widget_class, more_clicked_cb);
  gtk_widget_class_bind_template_callback (widget_class, direction_toggled_cb);
  gtk_widget_class_bind_template_callback (widget_class, row_activated_cb);
}

static void
acies_steps_pane_init (AciesStepsPane *self)
{
  self->shown = g_ptr_array_new ();
  self->left = G_MININT;
  gtk_widget_init_template (GTK_WIDGET (self));
}
