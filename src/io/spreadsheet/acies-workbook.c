#include <glib/gi18n.h>

#include "io/spreadsheet/acies-workbook-private.h"
#include "io/storage/acies-bytes.h"

/* Opens a workbook of either format, and finds and reads its sheets. */

static void
sheet_free (gpointer data)
{
  AciesWorksheet *sheet = data;

  g_free (sheet->name);
  g_free (sheet->part);
  g_clear_pointer (&sheet->grid, acies_sheet_grid_free);
  g_free (sheet);
}

/* The content decides the format, and not the name. */
static gboolean
list_sheets (AciesWorkbook *workbook, GError **error)
{
  if (!(acies_zip_has (workbook->zip, "_rels/.rels") ? acies_xlsx_open (workbook, error)
                                                     : acies_ods_open (workbook, error)))
    return FALSE;
  return workbook->sheets->len > 0
         || acies_workbook_fail (workbook, _ ("The workbook has no sheet of cells"), error);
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
  g_autoptr (GBytes) bytes = acies_file_read (path, error);
  g_autoptr (AciesWorkbook) workbook = g_new0 (AciesWorkbook, 1);

  workbook->name = g_filename_display_name (path);
  workbook->sheets = g_ptr_array_new_with_free_func (sheet_free);
  workbook->zip = bytes != NULL ? acies_zip_open (bytes, workbook->name, error) : NULL;
  return workbook->zip != NULL && list_sheets (workbook, error) ? g_steal_pointer (&workbook)
                                                                : NULL;
}

void
acies_workbook_free (AciesWorkbook *workbook)
{
  g_free (workbook->name);
  g_clear_pointer (&workbook->zip, acies_zip_free);
  g_clear_pointer (&workbook->xlsx, acies_xlsx_free);
  g_ptr_array_unref (workbook->sheets);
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

char *
acies_workbook_read (const AciesWorkbook *workbook, guint index, gsize most_bytes,
                     GPtrArray **hidden, GError **error)
{
  g_return_val_if_fail (index < workbook->sheets->len, NULL);

  const AciesWorksheet *sheet = workbook->sheets->pdata[index];
  gsize limit = MIN (most_bytes, ACIES_MAX_FILE_BYTES);
  g_autoptr (AciesSheetGrid) read =
      sheet->grid == NULL ? acies_xlsx_read_sheet (workbook, sheet->part, limit, error) : NULL;
  const AciesSheetGrid *grid = sheet->grid != NULL ? sheet->grid : read;
  char *text = grid != NULL
                   ? acies_sheet_grid_write (grid, workbook->name, sheet->name, limit, error)
                   : NULL;

  if (text != NULL && hidden != NULL)
    *hidden = acies_sheet_grid_list_hidden (grid);
  return text;
}
