#include <glib/gi18n.h>

#include "io/acies-cells.h"
#include "io/spreadsheet/acies-workbook-private.h"

/* One sheet of a workbook, as the text that its cells show. */

/* Excel's own limits. */
#define MOST_ROWS 1048576
#define MOST_COLUMNS 16384
/* In the rectangle from A1 to the last cell that holds anything. */
#define MOST_CELLS 2000000
#define LAST_DAY 2957003

typedef struct
{
  guint row; /* Both from 0. */
  guint column;
} Place;

typedef struct
{
  Place place;
  const char *text;
} Cell;

typedef struct
{
  const AciesWorkbook *workbook;
  const char *name;
  GArray *cells; /* Those that hold anything. */
  GStringChunk *texts;
  guint left, width, height;
  const char **grid; /* Row after row; NULL for an empty cell. */
} Sheet;

static void
sheet_clear (Sheet *sheet)
{
  g_array_unref (sheet->cells);
  g_string_chunk_free (sheet->texts);
  g_free (sheet->grid);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Sheet, sheet_clear)

static gboolean
fail (const Sheet *sheet, guint row, AciesError code, GError **error)
{
  g_set_error (error, ACIES_ERROR, (int) code,
               code == ACIES_ERROR_TOO_LARGE
                   ? _ ("%s:%u: The sheet “%s” is too large; delete the cells that are not needed")
                   : _ ("%s:%u: The sheet “%s” is damaged in this row"),
               sheet->workbook->name, row + 1, sheet->name);
  return FALSE;
}

/* Reads the likes of "AB12". Returns: what follows it, or NULL. */
static const char *
read_place (const char *text, Place *place)
{
  guint column = 0;
  char *end = NULL;

  for (; g_ascii_isalpha (*text) && column <= MOST_COLUMNS; text++)
    column = column * 26 + (guint) (g_ascii_toupper (*text) - 'A' + 1);

  guint64 row = g_ascii_strtoull (text, &end, 10);
  if (column < 1 || column > MOST_COLUMNS || row < 1 || row > MOST_ROWS)
    return NULL;
  *place = (Place){ (guint) row - 1, column - 1 };
  return end;
}

static char *
format_number (const AciesWorkbook *workbook, const xmlNode *node, double number)
{
  guint64 style = g_ascii_strtoull (acies_ooxml_get (node, "s"), NULL, 10);
  char digits[G_ASCII_DTOSTR_BUF_SIZE];
  GDate date = { 0 };

  /* Excel shows fifteen digits, which hides the dust that sums leave. */
  if (style >= workbook->dated->len || !workbook->dated->data[style] || number < 1
      || number > LAST_DAY)
    return g_strdup (g_ascii_formatd (digits, sizeof digits, "%.15g", number + 0.0));

  if (workbook->from_1904)
    g_date_set_dmy (&date, 1, G_DATE_JANUARY, 1904);
  else
    g_date_set_dmy (&date, 30, G_DATE_DECEMBER, 1899);
  g_date_add_days (&date, (guint) number);
  return g_strdup_printf ("%04d-%02d-%02d", g_date_get_year (&date), g_date_get_month (&date),
                          g_date_get_day (&date));
}

/* Returns: what the cell shows, or NULL if it is damaged. */
static const char *
read_value (Sheet *sheet, const xmlNode *node)
{
  const GPtrArray *strings = sheet->workbook->strings;
  const char *type = acies_ooxml_get (node, "t");
  g_autofree char *value = g_str_equal (type, "inlineStr")
                               ? acies_ooxml_dup_string (acies_ooxml_first (node, "is"))
                               : acies_ooxml_dup_text (acies_ooxml_first (node, "v"));
  gboolean is_number = *type == '\0' || g_str_equal (type, "n");
  guint64 index = 0;
  double number = 0;

  /* A formula that no spreadsheet has worked out yet must not pass for an empty cell. */
  if (*value == '\0')
    return is_number && acies_ooxml_first (node, "f") != NULL ? "#N/A" : "";
  if (g_str_equal (type, "s"))
    return g_ascii_string_to_unsigned (g_strstrip (value), 10, 0, G_MAXUINT, &index, NULL)
                   && index < strings->len
               ? strings->pdata[index]
               : NULL;
  if (g_str_equal (type, "b"))
    return g_str_equal (value, "1") || g_str_equal (value, "true") ? "TRUE" : "FALSE";
  if (!is_number || !acies_number_parse (g_strstrip (value), -G_MAXDOUBLE, G_MAXDOUBLE, &number))
    return g_string_chunk_insert (sheet->texts, value);

  g_autofree char *shown = format_number (sheet->workbook, node, number);
  return g_string_chunk_insert (sheet->texts, shown);
}

