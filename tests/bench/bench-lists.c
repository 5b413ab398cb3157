#include <glib/gstdio.h>
#include <stdlib.h>

#include "timing.h"

/* Times acies-cli on a long army list beside one a tenth as long. */

static const Cost most = { 12, 12 };

static void
add_list (GString *xml, const char *version, int lines, int kinds)
{
  static const char *const troops[] = { "bowmen",  "medium-cavalry", "heavy-cavalry", "levy",
                                        "pikemen", "heavy-spearmen", "elephant" };

  g_string_append_printf (xml, "<list %s game='adlg' id='long' name='Long' command='4'>", version);
  for (int i = 0; i < lines; i++)
    g_string_append_printf (xml, "<line name='Band %d' troop='%s' bounds='0-9'/>\n", i,
                            troops[i % kinds]);
  g_string_append (xml, "</list>");
}

static gboolean
write_list (const char *path, int lines)
{
  g_autoptr (GString) xml = g_string_new (NULL);

  add_list (xml, "version='1'", lines, 7);
  return g_file_set_contents (path, xml->str, -1, NULL);
}

/* Every row could be on any line, and only its name says which. */
static gboolean
write_army (const char *path, int rows, int lines)
{
  g_autoptr (GString) xml =
      g_string_new ("<army version='1' game='adlg' edition='3' budget='200'>");

  add_list (xml, "", lines, 1);
  g_string_append (xml, "<command>");
  for (int i = 0; i < rows; i++)
    g_string_append_printf (xml, "<unit count='1' troop='bowmen' name='Band %d'/>\n", i % lines);
  g_string_append (xml, "</command></army>");
  return g_file_set_contents (path, xml->str, -1, NULL);
}

int
main (int argc, char **argv)
{
  g_return_val_if_fail (argc == 2, EXIT_FAILURE);

  static const char *const names[] = { "long.acies", "short.acies", "out.txt" };
  g_autofree char *cli = g_canonicalize_filename (argv[1], NULL);
  g_autofree char *folder = g_dir_make_tmp ("acies-XXXXXX", NULL);

  if (folder == NULL || g_chdir (folder) != 0 || !write_list (names[0], 300)
      || !write_list (names[1], 30))
    return EXIT_FAILURE;

  gboolean met = timing_compare ("Completing a list of 300 lines",
                                 COMMAND (cli, "complete", "--game", "adlg", "--seed", "1",
                                          "--list", names[0], "-o", names[2]),
                                 COMMAND (cli, "complete", "--game", "adlg", "--seed", "1",
                                          "--list", names[1], "-o", names[2]),
                                 most);
  met &= write_army (names[0], 3000, 490) && write_army (names[1], 300, 49)
         && timing_compare ("3,000 rows against a list of 980 items",
                            COMMAND (cli, "convert", names[0], names[2]),
                            COMMAND (cli, "convert", names[1], names[2]), most);
  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    g_remove (names[i]);
  g_rmdir (folder);
  return met ? EXIT_SUCCESS : EXIT_FAILURE;
}
