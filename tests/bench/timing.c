#include "timing.h"

#define RUNS 15

static void
run (const char *const *argv, char **errors)
{
  g_autoptr (GError) error = NULL;
  int status = 0;

  if (!g_spawn_sync (NULL, (char **) argv, NULL, G_SPAWN_SEARCH_PATH | G_SPAWN_STDOUT_TO_DEV_NULL,
                     NULL, NULL, NULL, errors, &status, &error)
      || !g_spawn_check_wait_status (status, &error))
    g_error ("%s: %s", argv[0], error->message);
}

double
timing_run (const char *const *argv)
{
  gint64 start = g_get_monotonic_time ();

  run (argv, NULL);
  return (double) (g_get_monotonic_time () - start) / G_TIME_SPAN_MILLISECOND;
}

/* Returns: the most that was resident, in MiB. A child of ours would inherit our own peak, so GNU
 * time stands between. */
static double
weigh (const char *const *argv)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_autofree char *errors = NULL;

  g_strv_builder_add_many (builder, "time", "--format=\n%M", NULL);
  g_strv_builder_addv (builder, (const char **) argv);

  g_auto (GStrv) timed = g_strv_builder_end (builder);
  run ((const char *const *) timed, &errors);
  g_strchomp (errors);
  return g_ascii_strtod (strrchr (errors, '\n'), NULL) / 1024;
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

static gboolean
compare_by (double (*measure) (const char *const *), const char *name, const char *const *work,
            const char *const *beside, const char *unit, double most)
{
  g_autoptr (GArray) ours = g_array_new (FALSE, FALSE, sizeof (double));
  g_autoptr (GArray) theirs = g_array_new (FALSE, FALSE, sizeof (double));

  for (int i = 0; i < RUNS; i++)
    {
      g_array_append_vals (ours, &(double){ measure (work) }, 1);
      g_array_append_vals (theirs, &(double){ measure (beside) }, 1);
    }
  return timing_report (name, timing_find_median (ours), timing_find_median (theirs), unit, most);
}

gboolean
timing_compare (const char *name, const char *const *work, const char *const *beside, Cost most)
{
  gboolean met = compare_by (timing_run, name, work, beside, "ms", most.milliseconds);

  return (most.megabytes == 0 || compare_by (weigh, name, work, beside, "MiB", most.megabytes))
         && met;
}
