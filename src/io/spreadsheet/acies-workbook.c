#include <glib/gi18n.h>

#include "io/acies-bytes.h"
#include "io/spreadsheet/acies-workbook-private.h"

/* Opening a workbook: its list of sheets, and the strings and styles that they share. */

#define MOST_SHEETS 256

static void
sheet_free (gpointer data)
{
  AciesWorksheet *sheet = data;

  g_free (sheet->name);
  g_free (sheet->part);
  g_free (sheet);
}

static gboolean
fail (const AciesWorkbook *workbook, const char *cause, GError **error)
{
  g_set_error (error, ACIES_ERROR, ACIES_ERROR_INVALID, "%s: %s", workbook->name, cause);
  return FALSE;
}

/* Returns: (transfer full) (nullable): the part that @from links to with a relation of @type. A
 * NULL @id takes the first. */
static char *
follow (const xmlDoc *relations, const char *from, const char *type, const char *id)
{
  for (xmlNode *link = acies_ooxml_first (xmlDocGetRootElement (relations), "Relationship");
       link != NULL; link = acies_ooxml_next (link))
    if ((id == NULL || g_str_equal (acies_ooxml_get (link, "Id"), id))
        && g_str_has_suffix (acies_ooxml_get (link, "Type"), type))
      return acies_zip_resolve (from, acies_ooxml_get (link, "Target"));
  return NULL;
}

static gboolean
read_strings (AciesWorkbook *workbook, const char *part, GError **error)
{
  g_autoptr (xmlDoc) doc = acies_zip_parse (workbook->parts, part, workbook->name, error);

  for (xmlNode *item = acies_ooxml_first (xmlDocGetRootElement (doc), "si"); item != NULL;
       item = acies_ooxml_next (item))
    g_ptr_array_add (workbook->strings, acies_ooxml_dup_string (item));
  return doc != NULL;
}

/* Whether a format has a day or a year, outside what it quotes, escapes or puts in brackets. */
static gboolean
shows_date (const char *code)
{
  char closer = '\0';

  for (const char *p = code; *p != '\0'; p++)
    if (closer != '\0')
      closer = (char) (*p == closer ? '\0' : closer);
    else if (*p == '"' || *p == '[')
      closer = (char) (*p == '[' ? ']' : '"');
    else if (strchr ("\\_*", *p) != NULL && p[1] != '\0')
      p++;
    else if (strchr ("dDyY", *p) != NULL)
      return TRUE;
  return FALSE;
}

/* Cells can be read without their styles, so damage here is no error. */
static void
read_styles (AciesWorkbook *workbook, const char *part)
{
  static const char *const built_in[] = { "14", "15", "16", "17", "22" };
  g_autoptr (xmlDoc) doc = acies_zip_parse (workbook->parts, part, workbook->name, NULL);
  g_autoptr (GHashTable) dates = g_hash_table_new (g_str_hash, g_str_equal);
  const xmlNode *root = xmlDocGetRootElement (doc);

  for (gsize i = 0; i < G_N_ELEMENTS (built_in); i++)
    g_hash_table_add (dates, (gpointer) built_in[i]);
  for (xmlNode *format = acies_ooxml_first (acies_ooxml_first (root, "numFmts"), "numFmt");
       format != NULL; format = acies_ooxml_next (format))
    if (shows_date (acies_ooxml_get (format, "formatCode")))
      g_hash_table_add (dates, (gpointer) acies_ooxml_get (format, "numFmtId"));
  for (xmlNode *style = acies_ooxml_first (acies_ooxml_first (root, "cellXfs"), "xf");
       style != NULL; style = acies_ooxml_next (style))
    {
      guint8 dated = (guint8) g_hash_table_contains (dates, acies_ooxml_get (style, "numFmtId"));

      g_byte_array_append (workbook->dated, &dated, 1);
    }
}

static gboolean
read_sheets (AciesWorkbook *workbook, const xmlNode *root, const xmlDoc *relations,
             const char *from, GError **error)
{
  guint count = 0;

  for (xmlNode *node = acies_ooxml_first (acies_ooxml_first (root, "sheets"), "sheet");
       node != NULL; node = acies_ooxml_next (node))
    {
      if (++count > MOST_SHEETS)
        {
          g_set_error (error, ACIES_ERROR, ACIES_ERROR_TOO_LARGE,
                       _ ("%s: A workbook may have at most %d sheets"), workbook->name,
                       MOST_SHEETS);
          return FALSE;
        }

      AciesWorksheet sheet = {
        .part = follow (relations, from, "/worksheet", acies_ooxml_get (node, "id")),
        .hidden = g_str_has_suffix (acies_ooxml_get (node, "state"), "idden"), /* Or veryHidden. */
      };
      if (sheet.part == NULL)
        continue;
      sheet.name = g_strdup (acies_ooxml_get (node, "name"));
      g_ptr_array_add (workbook->sheets, g_memdup2 (&sheet, sizeof sheet));
      /* One part under many names would multiply what there is to read. */
      for (guint i = 0; i + 1 < workbook->sheets->len; i++)
        if (g_ascii_strcasecmp (((AciesWorksheet *) workbook->sheets->pdata[i])->part, sheet.part)
            == 0)
          return fail (workbook, _ ("The workbook is damaged: it lists a sheet twice"), error);
    }
  return workbook->sheets->len > 0
         || fail (workbook, _ ("The workbook has no sheet of cells"), error);
}

