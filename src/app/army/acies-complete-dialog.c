#include "app/army/acies-complete-dialog.h"

#include <glib/gi18n.h>

#include "app/acies-background.h"
#include "app/advice/acies-advice.h"
#include "app/army/acies-answer-cards.h"
#include "app/widgets/acies-controls.h"
#include "io/collection/acies-collection-file.h"
#include "rules/army/acies-troops.h"
#include "rules/checks/acies-evaluate.h"
#include "rules/solver/acies-complete.h"
#include "rules/solver/acies-jobs.h"

#define ANSWERS 3

struct _AciesCompleteDialog
{
  AdwWindow parent_instance;

  GtkWidget *apply;
  gboolean answered; /* The first answer takes the focus, so that Enter accepts it. */
  GtkDropDown *leaning;
  GtkCheckButton *owned;
  GtkListBox *answers;
  GtkWidget *again;
  GtkStack *stack;
  GtkLabel *character;
  GtkLabel *summary;
  GtkLabel *remark;
  GtkWidget *steps;
  GtkBox *details;
  GtkFlowBox *commands;
  GtkLabel *train;
  AciesWorkspace *workspace;
  AciesCollection *collection; /* NULL where it has no bases. */
  AciesRequest request;
  GCancellable *cancellable;
  AciesCompletion *completion; /* NULL while it is worked out. */
};

G_DEFINE_FINAL_TYPE (AciesCompleteDialog, acies_complete_dialog, ADW_TYPE_WINDOW)

/* The worker's own copies. */
typedef struct
{
  const AciesGame *game;
  AciesArmy *army;
  AciesCollection *collection;
  AciesRequest request;
} Job;

static void
job_free (Job *job)
{
  acies_army_free (job->army);
  g_clear_pointer (&job->collection, acies_collection_free);
  g_free (job);
}

static void
work (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Job *job = data;
  GError *error = NULL;
  AciesCompletion *completion =
      acies_army_complete (job->game, job->army, &job->request, cancellable, &error);

  if (completion != NULL)
    g_task_return_pointer (task, completion, (GDestroyNotify) acies_completion_free);
  else
    g_task_return_error (task, error);
}

static const AciesArmy *
get_answer (AciesCompleteDialog *self)
{
  GtkListBoxRow *row = gtk_list_box_get_selected_row (self->answers);
  guint index = row != NULL ? (guint) gtk_list_box_row_get_index (row) : 0;

  return self->completion != NULL && index < self->completion->armies->len
             ? self->completion->armies->pdata[index]
             : NULL;
}

static GtkWidget *
show_line (AciesCompleteDialog *self, GtkWidget *previous, const char *text, gboolean heads)
{
  GtkWidget *label = acies_box_claim (self->details, previous, GTK_TYPE_LABEL, 0);

  g_object_set (label, "label", text, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                PANGO_WRAP_WORD_CHAR, "margin-top", heads ? 10 : 0, NULL);
  acies_widget_set_style (label, "heading", heads);
  return label;
}

static void
show_changes (AciesCompleteDialog *self, const AciesArmy *answer)
{
  const AciesGame *game = acies_workspace_get_game (self->workspace);
  g_autoptr (GArray) changes =
      acies_army_list_changes (game, acies_workspace_get_army (self->workspace), answer);
  g_autoptr (AciesTotals) totals = acies_army_total (game, answer);
  GtkWidget *last = NULL;

  /* The cards mark what is added. A repair also takes away, which they cannot show. */
  for (guint i = 0; i < changes->len && self->completion->repaired; i++)
    {
      const AciesArmyChange *change = &g_array_index (changes, AciesArmyChange, i);

      if (i == 0 || !g_str_equal (change->place, change[-1].place))
        last = show_line (self, last, change->place, TRUE);
      last = show_line (self, last, change->text, FALSE);
    }
  acies_box_trim (self->details, last);
  acies_label_printf (self->summary, _ ("An army without errors, with %d of %d points spent"),
                      totals->points, answer->budget);
  acies_label_show (
      self->remark,
      changes->len == 0
          ? _ ("No unit can be added. An upgrade, a swap or a better general may still fit.")
      : self->completion->unproven ? _ ("Time ran out, so a better answer may exist.")
      : self->request.aim == ACIES_AIM_REPAIR
          ? _ ("These are the fewest changes that make it legal.")
      : self->completion->repaired
          ? _ ("Not all that you chose can stay. As little as possible is changed.")
      : self->completion->afresh
          ? _ ("The army had only its compulsory troops, so it is built afresh.")
          : _ ("All that you chose stays as it is. A plus sign marks what is added."));
  gtk_widget_set_sensitive (self->apply, changes->len > 0);
  gtk_widget_set_visible (self->steps, changes->len == 0);
  if (!self->answered)
    gtk_widget_grab_focus (changes->len > 0 ? self->apply : self->steps);
  self->answered = TRUE;
}

