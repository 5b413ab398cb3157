#include "app/sheets/acies-exporting.h"

#include <glib/gi18n.h>

#include "app/widgets/acies-dialogs.h"
#include "app/widgets/acies-pane.h"

#define JOB_KEY "acies-export"

/* The dialog waits for some ticks, so that a quick export does not flash it. */
#define TICK_MS 80
#define QUIET_TICKS 4

typedef struct
{
  AciesSheets *sheets;
  char *path;
  AciesWatch watch;
  GWeakRef parent;
  GtkBuilder *builder;
  guint timer;
  guint ticks;
} Job;

static void
job_free (Job *job)
{
  acies_sheets_free (job->sheets);
  g_free (job->path);
  g_object_unref (job->watch.cancellable);
  g_weak_ref_clear (&job->parent);
  g_clear_object (&job->builder);
  g_free (job);
}

/* Cairo 1.16 can crash when two threads draw text, so the export runs on the window's thread, and
 * gives way between sheets and pages. */
static void
give_way (void)
{
  while (g_main_context_iteration (NULL, FALSE))
    ;
}

static void
open_dialog (Job *job, GtkWidget *parent)
{
  job->builder = gtk_builder_new_from_resource (ACIES_UI ("progress"));

  GtkWindow *dialog = GTK_WINDOW (gtk_builder_get_object (job->builder, "dialog"));
  gtk_window_set_transient_for (dialog, GTK_WINDOW (gtk_widget_get_root (parent)));
  g_signal_connect_object (dialog, "response", G_CALLBACK (g_cancellable_cancel),
                           job->watch.cancellable, G_CONNECT_SWAPPED);
  gtk_window_present (dialog);
}

static gboolean
tick_cb (gpointer data)
{
  Job *job = data;
  g_autoptr (GtkWidget) parent = g_weak_ref_get (&job->parent);
  int done = job->watch.done;
  int total = job->watch.total;

  if (++job->ticks < QUIET_TICKS || total == 0 || parent == NULL
      || gtk_widget_get_root (parent) == NULL
      || g_cancellable_is_cancelled (job->watch.cancellable))
    return G_SOURCE_CONTINUE;
  if (job->builder == NULL)
    open_dialog (job, parent);

  GtkProgressBar *bar = GTK_PROGRESS_BAR (gtk_builder_get_object (job->builder, "bar"));
  g_autofree char *text =
      g_strdup_printf (_ ("Page %u of %u"), (guint) MIN (done + 1, total), (guint) total);
  gtk_progress_bar_set_text (bar, text);
  gtk_progress_bar_set_fraction (bar, (double) done / total);
  return G_SOURCE_CONTINUE;
}

static void
export_cb (gpointer data)
{
  Job *job = data;

  while (acies_sheets_add_next (job->sheets))
    give_way ();

  g_autofree char *name = g_filename_display_basename (job->path);
  g_autoptr (GError) error = NULL;
  gboolean written = acies_sheets_export (job->sheets, job->path, &job->watch, &error);
  g_autoptr (GtkWidget) parent = g_weak_ref_get (&job->parent);

  g_source_remove (job->timer);
  if (job->builder != NULL)
    gtk_window_destroy (GTK_WINDOW (gtk_builder_get_object (job->builder, "dialog")));
  job_free (job);
  g_application_release (g_application_get_default ());
  if (parent == NULL || gtk_widget_get_root (parent) == NULL)
    return;
  if (written)
    acies_show_toast (parent, _ ("Exported “%s”"), name);
  else if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    acies_show_toast (parent, _ ("The export was cancelled"));
  else
    acies_show_error (parent, _ ("Could Not Export"), error);
}

static void
export_to (gpointer parent, const char *path)
{
  Job *job = g_object_steal_data (parent, JOB_KEY);
  g_return_if_fail (job != NULL);

  job->path = g_strdup (path);
  job->timer = g_timeout_add (TICK_MS, tick_cb, job);
  g_application_hold (g_application_get_default ());
  g_idle_add_once (export_cb, job);
}

/* One side's sheets hold its secrets, and must not pass for the shared ones. */
static char *
dup_file_title (const AciesDocument *document, guint for_side)
{
  g_autofree char *title = acies_document_dup_title (document);

  if (document->battle == NULL || for_side == ACIES_FOR_BOTH)
    return g_steal_pointer (&title);
  if (for_side == ACIES_FOR_UMPIRE)
    /* Translators: a file's name, from a battle's title. */
    return g_strdup_printf (_ ("%s, for the umpire"), title);
  /* Translators: a file's name, from a battle's title and the side that the sheets are for. */
  return g_strdup_printf (_ ("%s, for side %u"), title, for_side);
}

void
acies_export_sheets (GtkWidget *parent, const AciesPrintOptions *options, gboolean picture)
{
  AciesWorkspace *workspace = acies_widget_get_workspace (parent);
  Job *job = g_new0 (Job, 1);
  g_autofree char *title =
      dup_file_title (acies_workspace_get_document (workspace), options->for_side);

  job->sheets = acies_sheets_begin (acies_workspace_get_whole (workspace),
                                    acies_workspace_get_game (workspace), options);
  job->watch = (AciesWatch){ g_cancellable_new (), give_way };
  g_weak_ref_init (&job->parent, parent);
  g_object_set_data_full (G_OBJECT (parent), JOB_KEY, job, (GDestroyNotify) job_free);
  acies_choose_file (parent,
                     picture ? (AciesFileRequest){ _ ("Export the Map"), _ ("PNG and SVG pictures"),
                                                   "png svg", NULL, title }
                             : (AciesFileRequest){ _ ("Export Sheets"),
                                                   _ ("PDF documents and pictures"), "pdf svg png",
                                                   NULL, title },
                     export_to);
}
