#include "app/acies-preferences.h"

static char *
get_path (void)
{
  return g_build_filename (g_get_user_config_dir (), "acies", "preferences.ini", NULL);
}

/* An absent or damaged file holds no choices. */
static GKeyFile *
load (void)
{
  g_autofree char *path = get_path ();
  GKeyFile *file = g_key_file_new ();

  g_key_file_load_from_file (file, path, G_KEY_FILE_KEEP_COMMENTS, NULL);
  return file;
}

char *
acies_preference_get (const char *group, const char *key)
{
  g_autoptr (GKeyFile) file = load ();

  return g_key_file_get_string (file, group, key, NULL);
}

void
acies_preference_set (const char *group, const char *key, const char *value)
{
  g_autoptr (GKeyFile) file = load ();
  g_autofree char *path = get_path ();
  g_autofree char *folder = g_path_get_dirname (path);
  g_autoptr (GError) error = NULL;

  g_key_file_set_string (file, group, key, value);
  g_mkdir_with_parents (folder, 0700);
  if (!g_key_file_save_to_file (file, path, &error))
    g_message ("%s", error->message);
}