static char *
dup_title (AciesCompleteDialog *self, const AciesArmy *answer)
{
  GPtrArray *armies = self->completion->armies;
  g_auto (GStrv) titles =
      acies_armies_dup_titles (acies_workspace_get_game (self->workspace), armies);
  guint index = 0;

  return g_ptr_array_find (armies, answer, &index) ? g_strdup (titles[index]) : NULL;
}

/* @answer may be NULL. */
static void
show_army (AciesCompleteDialog *self, const AciesArmy *answer)
{
  const AciesGame *game = acies_workspace_get_game (self->workspace);
  const AciesArmy *before = acies_workspace_get_army (self->workspace);
  g_autofree char *character = answer != NULL ? dup_title (self, answer) : NULL;
  g_autofree char *train = answer != NULL ? acies_answer_describe_train (game, answer) : NULL;

  if (answer != NULL && answer->year != before->year)
    {
      g_autofree char *year = acies_year_format (answer->year);

      acies_label_printf (self->character, "%s (%s)", character, year);
      gtk_widget_show (GTK_WIDGET (self->character));
    }
  else
    acies_label_show (self->character, character);
  acies_answer_cards_show (self->commands, game,
                           answer != NULL && !self->completion->afresh ? before : NULL, answer);
  acies_label_show (self->train, train);
}

static void
show_answer (AciesCompleteDialog *self)
{
  GtkWidget *last = NULL;

  if (self->completion == NULL)
    return;
  show_army (self, get_answer (self));
  if (get_answer (self) != NULL)
    {
      show_changes (self, get_answer (self));
      return;
    }
  for (guint i = 0; i < self->completion->conflicts->len; i++)
    {
      g_autofree char *line = g_strconcat ("•  ", self->completion->conflicts->pdata[i], NULL);

      last = show_line (self, last, line, FALSE);
    }
  acies_box_trim (self->details, last);
  acies_label_show (self->summary, _ ("No legal army can be made"));
  gtk_widget_hide (self->steps);
  acies_label_show (self->remark,
                    self->completion->conflicts->len > 1 ? _ ("These cannot all hold:") : NULL);
}

static void
show_facts (GtkBuilder *row, const AciesGame *game, const AciesArmy *army, guint index,
            const char *title)
{
  g_autoptr (AciesTotals) totals = acies_army_total (game, army);
  g_autoptr (GPtrArray) units = acies_army_list_units (army);
  guint mounted = 0;
  guint shooting = 0;

  for (guint i = 0; i < units->len; i++)
    {
      const AciesUnit *unit = units->pdata[i];

      mounted +=
          acies_entry_flag (acies_unit_get_category (game, unit), "mounted") ? unit->count : 0;
      shooting += acies_unit_sum (game, unit, "shoots") > 0 ? unit->count : 0;
    }
  acies_label_printf (acies_builder_get_label (row, "number"), _ ("Answer %u"), index + 1);
  acies_label_show (acies_builder_get_label (row, "title"), title);
  acies_label_printf (acies_builder_get_label (row, "facts"),
                      _ ("Units %d · mounted %u · shooting %u"), totals->units, mounted, shooting);
}

