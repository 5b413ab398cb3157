#include "io/spreadsheet/acies-zip.h"

#include <archive.h>
#include <archive_entry.h>
#include <glib/gi18n.h>

#include "io/acies-bytes.h"

/* How .xls files begin, and .xlsx files that have a password. */
#define COMPOUND_FILE "\xd0\xcf\x11\xe0"

typedef struct archive Archive;
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Archive, archive_free)

static void
fail_unpacking (GBytes *zip, const char *name, GError **error)
{
  gsize size;
  const char *data = g_bytes_get_data (zip, &size);

  if (size >= strlen (COMPOUND_FILE) && memcmp (data, COMPOUND_FILE, strlen (COMPOUND_FILE)) == 0)
    g_set_error (
        error, ACIES_ERROR, ACIES_ERROR_INVALID,
        _ ("%s: This workbook has a password, or is in Excel’s old format; save it as .xlsx with no password"),
        name);
  else
    g_set_error (error, ACIES_ERROR, ACIES_ERROR_INVALID,
                 _ ("%s: The file is damaged, or is not an .xlsx workbook"), name);
}

static void
fail_too_large (const char *name, GError **error)
{
  g_autofree char *limit = g_format_size_full (ACIES_MAX_FILE_BYTES, G_FORMAT_SIZE_IEC_UNITS);

  g_set_error (error, ACIES_ERROR, ACIES_ERROR_TOO_LARGE,
               _ ("%s: Unpacked, the workbook is larger than the limit of %s"), name, limit);
}

/* Stops once past @room, since the size that an entry states may be false. NULL if it is damaged.
 */
static GBytes *
read_entry (Archive *archive, gsize room)
{
  g_autoptr (GByteArray) bytes = g_byte_array_new ();
  guint8 block[16384];
  la_ssize_t n = 0;

  while (bytes->len <= room && (n = archive_read_data (archive, block, sizeof block)) > 0)
    g_byte_array_append (bytes, block, (guint) n);
  return n >= 0 ? g_byte_array_free_to_bytes (g_steal_pointer (&bytes)) : NULL;
}

GHashTable *
acies_zip_unpack (GBytes *zip, const char *name, GError **error)
{
  g_autoptr (GHashTable) parts =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_bytes_unref);
  g_autoptr (Archive) archive = archive_read_new ();
  struct archive_entry *entry = NULL;
  gsize room = ACIES_MAX_FILE_BYTES;

  archive_read_support_format_zip_seekable (archive);
  int status =
      archive_read_open_memory (archive, g_bytes_get_data (zip, NULL), g_bytes_get_size (zip));
  while (status >= ARCHIVE_WARN
         && (status = archive_read_next_header (archive, &entry)) != ARCHIVE_EOF
         && status >= ARCHIVE_WARN)
    {
      const char *path = archive_entry_pathname (entry);
      guint64 size = (guint64) archive_entry_size (entry);
      gboolean wanted =
          path != NULL
          && (acies_path_has_extension (path, ".xml") || acies_path_has_extension (path, ".rels"));
      g_autoptr (GBytes) bytes = wanted && size <= room ? read_entry (archive, room) : NULL;

      size = bytes != NULL ? g_bytes_get_size (bytes) : size;
      if (size > room)
        {
          fail_too_large (name, error);
          return NULL;
        }
      room -= size;
      if (bytes != NULL)
        g_hash_table_insert (parts, g_strdelimit (g_ascii_strdown (path, -1), "\\", '/'),
                             g_steal_pointer (&bytes));
      else if (wanted)
        break;
    }
  if (status == ARCHIVE_EOF && g_hash_table_contains (parts, "_rels/.rels"))
    return g_steal_pointer (&parts);
  fail_unpacking (zip, name, error);
  return NULL;
}

xmlDoc *
acies_zip_parse (GHashTable *parts, const char *path, const char *name, GError **error)
{
  g_autofree char *key = g_ascii_strdown (path, -1);
  GBytes *bytes = g_hash_table_lookup (parts, key);
  g_autoptr (GError) cause = NULL;
  xmlDoc *doc = bytes != NULL ? acies_xml_parse (bytes, path, &cause) : NULL;

  if (g_error_matches (cause, ACIES_ERROR, ACIES_ERROR_TOO_LARGE))
    g_propagate_prefixed_error (error, g_steal_pointer (&cause), "%s: ", name);
  else if (doc == NULL)
    g_set_error (error, ACIES_ERROR, ACIES_ERROR_INVALID,
                 bytes == NULL ? _ ("%s: The workbook is damaged: its part “%s” is missing")
                               : _ ("%s: The workbook is damaged: its part “%s” is not plain XML"),
                 name, path);
  return doc;
}

char *
acies_zip_resolve (const char *from, const char *target)
{
  const char *slash = strrchr (from, '/');
  g_autofree char *whole = g_strdup_printf (
      "%.*s/%s", *target != '/' && slash != NULL ? (int) (slash - from) : 0, from, target);
  g_auto (GStrv) steps = g_strsplit (whole, "/", -1);
  g_autoptr (GPtrArray) kept = g_ptr_array_new ();

  for (gsize i = 0; steps[i] != NULL; i++)
    if (g_str_equal (steps[i], ".."))
      {
        if (kept->len == 0)
          return NULL;
        g_ptr_array_remove_index (kept, kept->len - 1);
      }
    else if (*steps[i] != '\0' && !g_str_equal (steps[i], "."))
      g_ptr_array_add (kept, steps[i]);
  g_ptr_array_add (kept, NULL);
  return g_strjoinv ("/", (char **) kept->pdata);
}
