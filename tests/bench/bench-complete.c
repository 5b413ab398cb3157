#include <glib/gstdio.h>
#include <stdlib.h>

/* Times whole runs of acies-cli: each starter list completed from nothing, against the start-up
 * that "games" measures. The two alternate, so that both meet the same load. */

#define MOST_RATIO 20

static double
time_run (const char *const *argv, char **output)
{
  g_autoptr (GError) error = NULL;
  gint64 start = g_get_monotonic_time ();
  int status = 0;

  if (!g_spawn_sync (NULL, (char **) argv, NULL, output == NULL ? G_SPAWN_STDOUT_TO_DEV_NULL : 0,
                     NULL, NULL, output, NULL, &status, &error)
      || !g_spawn_check_wait_status (status, &error))
    g_error ("%s: %s", argv[1], error->message);
  return (double) (g_get_monotonic_time () - start) / G_TIME_SPAN_MILLISECOND;
}

static int
compare (gconstpointer a, gconstpointer b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

/* Sorts @times. */
static double
find_median (GArray *times)
{
  g_array_sort (times, compare);
  return g_array_index (times, double, times->len / 2);
}

int
main (int argc, char **argv)
{
  static const char *const budgets[] = { "100", "200", "300" };
  g_autoptr (GArray) starts = g_array_new (FALSE, FALSE, sizeof (double));
  g_autoptr (GArray) runs = g_array_new (FALSE, FALSE, sizeof (double));
  g_autofree char *listing = NULL;

  g_return_val_if_fail (argc == 3, EXIT_FAILURE);

  const char *cli = argv[1];
  const char *army = argv[2];
  time_run ((const char *[]){ cli, "lists", "--game", "adlg", NULL }, &listing);

  g_auto (GStrv) lines = g_strsplit (g_strstrip (listing), "\n", -1);
  for (char **line = lines; *line != NULL; line++)
    for (gsize i = 0; i < G_N_ELEMENTS (budgets); i++)
      {
        g_autofree char *id = g_strndup (*line, strcspn (*line, " "));
        double start = time_run ((const char *[]){ cli, "games", NULL }, NULL);
        double run = time_run ((const char *[]){ cli, "complete", "--game", "adlg", "--list", id,
                                                 "--budget", budgets[i], "-o", army, NULL },
                               NULL);

        g_array_append_val (starts, start);
        g_array_append_val (runs, run);
      }
  g_remove (army);

  double start = find_median (starts);
  double run = find_median (runs);
  g_print ("%u completions: median %.1f and longest %.1f times the start-up of %.1f ms\n",
           runs->len, run / start, g_array_index (runs, double, runs->len - 1) / start, start);
  return run / start <= MOST_RATIO ? EXIT_SUCCESS : EXIT_FAILURE;
}
