#include "model/acies-places.h"

char *
acies_find_own_folder (const char *built, const char *installed)
{
  g_autofree char *place = g_file_read_link ("/proc/self/exe", NULL);

  for (char *slash; place != NULL && (slash = strrchr (place, '/')) != NULL;)
    {
      *slash = '\0';

      g_autofree char *mark = g_strconcat (place, "/meson-info", NULL);
      if (g_file_test (mark, G_FILE_TEST_IS_DIR))
        return g_build_filename (place, built, NULL);
    }
  return g_strdup (installed);
}
