#include <glib/gi18n.h>

#include "app/acies-background.h"
#include "app/acies-games.h"
#include "app/collection/acies-collection-parts.h"
#include "app/widgets/acies-document-host.h"
#include "io/collection/acies-collection-coverage.h"
#include "rules/army/acies-troops.h"

#define COVERAGE_KEY "acies-coverage"

struct _AciesCoveragePage
{
  AdwBin parent_instance;

  GtkSpinButton *budget;
  GtkWidget *running;
  GtkProgressBar *progress;
  GtkLabel *summary;
  GtkWidget *again;
  GtkListBox *rows;

  const AciesGame *game;
  GPtrArray *lists; /* AciesList, each with a reference. */
  guint done;
  guint legal;
  GCancellable *cancellable; /* Of the run under way, or NULL. */
};

G_DEFINE_FINAL_TYPE (AciesCoveragePage, acies_coverage_page, ADW_TYPE_BIN)

/* The worker has its own copy of everything but the game, which does not change. */
typedef struct
{
  AciesCollectionCoverage *coverage;
  AciesCollection *collection;
} Job;

static void try_next (AciesCoveragePage *self);

static void
job_free (Job *job)
{
  g_clear_pointer (&job->coverage, acies_collection_coverage_free);
  acies_collection_free (job->collection);
  g_free (job);
}

static void
work (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Job *job = data;

  g_task_return_boolean (
      task, acies_collection_coverage_solve (job->coverage, job->collection, cancellable));
}

static const AciesCollectionCoverage *
get_coverage (GtkListBoxRow *row)
{
  return g_object_get_data (G_OBJECT (row), COVERAGE_KEY);
}

/* Takes @coverage. The dearest armies come first. */
static void
add_row (AciesCoveragePage *self, AciesCollectionCoverage *coverage)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (ACIES_UI ("coverage-row"));
  GObject *row = gtk_builder_get_object (builder, "row");
  GtkLabel *points = acies_builder_get_label (builder, "points");
  g_autofree char *setting = acies_collection_coverage_dup_setting (coverage);
  int at = 0;

  acies_label_show (acies_builder_get_label (builder, "name"),
                    acies_list_get_title (coverage->list));
  acies_label_show (acies_builder_get_label (builder, "setting"), setting);
  acies_label_show (acies_builder_get_label (builder, "obstacle"), coverage->obstacle);
  gtk_widget_set_visible (
      GTK_WIDGET (acies_builder_get_label (builder, "partial")),
      coverage->legal && acies_list_get_coverage (coverage->list) != ACIES_COVERAGE_COMPLETE);
  if (coverage->legal)
    acies_label_printf (points, ngettext ("%d point", "%d points", (gulong) coverage->points),
                        coverage->points);
  else
    acies_label_show (points, _ ("No legal army"));
  acies_widget_set_style (points, coverage->legal ? "heading" : "dim-label", TRUE);
  acies_widget_set_style (points, "success", coverage->points == coverage->army->budget);
  g_object_set_data_full (row, COVERAGE_KEY, coverage,
                          (GDestroyNotify) acies_collection_coverage_free);
  while (at < (int) self->done
         && get_coverage (gtk_list_box_get_row_at_index (self->rows, at))->points
                >= coverage->points)
    at++;
  gtk_list_box_insert (self->rows, GTK_WIDGET (row), at);
  self->done++;
  self->legal += coverage->legal ? 1 : 0;
}

static void
stop (AciesCoveragePage *self)
{
  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
}

static void
show_progress (AciesCoveragePage *self)
{
  gboolean running = self->cancellable != NULL;
  guint total = self->lists->len;

  gtk_widget_set_visible (self->running, running);
  gtk_widget_set_visible (self->again, !running && self->done < total);
  gtk_widget_set_visible (GTK_WIDGET (self->rows), self->done > 0);
  gtk_progress_bar_set_fraction (self->progress, (double) self->done / MAX (total, 1));
  if (acies_collection_count_bases (acies_owned_get (self)) == 0)
    acies_label_show (self->summary, _ ("Add your bases first."));
  else if (total == 0)
    acies_label_printf (self->summary, _ ("The library has no army lists for %s."),
                        self->game->name);
  else if (self->done < total)
    acies_label_printf (self->summary,
                        ngettext ("Tried %u of %u list", "Tried %u of %u lists", total), self->done,
                        total);
  else
    acies_label_printf (
        self->summary,
        ngettext ("You can field %u of %u list.", "You can field %u of %u lists.", total),
        self->legal, total);
}

