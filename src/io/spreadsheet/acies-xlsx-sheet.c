#include "io/spreadsheet/acies-cell-text.h"
#include "io/spreadsheet/acies-xlsx-private.h"
#include "io/xml/acies-xml.h"

/* Reads one sheet of an .xlsx workbook into a grid. */

#define LAST_DAY 2957003

enum
{
  DEPTH_SECTION = 1,
  DEPTH_ROW,
  DEPTH_CELL,
  DEPTH_VALUE,
};

typedef enum
{
  TYPE_NUMBER,
  TYPE_SHARED,
  TYPE_BOOLEAN,
  TYPE_DATE,
  TYPE_TEXT,
} Type;

typedef struct
{
  const AciesXlsx *xlsx;
  AciesSheetGrid *grid;
  AciesCellPlace place; /* A row or a cell that does not say where it is follows the one before. */

  /* Programs that write formulas without calculating them store 0 as every result. So zeros are
   * placeholders in a workbook that was not calculated, unless the sheet has some other result. */
  gboolean doubts_zeros;
  gboolean has_other_result;

  /* The cell that is being read. */
  Type type;
  guint8 style;
  gboolean has_value, has_formula;
  AciesXlsxText value, formula;
} Sheet;

/* Reads the likes of "AB12". Returns: what follows it, or NULL. */
static const char *
read_place (const char *text, AciesCellPlace *place)
{
  guint column = 0;
  guint row = 0;

  for (; g_ascii_isalpha (*text) && column <= ACIES_SHEET_COLUMNS; text++)
    column = column * 26 + (guint) (g_ascii_toupper (*text) - 'A' + 1);
  for (; g_ascii_isdigit (*text) && row <= ACIES_SHEET_ROWS; text++)
    row = row * 10 + (guint) (*text - '0');
  if (column < 1 || column > ACIES_SHEET_COLUMNS || row < 1 || row > ACIES_SHEET_ROWS)
    return NULL;
  *place = (AciesCellPlace){ row - 1, column - 1 };
  return text;
}

static Type
read_type (const char *name)
{
  if (name[0] != '\0' && name[1] != '\0')
    return TYPE_TEXT;
  switch (name[0])
    {
    case '\0':
    case 'n':
      return TYPE_NUMBER;
    case 's':
      return TYPE_SHARED;
    case 'b':
      return TYPE_BOOLEAN;
    case 'd':
      return TYPE_DATE;
    default:
      return TYPE_TEXT;
    }
}

/* @size is the attribute with its height or width. */
static gboolean
is_hidden (const AciesTag *tag, const char *size)
{
  return acies_tag_get_flag (tag, "hidden", FALSE)
         || g_ascii_strtod (acies_tag_get (tag, size, "1"), NULL) <= 0;
}

static void
read_columns (Sheet *sheet, const AciesTag *tag)
{
  guint first = acies_tag_get_number (tag, "min", 0);
  guint last = acies_tag_get_number (tag, "max", first);

  if (first >= 1 && last >= first && is_hidden (tag, "width"))
    acies_sheet_grid_hide_columns (sheet->grid, first - 1, last - first + 1);
}

static gboolean
read_merge (Sheet *sheet, const AciesTag *tag)
{
  AciesCellRange range = { 0 };
  const char *rest = read_place (acies_tag_get (tag, "ref", ""), &range.first);

  return rest == NULL || *rest != ':' || read_place (rest + 1, &range.last) == NULL
         || acies_sheet_grid_merge (sheet->grid, range);
}

static gboolean
start_row (Sheet *sheet, const AciesTag *tag)
{
  guint number = acies_tag_get_number (tag, "r", sheet->place.row + 1);

  if (number < 1 || number > ACIES_SHEET_ROWS)
    return acies_sheet_grid_fail (sheet->grid, sheet->place.row, ACIES_ERROR_INVALID);
  sheet->place = (AciesCellPlace){ number - 1, 0 };
  /* A height counts only where it was set by hand. */
  if (acies_tag_get_flag (tag, "customHeight", FALSE) ? is_hidden (tag, "ht")
                                                      : acies_tag_get_flag (tag, "hidden", FALSE))
    acies_sheet_grid_hide_rows (sheet->grid, sheet->place.row, 1);
  return TRUE;
}