/* A row or a cell that does not say where it is follows the one before. */
static gboolean
read_cells (Sheet *sheet, const xmlNode *data, GError **error)
{
  Place place = { 0 };
  gsize size = 0;

  for (xmlNode *row = acies_ooxml_first (data, "row"); row != NULL; row = acies_ooxml_next (row))
    {
      const char *stated = acies_ooxml_get (row, "r");
      guint64 number = place.row + 1;

      if (*stated != '\0' && !g_ascii_string_to_unsigned (stated, 10, 1, MOST_ROWS, &number, NULL))
        return fail (sheet, place.row, ACIES_ERROR_INVALID, error);
      place = (Place){ (guint) number - 1, 0 };
      for (xmlNode *node = acies_ooxml_first (row, "c"); node != NULL;
           node = acies_ooxml_next (node), place.column++)
        {
          const char *at = acies_ooxml_get (node, "r");
          const char *text = read_value (sheet, node);

          if (text == NULL || (*at != '\0' && read_place (at, &place) == NULL))
            return fail (sheet, place.row, ACIES_ERROR_INVALID, error);
          size += strlen (text);
          if (text[strspn (text, " \t\r\n")] != '\0')
            {
              sheet->left = MIN (sheet->left, place.column);
              sheet->width = MAX (sheet->width, place.column + 1);
              sheet->height = MAX (sheet->height, place.row + 1);
              g_array_append_vals (sheet->cells, &(Cell){ place, text }, 1);
            }
          if (size > ACIES_MAX_FILE_BYTES || (guint64) sheet->width * sheet->height > MOST_CELLS)
            return fail (sheet, place.row, ACIES_ERROR_TOO_LARGE, error);
        }
      place.row++;
    }
  return TRUE;
}

static const char **
get_row (const Sheet *sheet, guint row)
{
  return sheet->grid + (gsize) row * sheet->width;
}

/* What lies under a merged cell is not shown. Its text holds for each row beside it that is an item
 * in itself; a row with less may only be the second line of the one above. */
static void
merge (Sheet *sheet, Place from, Place to, const guint *filled)
{
  const char *text = get_row (sheet, from.row)[from.column];

  for (guint row = from.row; row <= to.row; row++)
    {
      for (guint column = from.column; column <= to.column; column++)
        get_row (sheet, row)[column] = NULL;
      if (row == from.row || filled[row] > 1)
        get_row (sheet, row)[from.column] = text;
    }
}

static void
lay_out (Sheet *sheet, const xmlNode *merges)
{
  g_autofree guint *filled = g_new0 (guint, sheet->height);
  /* Merged cells never overlap, so sound ones cover the grid at most once. */
  gint64 room = (gint64) sheet->width * sheet->height;

  sheet->grid = g_new0 (const char *, (gsize) room);
  for (guint i = 0; i < sheet->cells->len; i++)
    {
      const Cell *cell = &g_array_index (sheet->cells, Cell, i);

      get_row (sheet, cell->place.row)[cell->place.column] = cell->text;
      filled[cell->place.row] += !acies_cell_is_idle (cell->text);
    }
  for (xmlNode *node = acies_ooxml_first (merges, "mergeCell"); node != NULL && room > 0;
       node = acies_ooxml_next (node))
    {
      Place from = { 0 };
      Place to = { 0 };
      const char *rest = read_place (acies_ooxml_get (node, "ref"), &from);

      if (rest == NULL || *rest != ':' || read_place (rest + 1, &to) == NULL)
        continue;
      to = (Place){ MIN (to.row, sheet->height - 1), MIN (to.column, sheet->width - 1) };
      if (from.row > to.row || from.column > to.column)
        continue;
      merge (sheet, from, to, filled);
      room -= (gint64) (to.row - from.row + 1) * (to.column - from.column + 1);
    }
}

/* Empty columns at the left are only a margin. */
static char *
write_text (const Sheet *sheet, GError **error)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint row = 0; row < sheet->height; row++)
    {
      const char **cells = get_row (sheet, row) + sheet->left;

      if (sheet->width - sheet->left == 1)
        g_string_append_printf (text, "%s\n", cells[0] != NULL ? cells[0] : "");
      else
        acies_cells_copy_row (text, cells, sheet->width - sheet->left);
      if (text->len > ACIES_MAX_FILE_BYTES)
        {
          fail (sheet, row, ACIES_ERROR_TOO_LARGE, error);
          return NULL;
        }
    }
  return g_string_free (g_steal_pointer (&text), FALSE);
}

char *
acies_workbook_read (const AciesWorkbook *workbook, guint index, gsize most_bytes,
                     GPtrArray **hidden, GError **error)
{
  g_return_val_if_fail (index < workbook->sheets->len, NULL);

  const AciesWorksheet *listed = workbook->sheets->pdata[index];
  g_autoptr (xmlDoc) doc = acies_zip_parse (workbook->parts, listed->part, workbook->name, error);
  const xmlNode *root = xmlDocGetRootElement (doc);
  g_auto (Sheet) sheet = { workbook, listed->name, g_array_new (FALSE, FALSE, sizeof (Cell)),
                           g_string_chunk_new (4096), .left = G_MAXUINT };

  if (hidden != NULL)
    *hidden = g_ptr_array_new ();
  if (doc == NULL || !read_cells (&sheet, acies_ooxml_first (root, "sheetData"), error))
    return NULL;
  if (sheet.cells->len > 0)
    lay_out (&sheet, acies_ooxml_first (root, "mergeCells"));
  return write_text (&sheet, error);
}
