#include <glib/gi18n.h>

#include "io/spreadsheet/acies-ods-cell.h"
#include "io/spreadsheet/acies-workbook-private.h"

/* Reads all the sheets of an OpenDocument workbook into grids, in one pass. */

/* The sheets share this much memory, and each has a little besides, so that large ones cannot crowd
 * out an army. */
#define SHARED_MEMORY (ACIES_SHEET_MEMORY * 3 / 2)
#define OWN_MEMORY ((gsize) 256 * 1024)

/* Below <document-content>, <body> and <spreadsheet>. */
#define DEPTH_SHEET 3

typedef struct
{
  AciesWorkbook *workbook;
  AciesOdsStyles *styles;
  GError *error;
  gsize shared_memory;
  gboolean in_styles;

  AciesSheetGrid *grid; /* NULL between sheets. */
  AciesCellPlace place;
  guint n_columns; /* That have been described. */
  /* A cell with no style has that of its row, or else of its column. */
  guint8 struck_columns[ACIES_SHEET_COLUMNS];
  gboolean row_has_style, row_struck;
  guint row_count; /* How many rows alike the one being read stands for. */

  AciesOdsCell cell;
  guint cell_depth; /* Zero outside a cell. */
  guint cell_count;
  AciesCellPlace span; /* In rows and columns. */
  gboolean cell_has_style, cell_struck;
} Reader;

/* Blank rows and columns may run past the edge of the sheet. */
static guint
advance (guint from, guint count)
{
  return (guint) MIN ((guint64) from + count, ACIES_SHEET_ROWS);
}

static guint
get_count (const AciesTag *tag, const char *attribute)
{
  guint count = acies_tag_get_number (tag, attribute, 1);

  return MAX (count, 1);
}

/* It is "collapse" if hidden by hand, and "filter" if by a filter. */
static gboolean
is_hidden (const AciesTag *tag)
{
  return !g_str_equal (acies_tag_get (tag, "visibility", "visible"), "visible");
}

/* Returns: whether @tag names a style of cell in @attribute. */
static gboolean
read_style (Reader *reader, const AciesTag *tag, const char *attribute, gboolean *struck)
{
  const char *name = acies_tag_get (tag, attribute, NULL);

  *struck = acies_ods_styles_get_font (reader->styles, "table-cell", name, ACIES_RUN_PLAIN)
            == ACIES_RUN_STRUCK;
  return name != NULL;
}

static AciesStreamStep
start_sheet (Reader *reader, const AciesTag *tag)
{
  AciesWorksheet *sheet =
      acies_workbook_add_sheet (reader->workbook, acies_tag_get (tag, "name", ""), &reader->error);

  if (sheet == NULL)
    return ACIES_STREAM_STOP;
  sheet->hidden =
      acies_ods_styles_hide_sheet (reader->styles, acies_tag_get (tag, "style-name", ""));
  sheet->grid = reader->grid = acies_sheet_grid_new (
      ACIES_MAX_FILE_BYTES, CLAMP (reader->shared_memory, OWN_MEMORY, ACIES_SHEET_MEMORY));
  reader->place = (AciesCellPlace){ 0 };
  reader->n_columns = 0;
  memset (reader->struck_columns, FALSE, sizeof reader->struck_columns);
  return ACIES_STREAM_ENTER;
}

static void
end_sheet (Reader *reader)
{
  acies_sheet_grid_close (reader->grid);
  reader->shared_memory -= MIN (reader->shared_memory, reader->grid->memory);
  reader->grid = NULL;
}

static void
read_columns (Reader *reader, const AciesTag *tag)
{
  guint count = get_count (tag, "number-columns-repeated");
  gboolean struck = FALSE;

  count = MIN (count, ACIES_SHEET_COLUMNS - reader->n_columns);
  read_style (reader, tag, "default-cell-style-name", &struck);
  memset (reader->struck_columns + reader->n_columns, struck, count);
  if (is_hidden (tag))
    acies_sheet_grid_hide_columns (reader->grid, reader->n_columns, count);
  reader->n_columns += count;
}

static void
start_row (Reader *reader, const AciesTag *tag)
{
  reader->place.column = 0;
  reader->row_count = get_count (tag, "number-rows-repeated");
  reader->row_has_style = read_style (reader, tag, "default-cell-style-name", &reader->row_struck);
  if (is_hidden (tag))
    acies_sheet_grid_hide_rows (reader->grid, reader->place.row, reader->row_count);
}

static void
end_row (Reader *reader)
{
  acies_sheet_grid_repeat_row (reader->grid, reader->place.row, reader->row_count - 1);
  reader->place.row = advance (reader->place.row, reader->row_count);
}

static void
start_cell (Reader *reader, const AciesTag *tag)
{
  reader->cell_depth = tag->depth;
  reader->cell_count = get_count (tag, "number-columns-repeated");
  reader->span = (AciesCellPlace){ get_count (tag, "number-rows-spanned"),
                                   get_count (tag, "number-columns-spanned") };
  reader->cell_has_style = read_style (reader, tag, "style-name", &reader->cell_struck);
  acies_ods_cell_begin (&reader->cell, tag);
}

