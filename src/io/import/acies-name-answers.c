#include "io/import/acies-name-answers.h"

#include <glib/gstdio.h>

#include "io/storage/acies-bytes.h"
#include "text/troops/acies-names.h"

/* A file that is absent is an empty one. */
static gboolean
read_file (GKeyFile *answers, const char *path, GError **error)
{
  if (path == NULL || !g_file_test (path, G_FILE_TEST_EXISTS))
    return TRUE;

  g_autoptr (GBytes) bytes = acies_file_read (path, error);
  g_autofree char *text = bytes != NULL ? g_utf8_make_valid (g_bytes_get_data (bytes, NULL),
                                                             (gssize) g_bytes_get_size (bytes))
                                        : NULL;
  g_autofree char *name = g_filename_display_name (path);
  if (text != NULL
      && !g_key_file_load_from_data (answers, text, strlen (text), G_KEY_FILE_KEEP_COMMENTS, error))
    {
      g_prefix_error (error, "%s: ", name);
      return FALSE;
    }
  return text != NULL;
}

GKeyFile *
acies_name_answers_load (AciesCatalogue *catalogue, const char *id)
{
  g_autofree char *path = acies_catalogue_dup_names_path (catalogue, id);
  g_autoptr (GKeyFile) answers = g_key_file_new ();
  g_autofree char *first =
      read_file (answers, path, NULL) ? g_key_file_get_start_group (answers) : NULL;

  return first != NULL ? g_steal_pointer (&answers) : NULL;
}

gboolean
acies_name_answers_store (AciesCatalogue *catalogue, const char *id, GKeyFile *answers,
                          GError **error)
{
  g_autofree char *path = acies_catalogue_dup_names_path (catalogue, id);
  g_autoptr (GKeyFile) stored = g_key_file_new ();
  g_auto (GStrv) names = g_key_file_get_groups (answers, NULL);

  if (path == NULL || names[0] == NULL)
    return TRUE;
  if (!read_file (stored, path, error))
    return FALSE;
  for (gsize i = 0; names[i] != NULL; i++)
    {
      g_autofree char *troops = g_key_file_get_value (answers, names[i], "is", NULL);

      if (troops != NULL)
        acies_names_answer (stored, names[i], troops);
    }

  gsize size = 0;
  char *text = g_key_file_to_data (stored, &size, NULL);
  g_autoptr (GBytes) bytes = g_bytes_new_take (text, size);
  g_autofree char *folder = g_path_get_dirname (path);
  g_mkdir_with_parents (folder, 0777);
  return acies_file_replace (path, bytes, error);
}
