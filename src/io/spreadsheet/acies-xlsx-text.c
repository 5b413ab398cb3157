#include "io/spreadsheet/acies-cell-text.h"
#include "io/spreadsheet/acies-xlsx-private.h"

/* Reads the strings of an .xlsx workbook, in its cells and in the table that they share. */

#define ESCAPE_LENGTH (sizeof "_x000D_" - 1)

typedef struct
{
  AciesXlsx *xlsx;
  AciesXlsxText text;
  gsize memory;
} Strings;

/* The character that an escape at the start of @text stands for, or -1. */
static int
read_escape (const char *text)
{
  if (text[0] != '_' || text[1] != 'x' || !g_ascii_isxdigit (text[2]) || !g_ascii_isxdigit (text[3])
      || !g_ascii_isxdigit (text[4]) || !g_ascii_isxdigit (text[5]) || text[6] != '_')
    return -1;
  return (int) g_ascii_strtoll (text + 2, NULL, 16);
}

void
acies_xlsx_unescape (GString *text)
{
  char *to = strchr (text->str, '_');

  if (to == NULL)
    return;
  for (const char *from = to; *from != '\0';)
    {
      int c = read_escape (from);

      if (c < 0)
        *to++ = *from;
      else if (c > ACIES_RUN_STRUCK && g_unichar_validate ((gunichar) c))
        to += g_unichar_to_utf8 ((gunichar) c, to);
      from += c < 0 ? 1 : ESCAPE_LENGTH;
    }
  g_string_truncate (text, (gsize) (to - text->str));
}

/* A run that has properties takes nothing from the cell's font. <rPh> is a guide to pronunciation.
 */
AciesStreamStep
acies_xlsx_text_start (AciesXlsxText *text, const AciesTag *tag)
{
  if (text->runs->len > ACIES_MAX_FILE_BYTES)
    return ACIES_STREAM_SKIP;
  if (acies_tag_is (tag, "t"))
    text->open = TRUE;
  else if (acies_tag_is (tag, "r"))
    g_string_append_c (text->runs, ACIES_RUN_AS_CELL);
  else if (acies_tag_is (tag, "rPr"))
    g_string_append_c (text->runs, ACIES_RUN_PLAIN);
  else if (acies_tag_is (tag, "strike") && acies_tag_get_flag (tag, "val", TRUE))
    g_string_append_c (text->runs, ACIES_RUN_STRUCK);
  else
    return ACIES_STREAM_SKIP;
  return ACIES_STREAM_ENTER;
}

gboolean
acies_xlsx_text_append (AciesXlsxText *text, const char *more, gsize length)
{
  if (text->open)
    g_string_append_len (text->runs, more, (gssize) length);
  return text->runs->len <= ACIES_MAX_FILE_BYTES;
}

static AciesStreamStep
start_cb (gpointer data, const AciesTag *tag)
{
  Strings *strings = data;

  if (tag->depth > 1)
    return acies_xlsx_text_start (&strings->text, tag);
  return tag->depth == 0 || acies_tag_is (tag, "si") ? ACIES_STREAM_ENTER : ACIES_STREAM_SKIP;
}

static gboolean
end_cb (gpointer data, const AciesTag *tag)
{
  Strings *strings = data;
  GString *runs = strings->text.runs;

  strings->text.open = FALSE;
  if (tag->depth != 1)
    return TRUE;
  strings->memory += runs->len + sizeof (gpointer);
  strings->xlsx->strings_cut =
      strings->memory > ACIES_SHEET_MEMORY || runs->len > ACIES_MAX_FILE_BYTES;
  if (strings->xlsx->strings_cut)
    return FALSE;
  acies_xlsx_unescape (runs);
  g_ptr_array_add (strings->xlsx->strings,
                   g_string_chunk_insert (strings->xlsx->texts,
                                          acies_cell_text_is_blank (runs->str) ? "" : runs->str));
  g_string_truncate (runs, 0);
  return TRUE;
}

static gboolean
text_cb (gpointer data, const char *text, gsize length)
{
  Strings *strings = data;

  strings->xlsx->strings_cut = !acies_xlsx_text_append (&strings->text, text, length);
  return !strings->xlsx->strings_cut;
}

gboolean
acies_xlsx_read_strings (AciesWorkbook *workbook, const char *part, GError **error)
{
  static const AciesStreamReader reader = { start_cb, end_cb, text_cb };
  g_autoptr (GString) runs = g_string_new (NULL);
  Strings strings = { workbook->xlsx, { runs } };

  return acies_xml_stream (workbook->zip, part, &reader, &strings, error);
}