static gboolean
start_cell (Sheet *sheet, const AciesTag *tag)
{
  const GByteArray *styles = sheet->xlsx->styles;
  guint style = acies_tag_get_number (tag, "s", 0);

  sheet->style = style < styles->len ? styles->data[style] : 0;
  sheet->type = read_type (acies_tag_get (tag, "t", ""));
  sheet->has_value = sheet->has_formula = FALSE;
  g_string_truncate (sheet->value.runs, 0);

  const char *at = acies_tag_get (tag, "r", "");
  return *at == '\0' || read_place (at, &sheet->place) != NULL
         || acies_sheet_grid_fail (sheet->grid, sheet->place.row, ACIES_ERROR_INVALID);
}

static AciesStreamStep
start_value (Sheet *sheet, const AciesTag *tag)
{
  if (acies_tag_is (tag, "f"))
    {
      sheet->has_formula = sheet->formula.open = TRUE;
      g_string_assign (sheet->formula.runs, "=");
      return ACIES_STREAM_ENTER;
    }
  if (acies_tag_is (tag, "v"))
    sheet->value.open = TRUE;
  else if (acies_tag_is (tag, "is"))
    sheet->type = TYPE_TEXT;
  else
    return ACIES_STREAM_SKIP;
  sheet->has_value = TRUE;
  g_string_truncate (sheet->value.runs, 0);
  return ACIES_STREAM_ENTER;
}

/* Returns: FALSE if @value is no day that a spreadsheet can show. */
static gboolean
format_date (GString *value, gboolean from_1904)
{
  GDate date = { 0 };
  double days = 0;

  if (!acies_number_parse (value->str, 1, LAST_DAY, &days))
    return FALSE;
  if (from_1904)
    g_date_set_dmy (&date, 1, G_DATE_JANUARY, 1904);
  else
    g_date_set_dmy (&date, 30, G_DATE_DECEMBER, 1899);
  g_date_add_days (&date, (guint) days);
  g_string_printf (value, "%04d-%02d-%02d", g_date_get_year (&date), g_date_get_month (&date),
                   g_date_get_day (&date));
  return TRUE;
}

/* Returns: NULL if there is no such string, and the grid has failed. */
static const char *
get_shared (Sheet *sheet, char *number)
{
  const AciesXlsx *xlsx = sheet->xlsx;
  guint64 index = 0;
  gboolean sound = g_ascii_string_to_unsigned (g_strstrip (number), 10, 0, G_MAXUINT, &index, NULL);

  if (sound && index < xlsx->strings->len)
    return xlsx->strings->pdata[index];
  acies_sheet_grid_fail (sheet->grid, sheet->place.row,
                         sound && xlsx->strings_cut ? ACIES_ERROR_TOO_LARGE : ACIES_ERROR_INVALID);
  return NULL;
}

/* Returns: what the cell shows, or NULL if the grid has failed. */
static const char *
get_value (Sheet *sheet)
{
  GString *value = sheet->value.runs;

  if (value->len == 0)
    return "";
  if (sheet->type == TYPE_SHARED)
    return get_shared (sheet, value->str);
  if (sheet->type == TYPE_BOOLEAN)
    return g_str_equal (value->str, "1") || g_str_equal (value->str, "true") ? "TRUE" : "FALSE";
  if (sheet->type == TYPE_DATE)
    acies_cell_text_drop_time (value);
  else if (sheet->type == TYPE_TEXT)
    acies_xlsx_unescape (value);
  else if (!(sheet->style & ACIES_XLSX_DATE) || !format_date (value, sheet->xlsx->from_1904))
    acies_cell_text_round (value);
  return value->str;
}