static gboolean
read_contents (AciesWorkbook *workbook, GError **error)
{
  g_autoptr (xmlDoc) package =
      acies_zip_parse (workbook->parts, "_rels/.rels", workbook->name, error);
  if (package == NULL)
    return FALSE;

  g_autofree char *part = follow (package, "", "/officeDocument", NULL);
  if (part == NULL)
    return fail (workbook, _ ("The file is damaged, or is not an .xlsx workbook"), error);

  const char *slash = strrchr (part, '/');
  g_autofree char *beside = g_strdup_printf ("_rels/%s.rels", slash != NULL ? slash + 1 : part);
  g_autofree char *links = acies_zip_resolve (part, beside);
  g_autoptr (xmlDoc) doc = acies_zip_parse (workbook->parts, part, workbook->name, error);
  g_autoptr (xmlDoc) relations =
      doc != NULL ? acies_zip_parse (workbook->parts, links, workbook->name, error) : NULL;
  if (relations == NULL)
    return FALSE;

  const xmlNode *root = xmlDocGetRootElement (doc);
  const char *from_1904 = acies_ooxml_get (acies_ooxml_first (root, "workbookPr"), "date1904");
  g_autofree char *strings = follow (relations, part, "/sharedStrings", NULL);
  g_autofree char *styles = follow (relations, part, "/styles", NULL);

  workbook->from_1904 = g_str_equal (from_1904, "1") || g_str_equal (from_1904, "true");
  if (styles != NULL)
    read_styles (workbook, styles);
  return read_sheets (workbook, root, relations, part, error)
         && (strings == NULL || read_strings (workbook, strings, error));
}

gboolean
acies_path_is_workbook (const char *path)
{
  static const char *const extensions[] = { ".xlsx", ".xlsm", ".xltx", ".xltm", ".ods" };

  for (gsize i = 0; i < G_N_ELEMENTS (extensions); i++)
    if (acies_path_has_extension (path, extensions[i]))
      return TRUE;
  return FALSE;
}

gboolean
acies_workbook_check_format (const char *path, GError **error)
{
  static const char *const extensions[] = { ".xls", ".xlt", ".xlsb", ".numbers" };

  for (gsize i = 0; i < G_N_ELEMENTS (extensions); i++)
    if (acies_path_has_extension (path, extensions[i]))
      {
        g_autofree char *name = g_filename_display_name (path);

        g_set_error (error, ACIES_ERROR, ACIES_ERROR_INVALID,
                     _ ("%s: Acies does not read %s workbooks; save it as .xlsx"), name,
                     extensions[i]);
        return FALSE;
      }
  return TRUE;
}

AciesWorkbook *
acies_workbook_open (const char *path, GError **error)
{
  g_autoptr (GBytes) zip = acies_file_read (path, error);
  g_autoptr (AciesWorkbook) workbook = g_new0 (AciesWorkbook, 1);

  workbook->name = g_filename_display_name (path);
  workbook->sheets = g_ptr_array_new_with_free_func (sheet_free);
  workbook->strings = g_ptr_array_new_with_free_func (g_free);
  workbook->dated = g_byte_array_new ();
  workbook->parts = zip != NULL ? acies_zip_unpack (zip, workbook->name, error) : NULL;
  return workbook->parts != NULL && read_contents (workbook, error) ? g_steal_pointer (&workbook)
                                                                    : NULL;
}

void
acies_workbook_free (AciesWorkbook *workbook)
{
  g_free (workbook->name);
  g_clear_pointer (&workbook->parts, g_hash_table_unref);
  g_ptr_array_unref (workbook->sheets);
  g_ptr_array_unref (workbook->strings);
  g_byte_array_unref (workbook->dated);
  g_free (workbook);
}

guint
acies_workbook_count_sheets (const AciesWorkbook *workbook)
{
  return workbook->sheets->len;
}

const char *
acies_workbook_get_name (const AciesWorkbook *workbook, guint index)
{
  return ((AciesWorksheet *) workbook->sheets->pdata[index])->name;
}

gboolean
acies_workbook_is_hidden (const AciesWorkbook *workbook, guint index)
{
  return ((AciesWorksheet *) workbook->sheets->pdata[index])->hidden;
}

gboolean
acies_workbook_find (const AciesWorkbook *workbook, const char *sheet, guint *index, GError **error)
{
  g_autofree char *wanted = g_strstrip (g_utf8_casefold (sheet, -1));
  g_autoptr (GString) known = g_string_new (NULL);
  guint64 number = 0;

  for (*index = 0; *index < workbook->sheets->len; ++*index)
    {
      const char *name = acies_workbook_get_name (workbook, *index);
      g_autofree char *folded = g_strstrip (g_utf8_casefold (name, -1));

      if (g_str_equal (folded, wanted))
        return TRUE;
      g_string_append (known, *index > 0 ? ", " : "");
      /* Translators: one of several sheets or armies, by its number and its name. */
      g_string_append_printf (known, _ ("%u “%s”"), *index + 1, name);
    }
  if (g_ascii_string_to_unsigned (wanted, 10, 1, workbook->sheets->len, &number, NULL))
    {
      *index = (guint) number - 1;
      return TRUE;
    }
  g_set_error (error, ACIES_ERROR, ACIES_ERROR_NOT_FOUND,
               _ ("%s: There is no sheet “%s”; the workbook has: %s"), workbook->name, sheet,
               known->str);
  return FALSE;
}
