#include <glib/gstdio.h>
#include <stdlib.h>

#include "timing.h"

/* Times whole runs of acies-cli: each starter list completed from nothing, against the start-up
 * that "games" measures. The two alternate, so that both meet the same load. */

#define MOST_RATIO 20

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
  if (!g_spawn_sync (NULL, (char **) COMMAND (cli, "lists", "--game", "adlg"), NULL, 0, NULL, NULL,
                     &listing, NULL, NULL, NULL))
    return EXIT_FAILURE;

  g_auto (GStrv) lines = g_strsplit (g_strstrip (listing), "\n", -1);
  for (char **line = lines; *line != NULL; line++)
    for (gsize i = 0; i < G_N_ELEMENTS (budgets); i++)
      {
        g_autofree char *id = g_strndup (*line, strcspn (*line, " "));
        double start = timing_run (COMMAND (cli, "games"));
        double run = timing_run (COMMAND (cli, "complete", "--game", "adlg", "--list", id,
                                          "--budget", budgets[i], "-o", army));

        g_array_append_val (starts, start);
        g_array_append_val (runs, run);
      }
  g_remove (army);

  double start = timing_find_median (starts);
  double run = timing_find_median (runs);
  g_print ("%u completions: median %.1f and longest %.1f times the start-up of %.1f ms\n",
           runs->len, run / start, g_array_index (runs, double, runs->len - 1) / start, start);
  return run / start <= MOST_RATIO ? EXIT_SUCCESS : EXIT_FAILURE;
}