/* Returns: the result of the cell's formula, or else the formula; or NULL to stop. */
static const char *
get_result (Sheet *sheet)
{
  GString *formula = sheet->formula.runs;
  const char *value = get_value (sheet);

  if (value == NULL)
    return NULL;

  /* Only text can be calculated and empty. */
  gboolean missing = *value == '\0' && (!sheet->has_value || sheet->type == TYPE_NUMBER);
  if (missing || (sheet->doubts_zeros && g_str_equal (value, "0")))
    /* A cell that shares the formula of another does not spell it out. */
    return formula->len > 1 ? formula->str : "=…";
  sheet->has_other_result = sheet->doubts_zeros && *value != '\0';
  return sheet->has_other_result ? NULL : value;
}

static AciesStreamStep
start_cb (gpointer data, const AciesTag *tag)
{
  Sheet *sheet = data;

  switch (tag->depth)
    {
    case 0:
      return ACIES_STREAM_ENTER;
    case DEPTH_SECTION:
      return acies_tag_is (tag, "cols") || acies_tag_is (tag, "sheetData")
                     || acies_tag_is (tag, "mergeCells")
                 ? ACIES_STREAM_ENTER
                 : ACIES_STREAM_SKIP;
    case DEPTH_ROW:
      if (acies_tag_is (tag, "row"))
        return start_row (sheet, tag) ? ACIES_STREAM_ENTER : ACIES_STREAM_STOP;
      if (acies_tag_is (tag, "col"))
        read_columns (sheet, tag);
      return acies_tag_is (tag, "mergeCell") && !read_merge (sheet, tag) ? ACIES_STREAM_STOP
                                                                         : ACIES_STREAM_SKIP;
    case DEPTH_CELL:
      if (!acies_tag_is (tag, "c"))
        return ACIES_STREAM_SKIP;
      return start_cell (sheet, tag) ? ACIES_STREAM_ENTER : ACIES_STREAM_STOP;
    case DEPTH_VALUE:
      return start_value (sheet, tag);
    default:
      return acies_xlsx_text_start (&sheet->value, tag);
    }
}

static gboolean
end_cb (gpointer data, const AciesTag *tag)
{
  Sheet *sheet = data;

  sheet->value.open = sheet->formula.open = FALSE;
  sheet->place.row += tag->depth == DEPTH_ROW;
  if (tag->depth != DEPTH_CELL)
    return TRUE;

  AciesCellPlace place = sheet->place;
  sheet->place.column++;
  if (!sheet->has_value && !sheet->has_formula)
    return TRUE;

  const char *text = sheet->has_formula ? get_result (sheet) : get_value (sheet);
  return text != NULL
         && acies_sheet_grid_add (sheet->grid, place, text,
                                  (sheet->style & ACIES_XLSX_STRUCK) != 0);
}

static gboolean
text_cb (gpointer data, const char *text, gsize length)
{
  Sheet *sheet = data;

  return acies_xlsx_text_append (sheet->formula.open ? &sheet->formula : &sheet->value, text,
                                 length)
         || acies_sheet_grid_fail (sheet->grid, sheet->place.row, ACIES_ERROR_TOO_LARGE);
}

AciesSheetGrid *
acies_xlsx_read_sheet (const AciesWorkbook *workbook, const char *part, gsize most_bytes,
                       GError **error)
{
  static const AciesStreamReader reader = { start_cb, end_cb, text_cb };
  g_autoptr (GString) value = g_string_new (NULL);
  g_autoptr (GString) formula = g_string_new (NULL);

  /* Reading starts again, once, if the sheet proves to have been calculated. */
  for (gboolean doubts_zeros = workbook->xlsx->uncalculated;; doubts_zeros = FALSE)
    {
      g_autoptr (AciesSheetGrid) grid = acies_sheet_grid_new (most_bytes, ACIES_SHEET_MEMORY);
      Sheet sheet = { workbook->xlsx, grid, .doubts_zeros = doubts_zeros, .value = { value },
                      .formula = { formula } };

      if (!acies_xml_stream (workbook->zip, part, &reader, &sheet, error))
        return NULL;
      if (!sheet.has_other_result)
        {
          acies_sheet_grid_close (grid);
          return g_steal_pointer (&grid);
        }
    }
}
