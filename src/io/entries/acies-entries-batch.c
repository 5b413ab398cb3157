#include "io/entries/acies-entries.h"
#include "model/acies-locale.h"

/* A thread must first read the game and its lists for itself, which takes as long as many files. */
#define LEAST_FILES_FOR_THREAD 100
#define MOST_THREADS 4

typedef struct
{
  const GPtrArray *paths;
  const AciesEvent *event;
  guint round;
  const AciesImportOptions *options;
  gboolean plain;
  GPtrArray *entrants;
  int next;
} Batch;

typedef struct
{
  Batch *batch;
  AciesCatalogue *catalogue;
  GThread *thread;
} Worker;

static gpointer
work (gpointer data)
{
  const Worker *worker = data;
  Batch *batch = worker->batch;

  acies_locale_set_plain (batch->plain);
  for (guint i; (i = (guint) g_atomic_int_add (&batch->next, 1)) < batch->paths->len;)
    batch->entrants->pdata[i] = acies_entrant_load (worker->catalogue, batch->paths->pdata[i],
                                                    batch->event, batch->round, batch->options);
  return NULL;
}

GPtrArray *
acies_entrants_load (AciesCatalogue *catalogue, const GPtrArray *paths, const AciesEvent *event,
                     guint round, const AciesImportOptions *options)
{
  Batch batch = { paths,
                  event,
                  round,
                  options,
                  acies_locale_set_plain (FALSE),
                  g_ptr_array_new_with_free_func ((GDestroyNotify) acies_entrant_free) };
  Worker workers[MOST_THREADS] = { { &batch, catalogue } };
  guint count =
      MIN (paths->len / LEAST_FILES_FOR_THREAD, MIN (g_get_num_processors (), MOST_THREADS));

  g_ptr_array_set_size (batch.entrants, (int) paths->len);
  for (guint i = 1; i < count; i++)
    {
      workers[i] = (Worker){ &batch, acies_catalogue_add_twin (catalogue) };
      workers[i].thread = g_thread_new ("entries", work, &workers[i]);
    }
  work (&workers[0]);
  for (guint i = 1; i < count; i++)
    g_thread_join (workers[i].thread);
  return batch.entrants;
}

GPtrArray *
acies_entrants_reload (AciesCatalogue *catalogue, const GPtrArray *entrants,
                       const AciesEvent *event, guint round, const AciesImportOptions *options)
{
  GPtrArray *again = g_ptr_array_new_with_free_func ((GDestroyNotify) acies_entrant_free);

  for (guint i = 0; i < entrants->len; i++)
    g_ptr_array_add (again, acies_entrant_load (catalogue,
                                                ((const AciesEntrant *) entrants->pdata[i])->path,
                                                event, round, options));
  acies_entrants_settle (again, event);
  return again;
}
