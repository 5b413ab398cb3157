#include "text/cells/acies-cells.h"

#include <csv.h>

#include "text/words/acies-tidy.h"

typedef struct
{
  GPtrArray *rows;
  AciesCellRow row;
  gboolean filled;
  gboolean open; /* The row has not ended with its line. */
} Reader;

static void
row_free (gpointer data)
{
  AciesCellRow *row = data;

  g_ptr_array_unref (row->cells);
  g_free (row);
}

/* Spreadsheets take a leading apostrophe to mean "text, exactly as it stands". */
static gboolean
needs_guard (const char *cell)
{
  cell += strspn (cell, "'");
  return *cell != '\0'
         && (strchr ("=+-@", *cell) != NULL || g_ascii_isspace (*cell)
             || g_ascii_isspace (cell[strlen (cell) - 1]));
}

static void
cell_cb (void *bytes, size_t length, void *data)
{
  Reader *reader = data;
  g_autofree char *raw = g_strndup (length > 0 ? bytes : "", length);
  char *cell = g_strdup (raw[0] == '\'' && needs_guard (raw + 1) ? raw + 1 : g_strstrip (raw));

  reader->filled |= *cell != '\0';
  if (strchr (cell, '\n') != NULL)
    {
      g_auto (GStrv) lines = g_strsplit (cell, "\n", -1);

      g_free (cell);
      cell = g_strjoinv (ACIES_CELL_BREAK, lines);
    }
  g_ptr_array_add (reader->row.cells, cell);
}

static void
row_cb (int end, void *data)
{
  Reader *reader = data;

  if (reader->filled)
    {
      g_ptr_array_add (reader->rows, g_memdup2 (&reader->row, sizeof reader->row));
      reader->row.cells = g_ptr_array_new_with_free_func (g_free);
    }
  g_ptr_array_set_size (reader->row.cells, 0);
  reader->filled = reader->open = FALSE;
}

static int
is_space (unsigned char c)
{
  return c == ' ';
}

static void
append_quoted (GString *text, const char *cell)
{
  gsize length = strlen (cell);
  gsize at = text->len;

  g_string_set_size (text, at + csv_write (NULL, 0, cell, length));
  csv_write (text->str + at, text->len - at, cell, length);
}

GPtrArray *
acies_cells_read (const char *text, char separator, guint *bad_line)
{
  Reader reader = { g_ptr_array_new_with_free_func (row_free),
                    { 0, g_ptr_array_new_with_free_func (g_free) } };
  struct csv_parser parser;

  csv_init (&parser, 0);
  csv_set_delim (&parser, (unsigned char) separator);
  csv_set_space_func (&parser, is_space);
  for (guint line = 1; *text != '\0'; line++)
    {
      gsize length = strcspn (text, "\n");

      /* A stray quote within a line is harmless, but one left open would swallow rows. */
      csv_set_opts (&parser, CSV_REPALL_NL | (reader.open ? CSV_STRICT : 0));
      if (!reader.open)
        reader.row.line = line;
      reader.open = TRUE;
      if (csv_parse (&parser, text, length, cell_cb, row_cb, &reader) != length)
        break;
      csv_parse (&parser, "\n", 1, cell_cb, row_cb, &reader);
      text += length + (text[length] == '\n');
    }
  *bad_line = reader.open ? reader.row.line : 0;
  csv_free (&parser);
  g_ptr_array_unref (reader.row.cells);
  return reader.rows;
}

const char *
acies_cell_row_get (const AciesCellRow *row, guint column)
{
  return row != NULL && column < row->cells->len ? row->cells->pdata[column] : "";
}

void
acies_cell_row_set (AciesCellRow *row, guint column, const char *text)
{
  g_return_if_fail (column < row->cells->len);

  g_autofree char *old = row->cells->pdata[column];
  row->cells->pdata[column] = g_strdup (text);
}

gboolean
acies_cell_is_idle (const char *cell)
{
  static const char *const idle[] = { "", "0", "FALSE", "#N/A", "#VALUE!", "#DIV/0!", NULL };

  return g_strv_contains (idle, cell);
}

guint
acies_cell_row_count_filled (const AciesCellRow *row)
{
  guint filled = 0;

  for (guint i = 0; i < row->cells->len; i++)
    filled += *acies_cell_row_get (row, i) != '\0';
  return filled;
}

