#include "io/spreadsheet/acies-zip.h"

#include <archive.h>
#include <archive_entry.h>
#include <glib/gi18n.h>

#include "io/storage/acies-bytes.h"

/* How .xls files begin, and .xlsx files that have a password. */
#define COMPOUND_FILE "\xd0\xcf\x11\xe0"

/* Parts are never held whole, so these bound time and not memory. */
#define MOST_PART_BYTES ((guint64) 256 * 1024 * 1024)
#define MOST_BYTES (2 * MOST_PART_BYTES)
#define MOST_PARTS 10000

typedef struct archive Archive;
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Archive, archive_free)

typedef struct
{
  guint index;
  guint64 size; /* Unpacked, as the archive states it. */
} Entry;

struct _AciesZip
{
  GBytes *bytes;
  char *name;
  GHashTable *entries; /* By path in lower case. */
};

struct _AciesZipPart
{
  Archive *archive; /* NULL if it is damaged. */
  guint64 left;
};

static void
fail_unpacking (const AciesZip *zip, GError **error)
{
  gsize size;
  const char *data = g_bytes_get_data (zip->bytes, &size);

  if (size >= strlen (COMPOUND_FILE) && memcmp (data, COMPOUND_FILE, strlen (COMPOUND_FILE)) == 0)
    g_set_error (
        error, ACIES_ERROR, ACIES_ERROR_INVALID,
        _ ("%s: This workbook has a password, or is in Excel’s old format; save it as .xlsx with no password"),
        zip->name);
  else
    g_set_error (error, ACIES_ERROR, ACIES_ERROR_INVALID,
                 _ ("%s: The file is damaged, or is not a workbook"), zip->name);
}

static Archive *
open_archive (GBytes *bytes)
{
  g_autoptr (Archive) archive = archive_read_new ();

  archive_read_support_format_zip_seekable (archive);
  int status =
      archive_read_open_memory (archive, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  return status >= ARCHIVE_WARN ? g_steal_pointer (&archive) : NULL;
}

static gboolean
list_entries (AciesZip *zip, GError **error)
{
  g_autoptr (Archive) archive = open_archive (zip->bytes);
  struct archive_entry *header = NULL;
  int status = ARCHIVE_FATAL;
  guint64 total = 0;

  for (guint index = 0;
       archive != NULL && (status = archive_read_next_header (archive, &header)) != ARCHIVE_EOF
       && status >= ARCHIVE_WARN;
       index++)
    {
      const char *path = archive_entry_pathname (header);
      Entry entry = { index, (guint64) archive_entry_size (header) };

      if (path != NULL
          && (acies_path_has_extension (path, ".xml") || acies_path_has_extension (path, ".rels")))
        {
          g_hash_table_insert (zip->entries, g_strdelimit (g_ascii_strdown (path, -1), "\\", '/'),
                               g_memdup2 (&entry, sizeof entry));
          /* A part that is too large is never unpacked, and fails alone. */
          total += entry.size <= MOST_PART_BYTES ? entry.size : 0;
        }
      if (total > MOST_BYTES || index >= MOST_PARTS)
        {
          g_autofree char *limit = g_format_size_full (MOST_BYTES, G_FORMAT_SIZE_IEC_UNITS);

          g_set_error (error, ACIES_ERROR, ACIES_ERROR_TOO_LARGE,
                       _ ("%s: Unpacked, a workbook may have at most %s in %d parts"), zip->name,
                       limit, MOST_PARTS);
          return FALSE;
        }
    }
  if (status != ARCHIVE_EOF)
    fail_unpacking (zip, error);
  return status == ARCHIVE_EOF;
}

static const Entry *
find_entry (const AciesZip *zip, const char *path)
{
  g_autofree char *key = g_ascii_strdown (path, -1);

  return g_hash_table_lookup (zip->entries, key);
}

AciesZip *
acies_zip_open (GBytes *bytes, const char *name, GError **error)
{
  g_autoptr (AciesZip) zip = g_new0 (AciesZip, 1);

  zip->bytes = g_bytes_ref (bytes);
  zip->name = g_strdup (name);
  zip->entries = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  return list_entries (zip, error) ? g_steal_pointer (&zip) : NULL;
}

void
acies_zip_free (AciesZip *zip)
{
  g_bytes_unref (zip->bytes);
  g_free (zip->name);
  g_hash_table_unref (zip->entries);
  g_free (zip);
}

const char *
acies_zip_get_name (const AciesZip *zip)
{
  return zip->name;
}

gboolean
acies_zip_has (const AciesZip *zip, const char *path)
{
  return find_entry (zip, path) != NULL;
}

AciesZipPart *
acies_zip_part_open (const AciesZip *zip, const char *path, GError **error)
{
  const Entry *entry = find_entry (zip, path);
  struct archive_entry *header = NULL;

  if (entry == NULL)
    {
      g_set_error (error, ACIES_ERROR, ACIES_ERROR_INVALID,
                   _ ("%s: The workbook is damaged: its part “%s” is missing"), zip->name, path);
      return NULL;
    }
  if (entry->size > MOST_PART_BYTES)
    {
      g_autofree char *limit = g_format_size_full (MOST_PART_BYTES, G_FORMAT_SIZE_IEC_UNITS);

      g_set_error (error, ACIES_ERROR, ACIES_ERROR_TOO_LARGE,
                   _ ("%s: Unpacked, the workbook’s part “%s” is larger than the limit of %s"),
                   zip->name, path, limit);
      return NULL;
    }

  AciesZipPart part = { open_archive (zip->bytes), entry->size };
  for (guint i = 0; part.archive != NULL && i <= entry->index; i++)
    if (archive_read_next_header (part.archive, &header) < ARCHIVE_WARN)
      g_clear_pointer (&part.archive, archive_free);
  return g_memdup2 (&part, sizeof part);
}

void
acies_zip_part_free (AciesZipPart *part)
{
  g_clear_pointer (&part->archive, archive_free);
  g_free (part);
}

gssize
acies_zip_part_read (AciesZipPart *part, char *buffer, gsize size)
{
  la_ssize_t count = part->archive != NULL ? archive_read_data (part->archive, buffer, size) : -1;

  /* The stated size may be false. */
  if (count < 0 || (guint64) count > part->left)
    return -1;
  part->left -= (guint64) count;
  return count;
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