/* A run is cancelled before its page goes, so one that was not still has it. */
static void
done_cb (GObject *source, GAsyncResult *result, gpointer page)
{
  Job *job = g_task_get_task_data (G_TASK (result));

  g_application_release (g_application_get_default ());
  if (!g_task_propagate_boolean (G_TASK (result), NULL))
    return;
  add_row (page, g_steal_pointer (&job->coverage));
  try_next (page);
}

static void
try_next (AciesCoveragePage *self)
{
  if (self->done == self->lists->len)
    stop (self);
  else
    {
      g_autoptr (GTask) task = g_task_new (NULL, self->cancellable, done_cb, self);
      Job *job = g_new (Job, 1);

      *job =
          (Job){ acies_collection_coverage_new (acies_catalogue_get_book (acies_get_catalogue ()),
                                                self->game, self->lists->pdata[self->done],
                                                gtk_spin_button_get_value_as_int (self->budget)),
                 acies_collection_copy (acies_owned_get (self)) };
      g_task_set_task_data (task, job, (GDestroyNotify) job_free);
      g_application_hold (g_application_get_default ());
      acies_run_in_background (task, work);
    }
  show_progress (self);
}

static void
stop_cb (AciesCoveragePage *self)
{
  stop (self);
  show_progress (self);
}

static void
resume_cb (AciesCoveragePage *self)
{
  stop (self);
  self->cancellable = g_cancellable_new ();
  try_next (self);
}

static void
row_activated_cb (AciesCoveragePage *self, GtkListBoxRow *row)
{
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self)));
  AciesDocumentHost *parent = acies_widget_get_host (self);
  AciesDocument *document = acies_document_new_army (acies_army_copy (get_coverage (row)->army));

  gtk_window_close (window);
  acies_document_host_open (parent, document, NULL);
}

static void
acies_coverage_page_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (acies_coverage_page_parent_class)->map (widget);
  acies_coverage_page_show (ACIES_COVERAGE_PAGE (widget));
}

static void
acies_coverage_page_unmap (GtkWidget *widget)
{
  stop (ACIES_COVERAGE_PAGE (widget));
  GTK_WIDGET_CLASS (acies_coverage_page_parent_class)->unmap (widget);
}

static void
acies_coverage_page_finalize (GObject *object)
{
  g_ptr_array_unref (ACIES_COVERAGE_PAGE (object)->lists);
  G_OBJECT_CLASS (acies_coverage_page_parent_class)->finalize (object);
}

static void
acies_coverage_page_class_init (AciesCoveragePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = acies_coverage_page_finalize;
  widget_class->map = acies_coverage_page_map;
  widget_class->unmap = acies_coverage_page_unmap;
  gtk_widget_class_set_template_from_resource (widget_class, ACIES_UI ("coverage-page"));
  gtk_widget_class_bind_template_child (widget_class, AciesCoveragePage, budget);
  gtk_widget_class_bind_template_child (widget_class, AciesCoveragePage, running);
  gtk_widget_class_bind_template_child (widget_class, AciesCoveragePage, progress);
  gtk_widget_class_bind_template_child (widget_class, AciesCoveragePage, summary);
  gtk_widget_class_bind_template_child (widget_class, AciesCoveragePage, again);
  gtk_widget_class_bind_template_child (widget_class, AciesCoveragePage, rows);
  gtk_widget_class_bind_template_callback (widget_class, acies_coverage_page_show);
  gtk_widget_class_bind_template_callback (widget_class, stop_cb);
  gtk_widget_class_bind_template_callback (widget_class, resume_cb);
  gtk_widget_class_bind_template_callback (widget_class, row_activated_cb);
}

static void
acies_coverage_page_init (AciesCoveragePage *self)
{
  self->lists = g_ptr_array_new_with_free_func ((GDestroyNotify) acies_list_unref);
  gtk_widget_init_template (GTK_WIDGET (self));
  acies_spin_ignore_wheel (self->budget);
}

void
acies_coverage_page_show (AciesCoveragePage *self)
{
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  const AciesGame *game = acies_owned_get_game (self);
  if (game != self->game)
    {
      g_autoptr (AciesArmy) usual = acies_army_new_for_game (game, 0);

      self->game = game;
      gtk_spin_button_set_value (self->budget, usual->budget);
    }

  g_autoptr (GPtrArray) lists =
      acies_book_list (acies_catalogue_get_book (acies_get_catalogue ()), game, 0, NULL);
  g_ptr_array_set_size (self->lists, 0);
  for (guint i = 0; i < lists->len && acies_collection_count_bases (acies_owned_get (self)) > 0;
       i++)
    g_ptr_array_add (self->lists, acies_list_ref (lists->pdata[i]));
  acies_list_box_trim (self->rows, 0);
  self->done = self->legal = 0;
  resume_cb (self);
}
