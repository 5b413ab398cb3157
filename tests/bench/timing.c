#include "timing.h"

#define RUNS 9

double
timing_run (const char *const *argv, char **output)
{
  g_autoptr (GError) error = NULL;
  gint64 start = g_get_monotonic_time ();
  int status = 0;

  if (!g_spawn_sync (NULL, (char **) argv, NULL,
                     G_SPAWN_SEARCH_PATH | (output == NULL ? G_SPAWN_STDOUT_TO_DEV_NULL : 0), NULL,
                     NULL, output, NULL, &status, &error)
      || !g_spawn_check_wait_status (status, &error))
    g_error ("%s: %s", argv[0], error->message);
  return (double) (g_get_monotonic_time () - start) / G_TIME_SPAN_MILLISECOND;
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
timing_compare (const char *name, const char *const *work, const char *const *beside, double most)
{
  g_autoptr (GArray) ours = g_array_new (FALSE, FALSE, sizeof (double));
  g_autoptr (GArray) theirs = g_array_new (FALSE, FALSE, sizeof (double));

  for (int i = 0; i < RUNS; i++)
    {
      g_array_append_vals (ours, &(double){ timing_run (work, NULL) }, 1);
      g_array_append_vals (theirs, &(double){ timing_run (beside, NULL) }, 1);
    }

  double ratio = timing_find_median (ours) / timing_find_median (theirs);
  g_print ("%s: %.2f times %.1f ms; at most %g: %s\n", name, ratio, timing_find_median (theirs),
           most, ratio <= most ? "met" : "MISSED");
  return ratio <= most;
}