static gboolean
is_struck (const Reader *reader, guint column)
{
  if (reader->cell_has_style)
    return reader->cell_struck;
  if (reader->row_has_style)
    return reader->row_struck;
  return column < ACIES_SHEET_COLUMNS && reader->struck_columns[column];
}

static void
end_cell (Reader *reader)
{
  const char *runs = acies_ods_cell_get_runs (&reader->cell);
  AciesCellPlace first = reader->place;
  AciesCellPlace last = { first.row + reader->span.row - 1,
                          first.column + reader->span.column - 1 };
  AciesCellPlace at = first;

  reader->cell_depth = 0;
  reader->place.column = advance (first.column, reader->cell_count);
  if (runs == NULL)
    acies_sheet_grid_fail (reader->grid, first.row, ACIES_ERROR_TOO_LARGE);
  if (runs == NULL || acies_cell_text_is_blank (runs))
    return;
  while (at.column - first.column < reader->cell_count
         && acies_sheet_grid_add (reader->grid, at, runs, is_struck (reader, at.column)))
    at.column++;
  if (last.row > first.row || last.column > first.column)
    acies_sheet_grid_merge (reader->grid, (AciesCellRange){ first, last });
}

static AciesStreamStep
start_in_sheet (Reader *reader, const AciesTag *tag)
{
  static const char *const groups[] = {
    "table-row-group",      "table-header-rows", "table-rows", "table-column-group",
    "table-header-columns", "table-columns",     NULL
  };

  if (reader->grid->failed_line != 0)
    return ACIES_STREAM_SKIP;
  if (acies_tag_is (tag, "table-cell"))
    {
      start_cell (reader, tag);
      return ACIES_STREAM_ENTER;
    }
  if (acies_tag_is (tag, "table-row"))
    {
      start_row (reader, tag);
      return ACIES_STREAM_ENTER;
    }
  if (acies_tag_is (tag, "covered-table-cell"))
    reader->place.column =
        advance (reader->place.column, get_count (tag, "number-columns-repeated"));
  else if (acies_tag_is (tag, "table-column"))
    read_columns (reader, tag);
  return g_strv_contains (groups, tag->name) ? ACIES_STREAM_ENTER : ACIES_STREAM_SKIP;
}

static AciesStreamStep
start_cb (gpointer data, const AciesTag *tag)
{
  Reader *reader = data;

  if (reader->cell_depth > 0)
    return acies_ods_cell_start (&reader->cell, tag);
  if (reader->grid != NULL)
    return start_in_sheet (reader, tag);
  if (tag->depth == 1)
    reader->in_styles = acies_tag_is (tag, "automatic-styles");
  if (tag->depth <= 1)
    return ACIES_STREAM_ENTER;
  if (reader->in_styles)
    return acies_ods_styles_read (reader->styles, tag);
  if (tag->depth == DEPTH_SHEET)
    return acies_tag_is (tag, "table") ? start_sheet (reader, tag) : ACIES_STREAM_SKIP;
  return acies_tag_is (tag, "spreadsheet") ? ACIES_STREAM_ENTER : ACIES_STREAM_SKIP;
}

static gboolean
end_cb (gpointer data, const AciesTag *tag)
{
  Reader *reader = data;

  if (reader->grid == NULL)
    return TRUE;
  if (reader->cell_depth > 0 && tag->depth > reader->cell_depth)
    acies_ods_cell_end (&reader->cell);
  else if (reader->cell_depth > 0)
    end_cell (reader);
  else if (tag->depth == DEPTH_SHEET)
    end_sheet (reader);
  else if (acies_tag_is (tag, "table-row"))
    end_row (reader);
  return TRUE;
}

static gboolean
text_cb (gpointer data, const char *text, gsize length)
{
  acies_ods_cell_append (&((Reader *) data)->cell, text, length);
  return TRUE;
}

static AciesStreamStep
manifest_cb (gpointer locked, const AciesTag *tag)
{
  *(gboolean *) locked |= acies_tag_is (tag, "encryption-data");
  return ACIES_STREAM_ENTER;
}

static gboolean
has_password (const AciesZip *zip)
{
  static const AciesStreamReader callbacks = { manifest_cb };
  gboolean locked = FALSE;

  acies_xml_stream (zip, "META-INF/manifest.xml", &callbacks, &locked, NULL);
  return locked;
}

gboolean
acies_ods_open (AciesWorkbook *workbook, GError **error)
{
  static const AciesStreamReader callbacks = { start_cb, end_cb, text_cb };

  if (has_password (workbook->zip))
    return acies_workbook_fail (
        workbook, _ ("This workbook has a password; save it with no password"), error);
  if (!acies_zip_has (workbook->zip, "content.xml"))
    return acies_workbook_fail (workbook, _ ("The file is damaged, or is not a workbook"), error);

  g_autoptr (AciesOdsStyles) styles = acies_ods_styles_new (workbook->zip);
  Reader reader = { workbook, styles, .shared_memory = SHARED_MEMORY };

  acies_ods_cell_init (&reader.cell, styles);
  gboolean read = acies_xml_stream (workbook->zip, "content.xml", &callbacks, &reader, error);
  acies_ods_cell_clear (&reader.cell);
  if (reader.error != NULL)
    g_propagate_error (error, reader.error);
  return read && reader.error == NULL;
}
