#include "readers.h"
#include "support/support.h"

/* A seed whose name starts with "bad-" must be refused, and any other must be read. */
static void
test_reader (gconstpointer reader)
{
  g_autofree char *seeds = g_test_build_filename (G_TEST_DIST, "fuzz", "seeds", reader, NULL);
  g_autofree char *folder = support_temp_path (".");
  g_autoptr (GDir) dir = g_dir_open (seeds, 0, NULL);

  g_assert_nonnull (dir);
  for (const char *name; (name = g_dir_read_name (dir)) != NULL;)
    {
      g_autofree char *path = g_build_filename (seeds, name, NULL);
      g_autofree char *bytes = NULL;
      gsize size = 0;

      g_test_message ("%s", name);
      g_assert_true (g_file_get_contents (path, &bytes, &size, NULL));
      g_assert_cmpint (readers_feed (reader, folder, bytes, size), ==,
                       !g_str_has_prefix (name, "bad-"));
    }
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  for (guint i = 0; readers_get_name (i) != NULL; i++)
    {
      g_autofree char *name = g_strconcat ("/seeds/", readers_get_name (i), NULL);

      g_test_add_data_func (name, readers_get_name (i), test_reader);
    }
  return g_test_run ();
}
