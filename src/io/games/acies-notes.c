#include "io/games/acies-notes.h"

#include <glib/gi18n.h>

#include "io/storage/acies-bytes.h"

static gboolean
check_length (const char *text, const char *path, GError **error)
{
  g_autofree char *name = g_filename_display_name (path);

  if (strlen (text) <= ACIES_MAX_NOTES_BYTES)
    return TRUE;
  g_set_error (error, ACIES_ERROR, ACIES_ERROR_TOO_LARGE, _ ("%s: Notes can be at most %d kB long"),
               name, ACIES_MAX_NOTES_BYTES / 1000);
  return FALSE;
}

char *
acies_notes_load (AciesCatalogue *catalogue, const AciesGame *game, const char *path,
                  GError **error)
{
  g_autofree char *own = acies_catalogue_dup_notes_path (catalogue, game->id);

  if (path == NULL && (own == NULL || !g_file_test (own, G_FILE_TEST_EXISTS)))
    return g_strdup ("");

  g_autofree char *text = acies_file_read_text (path != NULL ? path : own, NULL, error);
  return text != NULL && check_length (text, path != NULL ? path : own, error)
             ? g_steal_pointer (&text)
             : NULL;
}

gboolean
acies_notes_save (AciesCatalogue *catalogue, const AciesGame *game, const char *text,
                  GError **error)
{
  g_autofree char *path = acies_catalogue_dup_notes_path (catalogue, game->id);
  g_return_val_if_fail (path != NULL, FALSE);

  g_autofree char *folder = g_path_get_dirname (path);
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  g_mkdir_with_parents (folder, 0755);
  return check_length (text, path, error) && acies_file_replace (path, bytes, error);
}
