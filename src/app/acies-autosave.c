#include "app/acies-autosave.h"
#include "app/acies-background.h"

/* From the first edit that is not yet kept. It leaves time for a write under way, and for this one,
 * within two seconds. */
#define DELAY_MS 500

struct _AciesAutosave
{
  GObject parent_instance;

  AciesWorkspace *workspace; /* NULL once it is stopped. */
  AciesRecovery *recovery;   /* NULL while there is nothing to lose. */
  guint revision;            /* Of the workspace, when it was last written. */
  guint timer;
  gboolean writing;
  gboolean failing;
};

G_DEFINE_FINAL_TYPE (AciesAutosave, acies_autosave, G_TYPE_OBJECT)

static guint failed_signal;

typedef struct
{
  AciesRecovery *recovery;
  AciesDocument *document;
  const AciesGame *game;
  AciesFileStamp file_stamp;
} Job;

static void changed_cb (AciesAutosave *self);

static void
job_free (Job *job)
{
  g_object_unref (job->recovery);
  acies_document_free (job->document);
  acies_file_stamp_clear (&job->file_stamp);
  g_free (job);
}

static void
work (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Job *job = data;
  GError *error = NULL;

  if (acies_recovery_write (job->recovery, job->document, job->game, &job->file_stamp, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
written_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  AciesAutosave *self = ACIES_AUTOSAVE (source);
  g_autoptr (GError) error = NULL;
  gboolean was_failing = self->failing;

  self->writing = FALSE;
  self->failing = !g_task_propagate_boolean (G_TASK (result), &error);
  if (self->workspace == NULL)
    return;
  if (self->failing && !was_failing)
    g_signal_emit (self, failed_signal, 0, error);
  changed_cb (self);
}

static gboolean
write_cb (gpointer data)
{
  AciesAutosave *self = data;

  self->timer = 0;
  if (acies_workspace_get_unsaved (self->workspace) == NULL)
    return G_SOURCE_REMOVE;

  const AciesFileStamp *file_stamp = acies_workspace_get_file_stamp (self->workspace);
  g_autoptr (GTask) task = g_task_new (self, NULL, written_cb, NULL);
  Job *job = g_new0 (Job, 1);

  if (self->recovery == NULL)
    self->recovery = acies_recovery_new ();
  *job = (Job){ g_object_ref (self->recovery),
                acies_document_copy (acies_workspace_get_unsaved (self->workspace)),
                acies_workspace_get_game (self->workspace), acies_file_stamp_copy (file_stamp) };
  self->revision = acies_workspace_get_revision (self->workspace);
  self->writing = TRUE;
  g_task_set_task_data (task, job, (GDestroyNotify) job_free);
  acies_run_in_background (task, work);
  return G_SOURCE_REMOVE;
}

static void
discard (AciesAutosave *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  if (self->recovery != NULL)
    acies_recovery_discard (self->recovery);
  g_clear_object (&self->recovery);
}

static void
changed_cb (AciesAutosave *self)
{
  if (acies_workspace_get_unsaved (self->workspace) == NULL)
    discard (self);
  else if (self->timer == 0 && !self->writing
           && (self->failing || self->revision != acies_workspace_get_revision (self->workspace)))
    self->timer = g_timeout_add (DELAY_MS, write_cb, self);
}

static void
acies_autosave_class_init (AciesAutosaveClass *klass)
{
  failed_signal = g_signal_new ("failed", ACIES_TYPE_AUTOSAVE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_ERROR);
}

static void
acies_autosave_init (AciesAutosave *self)
{
}

AciesAutosave *
acies_autosave_new (AciesWorkspace *workspace)
{
  AciesAutosave *self = g_object_new (ACIES_TYPE_AUTOSAVE, NULL);

  self->workspace = g_object_ref (workspace);
  g_signal_connect_swapped (workspace, "changed", G_CALLBACK (changed_cb), self);
  g_signal_connect_swapped (workspace, "tried", G_CALLBACK (changed_cb), self);
  return self;
}

void
acies_autosave_adopt (AciesAutosave *self, AciesRecovery *recovery)
{
  discard (self);
  self->recovery = g_object_ref (recovery);
}

void
acies_autosave_stop (AciesAutosave *self)
{
  discard (self);
  if (self->workspace != NULL)
    g_signal_handlers_disconnect_by_data (self->workspace, self);
  g_clear_object (&self->workspace);
}