gboolean
acies_cell_is_number (const char *cell)
{
  return g_ascii_isdigit (cell[0]) && cell[strspn (cell, "0123456789.,")] == '\0';
}

char *
acies_cell_dup_figure (const char *cell)
{
  char *figure = g_strdup (cell);

  if (g_str_has_suffix (figure, ".0") || g_str_has_suffix (figure, ",0"))
    figure[strlen (figure) - 2] = '\0';
  return figure;
}

guint
acies_cell_row_find_filled (const AciesCellRow *row, guint from)
{
  while (from < row->cells->len && *acies_cell_row_get (row, from) == '\0')
    from++;
  return from;
}

gboolean
acies_rows_equal (const AciesCellRow *a, const AciesCellRow *b)
{
  for (guint i = 0; i < MAX (a->cells->len, b->cells->len); i++)
    if (g_ascii_strcasecmp (acies_cell_row_get (a, i), acies_cell_row_get (b, i)) != 0)
      return FALSE;
  return TRUE;
}

char *
acies_cell_row_join (const AciesCellRow *row, const char *separator)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < row->cells->len; i++)
    if (*acies_cell_row_get (row, i) != '\0')
      g_string_append_printf (text, "%s%s", text->len > 0 ? separator : "",
                              acies_cell_row_get (row, i));
  return g_string_free (text, FALSE);
}

void
acies_cell_row_describe_cell (const AciesCellRow *header, const AciesCellRow *row, guint column,
                              GString *text)
{
  const char *heading = acies_cell_row_get (header, column);

  g_string_append_printf (text, "%s%s%s%s", text->len > 0 ? ", " : "", heading,
                          *heading != '\0' ? " " : "", acies_cell_row_get (row, column));
}

GPtrArray *
acies_cells_cut (const GPtrArray *rows, guint first, guint end, guint left, guint right)
{
  GPtrArray *block = g_ptr_array_new_with_free_func (row_free);

  for (guint i = first; i < end; i++)
    {
      const AciesCellRow *whole = rows->pdata[i];
      AciesCellRow row = { whole->line, g_ptr_array_new_with_free_func (g_free) };

      for (guint k = left; k < MIN (right, whole->cells->len); k++)
        g_ptr_array_add (row.cells, g_strdup (whole->cells->pdata[k]));
      if (acies_cell_row_count_filled (&row) > 0)
        g_ptr_array_add (block, g_memdup2 (&row, sizeof row));
      else
        g_ptr_array_unref (row.cells);
    }
  return block;
}

void
acies_cells_write_row (GString *text, char separator, const char *const *cells, guint n_cells)
{
  for (guint i = 0; i < n_cells; i++)
    {
      const char *given = cells[i] != NULL ? cells[i] : "";
      gboolean is_number = given[0] == '-' && given[1] != '\0'
                           && given[1 + strspn (given + 1, "0123456789")] == '\0';
      g_autofree char *cell =
          g_strconcat (needs_guard (given) && !is_number ? "'" : "", given, NULL);

      if (strpbrk (cell, "\",;\t\r\n") == NULL && !g_str_has_suffix (cell, " "))
        g_string_append (text, cell);
      else
        append_quoted (text, cell);
      g_string_append_c (text, i + 1 < n_cells ? separator : '\n');
    }
}

void
acies_cells_copy_row (GString *text, const char *const *cells, guint n_cells)
{
  for (guint i = 0; i < n_cells; i++)
    {
      g_autoptr (GString) cell = g_string_new (cells[i]);

      g_string_replace (cell, "\r\n", " ", 0);
      g_strdelimit (cell->str, "\r\n", ' ');
      if (strpbrk (cell->str, "\"\t") == NULL && !g_str_has_suffix (cell->str, " "))
        g_string_append (text, cell->str);
      else
        append_quoted (text, cell->str);
      g_string_append_c (text, i + 1 < n_cells ? '\t' : '\n');
    }
}

char *
acies_cell_keep (const char *cell)
{
  g_autofree char *stripped = g_strstrip (g_strdup (cell));
  gboolean changes = !g_str_equal (stripped, cell) || (*cell == '\'' && needs_guard (cell));

  return g_strconcat (changes ? "'" : "", cell, NULL);
}
