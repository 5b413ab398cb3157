#include <glib/gi18n.h>

#include "io/spreadsheet/acies-xlsx-private.h"

/* Opens an .xlsx workbook: finds its parts, and lists its sheets. */

#define MOST_LINKS 10000
#define MOST_LINK_BYTES 1024

/* The relations of one part to others. */
typedef struct
{
  const char *from;
  GHashTable *parts; /* By a kind, such as "styles", for its first; and by "KIND/ID". */
} Links;

typedef struct
{
  AciesWorkbook *workbook;
  GHashTable *parts;
  GError *error;
} Contents;

static AciesStreamStep
link_cb (gpointer data, const AciesTag *tag)
{
  Links *links = data;

  if (!acies_tag_is (tag, "Relationship"))
    return ACIES_STREAM_ENTER;

  const char *slash = strrchr (acies_tag_get (tag, "Type", ""), '/');
  g_autofree char *kind = g_strdup (slash != NULL ? slash + 1 : "");
  g_autofree char *key = g_strconcat (kind, "/", acies_tag_get (tag, "Id", ""), NULL);
  g_autofree char *part = acies_zip_resolve (links->from, acies_tag_get (tag, "Target", ""));

  if (part == NULL || strlen (key) + strlen (part) > MOST_LINK_BYTES)
    return ACIES_STREAM_SKIP;
  if (!g_hash_table_contains (links->parts, kind))
    g_hash_table_insert (links->parts, g_steal_pointer (&kind), g_strdup (part));
  g_hash_table_insert (links->parts, g_steal_pointer (&key), g_steal_pointer (&part));
  return g_hash_table_size (links->parts) < MOST_LINKS ? ACIES_STREAM_SKIP : ACIES_STREAM_STOP;
}

/* Returns: (transfer full): the parts that @from links to, as in Links. "" is the package. */
static GHashTable *
read_links (const AciesWorkbook *workbook, const char *from, GError **error)
{
  static const AciesStreamReader reader = { link_cb };
  const char *slash = strrchr (from, '/');
  g_autofree char *beside = g_strdup_printf ("_rels/%s.rels", slash != NULL ? slash + 1 : from);
  g_autofree char *path = acies_zip_resolve (from, beside);
  g_autoptr (GHashTable) parts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);

  return acies_xml_stream (workbook->zip, path, &reader, &(Links){ from, parts }, error)
             ? g_steal_pointer (&parts)
             : NULL;
}

/* A sheet that is only a chart has another kind of link, and is left out. */
static gboolean
add_sheet (Contents *contents, const AciesTag *tag)
{
  AciesWorkbook *workbook = contents->workbook;
  g_autofree char *key = g_strconcat ("worksheet/", acies_tag_get (tag, "id", ""), NULL);
  const char *part = g_hash_table_lookup (contents->parts, key);

  if (part == NULL)
    return TRUE;
  /* One part under many names would multiply what there is to read. */
  for (guint i = 0; i < workbook->sheets->len; i++)
    if (g_ascii_strcasecmp (((AciesWorksheet *) workbook->sheets->pdata[i])->part, part) == 0)
      return acies_workbook_fail (workbook, _ ("The workbook is damaged: it lists a sheet twice"),
                                  &contents->error);

  AciesWorksheet *sheet =
      acies_workbook_add_sheet (workbook, acies_tag_get (tag, "name", ""), &contents->error);
  if (sheet == NULL)
    return FALSE;
  sheet->part = g_strdup (part);
  sheet->hidden = g_str_has_suffix (acies_tag_get (tag, "state", ""), "idden"); /* Or veryHidden. */
  return TRUE;
}

static AciesStreamStep
contents_cb (gpointer data, const AciesTag *tag)
{
  Contents *contents = data;
  AciesXlsx *xlsx = contents->workbook->xlsx;

  if (tag->depth == 0 || acies_tag_is (tag, "sheets"))
    return ACIES_STREAM_ENTER;
  if (acies_tag_is (tag, "workbookPr"))
    xlsx->from_1904 = acies_tag_get_flag (tag, "date1904", FALSE);
  else if (acies_tag_is (tag, "calcPr"))
    xlsx->uncalculated = acies_tag_get_flag (tag, "fullCalcOnLoad", FALSE)
                         && !g_hash_table_contains (contents->parts, "calcChain");
  else if (acies_tag_is (tag, "sheet") && !add_sheet (contents, tag))
    return ACIES_STREAM_STOP;
  return ACIES_STREAM_SKIP;
}

static AciesXlsx *
xlsx_new (void)
{
  AciesXlsx *xlsx = g_new0 (AciesXlsx, 1);

  xlsx->strings = g_ptr_array_new ();
  xlsx->texts = g_string_chunk_new (4096);
  xlsx->styles = g_byte_array_new ();
  return xlsx;
}

void
acies_xlsx_free (AciesXlsx *xlsx)
{
  g_ptr_array_unref (xlsx->strings);
  g_string_chunk_free (xlsx->texts);
  g_byte_array_unref (xlsx->styles);
  g_free (xlsx);
}

gboolean
acies_xlsx_open (AciesWorkbook *workbook, GError **error)
{
  static const AciesStreamReader reader = { contents_cb };
  g_autoptr (GHashTable) package = read_links (workbook, "", error);
  if (package == NULL)
    return FALSE;

  const char *part = g_hash_table_lookup (package, "officeDocument");
  if (part == NULL)
    return acies_workbook_fail (workbook, _ ("The file is damaged, or is not a workbook"), error);

  g_autoptr (GHashTable) parts = read_links (workbook, part, error);
  Contents contents = { workbook, parts };
  workbook->xlsx = xlsx_new ();
  if (parts == NULL || !acies_xml_stream (workbook->zip, part, &reader, &contents, error))
    return FALSE;
  if (contents.error != NULL)
    {
      g_propagate_error (error, contents.error);
      return FALSE;
    }

  const char *strings = g_hash_table_lookup (parts, "sharedStrings");
  const char *styles = g_hash_table_lookup (parts, "styles");
  if (styles != NULL)
    acies_xlsx_read_styles (workbook, styles);
  return strings == NULL || acies_xlsx_read_strings (workbook, strings, error);
}
