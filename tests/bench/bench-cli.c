#include <glib/gstdio.h>
#include <stdlib.h>

#include "timing.h"

#define ARMIES 1000

/* Fills @folder with @count of the starter armies in @data, taken in turn. Returns: (transfer
 * full): the call of xmllint on them. */
static GStrv
copy_armies (const char *data, const char *folder, guint count)
{
  g_autofree char *from = g_build_filename (data, "armies", NULL);
  g_autoptr (GDir) dir = g_dir_open (from, 0, NULL);
  g_autoptr (GStrvBuilder) call = g_strv_builder_new ();

  g_mkdir_with_parents (folder, 0700);
  g_strv_builder_add_many (call, "xmllint", "--noout", NULL);
  for (guint i = 0; i < count; i++)
    {
      const char *name = g_dir_read_name (dir);

      if (name == NULL)
        {
          g_dir_rewind (dir);
          name = g_dir_read_name (dir);
        }

      g_autofree char *source = g_build_filename (from, name, NULL);
      g_autofree char *copy = g_strdup_printf ("%s/%u.acies", folder, i);
      g_autofree char *text = NULL;
      if (!g_file_get_contents (source, &text, NULL, NULL)
          || !g_file_set_contents (copy, text, -1, NULL))
        g_error ("Could not copy %s", source);
      g_strv_builder_add (call, copy);
    }
  return g_strv_builder_end (call);
}

/* The arguments are acies-cli, the empty program and data/games/adlg. It writes in its folder. */
int
main (int argc, char **argv)
{
  g_return_val_if_fail (argc == 4, EXIT_FAILURE);

  const char *cli = argv[1];
  const char *const *empty = COMMAND (argv[2]);
  g_autofree char *battle = g_build_filename (argv[3], "battles", "trebia.acies", NULL);
  g_auto (GStrv) xmllint = copy_armies (argv[3], "many", ARMIES);
  gboolean met = TRUE;

  g_strfreev (copy_armies (argv[3], "few", ARMIES / 10));
  met &= timing_compare ("Start-up, beside an empty main", COMMAND (cli, "games"), empty, 1.3);
  met &= timing_compare (
      "100 rolled tables, beside an empty main",
      COMMAND (cli, "terrain", "--game", "adlg", "--count", "100", "--seed", "1"), empty, 12);
  met &= timing_compare ("A battle pack, beside an empty main",
                         COMMAND (cli, "print", battle, "-o", "pack.pdf"), empty, 15);
  met &= timing_compare ("1,000 armies checked, beside xmllint", COMMAND (cli, "check", "many"),
                         (const char *const *) xmllint, 5);
  met &= timing_compare ("1,000 armies checked, beside 100", COMMAND (cli, "check", "many"),
                         COMMAND (cli, "check", "few"), 12);
  return met ? EXIT_SUCCESS : EXIT_FAILURE;
}