static void
done_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (AciesCompleteDialog) self = data;
  g_autoptr (GError) error = NULL;
  AciesCompletion *completion = g_task_propagate_pointer (G_TASK (result), &error);

  g_application_release (g_application_get_default ());
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;
  gtk_stack_set_visible_child_name (self->stack, "done");
  if (completion == NULL)
    {
      show_army (self, NULL);
      acies_box_trim (self->details, NULL);
      acies_label_show (self->remark, NULL);
      gtk_widget_hide (self->steps);
      acies_label_show (self->summary, error->message);
      return;
    }

  const AciesGame *game = acies_workspace_get_game (self->workspace);
  g_auto (GStrv) titles = acies_armies_dup_titles (game, completion->armies);
  for (guint i = 0; i < completion->armies->len; i++)
    show_facts (acies_list_box_claim (self->answers, i, ACIES_UI ("answer-row")), game,
                completion->armies->pdata[i], i, titles[i]);
  acies_list_box_trim (self->answers, completion->armies->len);
  gtk_list_box_select_row (self->answers, gtk_list_box_get_row_at_index (self->answers, 0));
  gtk_widget_set_sensitive (self->again, completion->armies->len > 0);
  self->completion = completion;
  show_answer (self);
}

static void
start (AciesCompleteDialog *self)
{
  Job job = { acies_workspace_get_game (self->workspace),
              acies_army_copy (acies_workspace_get_army (self->workspace)), NULL, self->request };

  if (gtk_check_button_get_active (self->owned))
    job.request.collection = job.collection = acies_collection_copy (self->collection);
  job.request.leaning = acies_drop_down_get_number (self->leaning);
  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  g_clear_pointer (&self->completion, acies_completion_free);
  self->cancellable = g_cancellable_new ();
  gtk_widget_set_sensitive (self->apply, FALSE);
  gtk_stack_set_visible_child_name (self->stack, "working");

  /* The worker uses the game, which lasts as long as the application. */
  g_autoptr (GTask) task = g_task_new (NULL, self->cancellable, done_cb, g_object_ref (self));
  g_application_hold (g_application_get_default ());
  g_task_set_task_data (task, g_memdup2 (&job, sizeof job), (GDestroyNotify) job_free);
  acies_run_in_background (task, work);
}

static void
chosen_cb (AciesCompleteDialog *self)
{
  if (self->workspace != NULL)
    start (self);
}

static void
steps_cb (AciesCompleteDialog *self)
{
  acies_advice_show_steps (GTK_WIDGET (gtk_window_get_transient_for (GTK_WINDOW (self))));
  gtk_window_close (GTK_WINDOW (self));
}

static void
again_cb (AciesCompleteDialog *self)
{
  self->request.seed++;
  start (self);
}

static void
apply_cb (AciesCompleteDialog *self)
{
  if (get_answer (self) == NULL)
    return;

  AciesArmy *army = acies_workspace_edit_army (self->workspace);
  g_autoptr (AciesArmy) answer = acies_army_copy (get_answer (self));
  acies_army_replace (army, answer);
  acies_workspace_commit (self->workspace, self->request.aim == ACIES_AIM_REPAIR
                                               ? _ ("Make Legal")
                                               : _ ("Complete Army"));
  gtk_window_close (GTK_WINDOW (self));
}

static void
acies_complete_dialog_unmap (GtkWidget *widget)
{
  g_cancellable_cancel (ACIES_COMPLETE_DIALOG (widget)->cancellable);
  GTK_WIDGET_CLASS (acies_complete_dialog_parent_class)->unmap (widget);
}

static void
acies_complete_dialog_dispose (GObject *object)
{
  AciesCompleteDialog *self = ACIES_COMPLETE_DIALOG (object);

  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  g_clear_object (&self->workspace);
  g_clear_pointer (&self->collection, acies_collection_free);
  g_clear_pointer (&self->completion, acies_completion_free);
  G_OBJECT_CLASS (acies_complete_dialog_parent_class)->dispose (object);
}

