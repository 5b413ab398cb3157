#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <xlsxwriter.h>

#include "io/spreadsheet/acies-workbook.h"
#include "io/xml/acies-xml.h"
#include "model/acies-locale.h"

/* In characters. */
#define LEAST_WIDTH 6
#define MOST_WIDTH 60
/* 1 January 2000. With the time of writing, no two files would be alike. */
#define CREATED 946684800

/* Excel refuses a workbook in which a sheet's name is long, or has some marks. */
static char *
dup_sheet_name (const char *name)
{
  g_autofree char *valid = g_utf8_make_valid (name != NULL ? name : "", -1);
  g_autoptr (GString) text = g_string_new (NULL);
  int units = 0;

  for (const char *p = valid; *p != '\0'; p = g_utf8_next_char (p))
    {
      gunichar c = g_utf8_get_char (p);

      units += c > 0xffff ? 2 : 1;
      if (units <= LXW_SHEETNAME_MAX)
        g_string_append_unichar (text, g_unichar_isprint (c) ? c : ' ');
    }
  g_strstrip (g_strdelimit (text->str, "[]:*?/\\'", ' '));
  return *text->str != '\0' && g_ascii_strcasecmp (text->str, "History") != 0 ? g_strdup (text->str)
                                                                              : NULL;
}

/* Only what a spreadsheet would show again as it stands: not "007" or "+1". */
static gboolean
parse_number (const char *text, double *number)
{
  char shown[G_ASCII_DTOSTR_BUF_SIZE];

  return acies_number_parse (text, -1e15, 1e15, number)
         && g_str_equal (text, g_ascii_formatd (shown, sizeof shown, "%.15g", *number));
}

static lxw_error
write_cell (lxw_worksheet *sheet, guint row, guint column, const char *cell, gboolean numeric,
            lxw_format *format)
{
  g_autofree char *valid = g_utf8_make_valid (cell, -1);
  g_autoptr (GString) text = g_string_new (valid);
  double number = 0;

  if (column >= LXW_COL_MAX)
    return LXW_ERROR_WORKSHEET_INDEX_OUT_OF_RANGE;
  if (numeric && parse_number (cell, &number))
    return worksheet_write_number (sheet, row, (lxw_col_t) column, number, NULL);
  /* Or "_x0041_" would be read back as "A". */
  g_string_replace (text, "_x", "_x005F_x", 0);
  return worksheet_write_string (sheet, row, (lxw_col_t) column, text->str, format);
}

static lxw_error
fill (lxw_workbook *workbook, lxw_worksheet *sheet, const GPtrArray *rows, guint header,
      const char *numeric)
{
  g_autoptr (GArray) widths = g_array_new (FALSE, TRUE, sizeof (glong));
  lxw_format *bold = workbook_add_format (workbook);
  lxw_format *plain = workbook_add_format (workbook);
  gsize n_letters = strlen (numeric);
  lxw_error status = LXW_NO_ERROR;

  format_set_bold (bold);
  /* So that "=1+1" is still text after someone has edited its cell. */
  format_set_num_format (plain, "@");
  for (guint row = 0; row < rows->len; row++)
    {
      char **cells = rows->pdata[row];

      for (guint i = 0; cells[i] != NULL && status == LXW_NO_ERROR; i++)
        {
          gboolean number = row > header && i < n_letters && numeric[i] == 'n';
          lxw_format *format = row == header || (row < header && i == 0) ? bold : plain;

          g_array_set_size (widths, MAX (widths->len, i + 1));
          if (*cells[i] != '\0')
            status = write_cell (sheet, row, i, cells[i], number, format);
          /* A field's value may run on over the empty cells beside it. */
          if (row >= header || i == 0)
            g_array_index (widths, glong, i) =
                MAX (g_array_index (widths, glong, i), g_utf8_strlen (cells[i], -1));
        }
    }
  for (guint i = 0; i < widths->len && status == LXW_NO_ERROR; i++)
    status = worksheet_set_column (
        sheet, (lxw_col_t) i, (lxw_col_t) i,
        (double) CLAMP (g_array_index (widths, glong, i) + 2, LEAST_WIDTH, MOST_WIDTH), NULL);
  /* Under a form's fields, a frozen header would leave little room to scroll. */
  if (header == 0)
    worksheet_freeze_panes (sheet, 1, 0);
  return status;
}

static lxw_error
write_file (const char *path, const char *sheet_name, const GPtrArray *rows, guint header,
            const char *numeric)
{
  g_autofree char *name = dup_sheet_name (sheet_name);
  g_autofree char *folder = g_path_get_dirname (path);
  lxw_workbook *workbook = workbook_new_opt (path, &(lxw_workbook_options){ .tmpdir = folder });

  if (workbook == NULL)
    return LXW_ERROR_MEMORY_MALLOC_FAILED;
  workbook_set_properties (workbook, &(lxw_doc_properties){ .created = CREATED });

  lxw_worksheet *sheet = workbook_add_worksheet (workbook, name);
  lxw_error filled = sheet != NULL ? fill (workbook, sheet, rows, header, numeric)
                                   : LXW_ERROR_MEMORY_MALLOC_FAILED;
  lxw_error closed = workbook_close (workbook);
  return filled != LXW_NO_ERROR ? filled : closed;
}

GBytes *
acies_workbook_write_form (const char *sheet_name, const GPtrArray *rows, guint header,
                           const char *numeric, GError **error)
{
  g_return_val_if_fail (rows != NULL && numeric != NULL, NULL);

  /* The library writes only to a path. */
  g_autofree char *path = NULL;
  int descriptor = g_file_open_tmp ("acies-XXXXXX.xlsx", &path, error);
  if (descriptor < 0)
    return NULL;
  g_close (descriptor, NULL);

  /* It would also write its numbers with the locale's decimal comma. */
  gboolean was_plain = acies_locale_set_plain (TRUE);
  lxw_error status = write_file (path, sheet_name, rows, header, numeric);
  acies_locale_set_plain (was_plain);

  char *contents = NULL;
  gsize size = 0;
  if (status == LXW_NO_ERROR)
    g_file_get_contents (path, &contents, &size, error);
  else
    g_set_error (error, ACIES_ERROR, ACIES_ERROR_INVALID,
                 _ ("The workbook could not be written (%s)"), lxw_strerror (status));
  g_unlink (path);
  return contents != NULL ? g_bytes_new_take (contents, size) : NULL;
}

GBytes *
acies_workbook_write (const char *sheet_name, const GPtrArray *rows, const char *numeric,
                      GError **error)
{
  return acies_workbook_write_form (sheet_name, rows, 0, numeric, error);
}
