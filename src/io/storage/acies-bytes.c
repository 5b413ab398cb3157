#include "io/storage/acies-bytes.h"

#include <errno.h>
#include <gio/gio.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <unistd.h>

#define MOST_LINKS 16

static void
fail (GError **error, const char *path, AciesError code, const char *cause)
{
  g_autofree char *name = g_filename_display_name (path);

  g_set_error (error, ACIES_ERROR, (int) code, "%s: %s", name, cause);
}

GBytes *
acies_file_read (const char *path, GError **error)
{
  GStatBuf status;

  if (g_stat (path, &status) != 0)
    {
      fail (error, path, ACIES_ERROR_NOT_FOUND, g_strerror (errno));
      return NULL;
    }
  if (!S_ISREG (status.st_mode))
    {
      fail (error, path, ACIES_ERROR_INVALID, _ ("This is not an ordinary file"));
      return NULL;
    }
  if ((gsize) status.st_size > ACIES_MAX_FILE_BYTES)
    {
      g_autofree char *limit = g_format_size_full (ACIES_MAX_FILE_BYTES, G_FORMAT_SIZE_IEC_UNITS);
      g_autofree char *cause =
          g_strdup_printf (_ ("The file is larger than the limit of %s"), limit);

      fail (error, path, ACIES_ERROR_TOO_LARGE, cause);
      return NULL;
    }

  char *contents;
  gsize size;
  return g_file_get_contents (path, &contents, &size, error) ? g_bytes_new_take (contents, size)
                                                             : NULL;
}

/* Returns: (transfer full): the file that @path leads to, so that saving leaves a link a link. */
static char *
follow_links (const char *path)
{
  g_autofree char *target = g_strdup (path);

  for (int hops = 0; hops < MOST_LINKS; hops++)
    {
      g_autofree char *link = g_file_read_link (target, NULL);
      g_autofree char *folder = g_path_get_dirname (target);

      if (link == NULL)
        break;
      g_free (target);
      target = g_path_is_absolute (link) ? g_strdup (link) : g_build_filename (folder, link, NULL);
    }
  return g_steal_pointer (&target);
}

/* The new file was made under the umask, and in the user's own group. If it cannot have the old
 * one's group, it stays as narrow as the umask made it. */
static void
restore_access (const char *path, const GStatBuf *old)
{
  if (chown (path, (uid_t) -1, old->st_gid) == 0)
    g_chmod (path, (int) old->st_mode & 0777);
}

/* g_file_replace() is no use here: it writes in place, and so not atomically, where the file has
 * other links or its folder is read-only. */
gboolean
acies_file_replace (const char *path, GBytes *bytes, GError **error)
{
  g_autoptr (GError) cause = NULL;
  g_autofree char *target = follow_links (path);
  GStatBuf old;
  gboolean exists = g_stat (target, &old) == 0;
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);

  /* Renaming would get round both of these. */
  if (exists && !S_ISREG (old.st_mode))
    fail (error, path, ACIES_ERROR_INVALID, _ ("This is not an ordinary file"));
  else if (exists && (old.st_mode & S_IWUSR) == 0)
    fail (error, path, ACIES_ERROR_INVALID, _ ("The file is read-only"));
  else if (g_file_set_contents_full (target, data, (gssize) size,
                                     G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE,
                                     exists ? (int) old.st_mode & 0777 : 0666, &cause))
    {
      if (exists)
        restore_access (target, &old);
      return TRUE;
    }
  else
    fail (error, path, ACIES_ERROR_INVALID, cause->message);
  return FALSE;
}

gboolean
acies_paths_are_one_file (const char *a, const char *b)
{
  g_autoptr (GFile) first = g_file_new_for_path (a);
  g_autoptr (GFile) second = g_file_new_for_path (b);
  g_autoptr (GFileInfo) one = g_file_query_info (first, G_FILE_ATTRIBUTE_ID_FILE, 0, NULL, NULL);
  g_autoptr (GFileInfo) two = g_file_query_info (second, G_FILE_ATTRIBUTE_ID_FILE, 0, NULL, NULL);

  if (one == NULL || two == NULL)
    return g_file_equal (first, second);
  return g_strcmp0 (g_file_info_get_attribute_string (one, G_FILE_ATTRIBUTE_ID_FILE),
                    g_file_info_get_attribute_string (two, G_FILE_ATTRIBUTE_ID_FILE))
         == 0;
}

gboolean
acies_path_has_extension (const char *path, const char *extension)
{
  const char *dot = strrchr (path, '.');

  return dot != NULL && g_ascii_strcasecmp (dot, extension) == 0;
}

char *
acies_file_name_new (const char *title, const char *extension)
{
  /* Sixty characters of four bytes each still fit in a name. */
  g_autofree char *stem = g_utf8_substring (title, 0, MIN (g_utf8_strlen (title, -1), 60));

  g_strstrip (g_strdelimit (stem, "/\\:*?\"<>|\t\r\n", '-'));
  return g_strconcat (*stem == '.' || *stem == '\0' ? "_" : "", stem, ".", extension, NULL);
}

char *
acies_file_dup_stamp (const char *path)
{
  GStatBuf info;

  if (path == NULL || g_stat (path, &info) != 0)
    return NULL;
  return g_strdup_printf ("%" G_GINT64_FORMAT ".%09ld %" G_GINT64_FORMAT " %" G_GUINT64_FORMAT,
                          (gint64) info.st_mtim.tv_sec, info.st_mtim.tv_nsec, (gint64) info.st_size,
                          (guint64) info.st_ino);
}

/* Returns: (transfer full): @bytes as UTF-8. */
static char *
decode (GBytes *bytes, const char *name, const char *encoding, GError **error)
{
  g_autoptr (GError) cause = NULL;
  gsize size;
  gsize read = 0;
  gsize length = 0;
  const char *data = g_bytes_get_data (bytes, &size);
  g_autofree char *text =
      g_convert (size > 0 ? data : "", (gssize) size, "UTF-8", encoding, &read, &length, &cause);
  guint line = 1;

  if (text != NULL && read == size && strlen (text) == length)
    return g_steal_pointer (&text);
  for (gsize i = 0; i < read && data[i] != '\0'; i++)
    line += data[i] == '\n';
  if (g_error_matches (cause, G_CONVERT_ERROR, G_CONVERT_ERROR_NO_CONVERSION))
    g_set_error (error, ACIES_ERROR, ACIES_ERROR_NOT_FOUND, _ ("%s: There is no encoding “%s”"),
                 name, encoding);
  else
    g_set_error (
        error, ACIES_ERROR, ACIES_ERROR_INVALID,
        _ ("%s:%u: This is not %s text; save it as UTF-8, or name its encoding, such as windows-1252 or UTF-16"),
        name, line, encoding);
  return NULL;
}

char *
acies_file_read_text (const char *path, const char *encoding, GError **error)
{
  g_autofree char *name = g_filename_display_name (path);
  g_autoptr (GBytes) bytes = acies_file_read (path, error);

  return bytes != NULL ? decode (bytes, name, encoding != NULL ? encoding : "UTF-8", error) : NULL;
}