static void
acies_complete_dialog_class_init (AciesCompleteDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = acies_complete_dialog_dispose;
  widget_class->unmap = acies_complete_dialog_unmap;
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_set_template_from_resource (widget_class, ACIES_UI ("complete-dialog"));
  gtk_widget_class_bind_template_child (widget_class, AciesCompleteDialog, apply);
  gtk_widget_class_bind_template_child (widget_class, AciesCompleteDialog, leaning);
  gtk_widget_class_bind_template_child (widget_class, AciesCompleteDialog, owned);
  gtk_widget_class_bind_template_child (widget_class, AciesCompleteDialog, answers);
  gtk_widget_class_bind_template_child (widget_class, AciesCompleteDialog, again);
  gtk_widget_class_bind_template_child (widget_class, AciesCompleteDialog, stack);
  gtk_widget_class_bind_template_child (widget_class, AciesCompleteDialog, summary);
  gtk_widget_class_bind_template_child (widget_class, AciesCompleteDialog, remark);
  gtk_widget_class_bind_template_child (widget_class, AciesCompleteDialog, steps);
  gtk_widget_class_bind_template_callback (widget_class, steps_cb);
  gtk_widget_class_bind_template_child (widget_class, AciesCompleteDialog, details);
  gtk_widget_class_bind_template_child (widget_class, AciesCompleteDialog, character);
  gtk_widget_class_bind_template_child (widget_class, AciesCompleteDialog, commands);
  gtk_widget_class_bind_template_child (widget_class, AciesCompleteDialog, train);
  gtk_widget_class_bind_template_callback (widget_class, apply_cb);
  gtk_widget_class_bind_template_callback (widget_class, chosen_cb);
  gtk_widget_class_bind_template_callback (widget_class, again_cb);
  gtk_widget_class_bind_template_callback (widget_class, show_answer);
}

static void
acies_complete_dialog_init (AciesCompleteDialog *self)
{
  GPtrArray *leanings = acies_choices_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  for (AciesLeaning leaning = 0; leaning < ACIES_N_LEANINGS; leaning++)
    acies_choices_add_number (leanings, leaning, acies_leaning_get_name (leaning), FALSE);
  acies_drop_down_show (self->leaning, leanings);
}

void
acies_complete_dialog_present (GtkWidget *parent, gboolean repair)
{
  AciesWorkspace *workspace = acies_widget_get_workspace (parent);
  AciesCompleteDialog *self =
      g_object_new (ACIES_TYPE_COMPLETE_DIALOG, "transient-for", gtk_widget_get_root (parent),
                    "title", repair ? _ ("Make It Legal") : _ ("Complete My Army"), NULL);
  g_autoptr (GError) error = NULL;

  self->collection = acies_collection_load (acies_workspace_get_catalogue (workspace),
                                            acies_workspace_get_game (workspace), NULL, &error);
  if (self->collection == NULL || self->collection->holdings->len == 0)
    {
      gtk_widget_set_sensitive (GTK_WIDGET (self->owned), FALSE);
      acies_widget_set_tooltip (self->owned,
                                error != NULL ? error->message
                                              : _ ("Record your bases under My Collection first"));
    }
  self->workspace = g_object_ref (workspace);
  self->request = (AciesRequest){ repair ? ACIES_AIM_REPAIR : ACIES_AIM_EITHER,
                                  .seed = g_random_int (), .answers = ANSWERS };
  start (self);

  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (parent));
  int width;
  int height;

  gtk_window_get_default_size (GTK_WINDOW (self), &width, &height);
  gtk_window_set_default_size (GTK_WINDOW (self), MIN (width, gtk_widget_get_width (window)),
                               MIN (height, gtk_widget_get_height (window)));
  gtk_window_present (GTK_WINDOW (self));
}
