#include "timing.h"

#include <sys/resource.h>
#include <sys/wait.h>

#define RUNS 15

Cost
timing_run (const char *const *argv)
{
  g_autoptr (GError) error = NULL;
  gint64 start = g_get_monotonic_time ();
  struct rusage usage = { 0 };
  int status = 0;
  GPid child;

  if (!g_spawn_async (NULL, (char **) argv, NULL,
                      G_SPAWN_SEARCH_PATH | G_SPAWN_STDOUT_TO_DEV_NULL | G_SPAWN_DO_NOT_REAP_CHILD,
                      NULL, NULL, &child, &error)
      || !g_spawn_check_wait_status (wait4 (child, &status, 0, &usage) < 0 ? -1 : status, &error))
    g_error ("%s: %s", argv[0], error->message);
  return (Cost){ (double) (g_get_monotonic_time () - start) / G_TIME_SPAN_MILLISECOND,
                 (double) usage.ru_maxrss / 1024 };
}

static int
compare (gconstpointer a, gconstpointer b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

double
timing_find_median (GArray *times)
{
  g_array_sort (times, compare);
  return g_array_index (times, double, times->len / 2);
}

gboolean
timing_report (const char *name, double ours, double theirs, const char *unit, double most)
{
  gboolean met = ours / theirs <= most;

  g_print ("%s: %.2f times %.1f %s; at most %g: %s\n", name, ours / theirs, theirs, unit, most,
           met ? "met" : "MISSED");
  return met;
}

gboolean
timing_compare (const char *name, const char *const *work, const char *const *beside, Cost most)
{
  GArray *series[4];
  double medians[4];

  for (int i = 0; i < 4; i++)
    series[i] = g_array_new (FALSE, FALSE, sizeof (double));
  for (int run = 0; run < 2 * RUNS; run++)
    {
      Cost cost = timing_run (run % 2 == 0 ? work : beside);

      g_array_append_val (series[run % 2], cost.milliseconds);
      g_array_append_val (series[2 + run % 2], cost.megabytes);
    }
  for (int i = 0; i < 4; i++)
    {
      medians[i] = timing_find_median (series[i]);
      g_array_unref (series[i]);
    }

  gboolean met = most.milliseconds == 0
                 || timing_report (name, medians[0], medians[1], "ms", most.milliseconds);
  return (most.megabytes == 0
          || timing_report (name, medians[2], medians[3], "MiB", most.megabytes))
         && met;
}
