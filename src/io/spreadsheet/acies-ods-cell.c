#include "io/spreadsheet/acies-ods-cell.h"

/* A longer row of spaces means no more. */
#define MOST_SPACES 64

void
acies_ods_cell_init (AciesOdsCell *cell, AciesOdsStyles *styles)
{
  *cell = (AciesOdsCell){ styles, g_string_new (NULL), g_string_new (NULL), g_string_new (NULL),
                          g_byte_array_new () };
}

void
acies_ods_cell_clear (AciesOdsCell *cell)
{
  g_string_free (cell->value, TRUE);
  g_string_free (cell->formula, TRUE);
  g_string_free (cell->paragraphs, TRUE);
  g_byte_array_unref (cell->fonts);
}

static gboolean
take_value (AciesOdsCell *cell, const AciesTag *tag, const char *attribute)
{
  const char *value = acies_tag_get (tag, attribute, NULL);

  cell->has_value = value != NULL;
  g_string_assign (cell->value, value != NULL ? value : "");
  return cell->has_value;
}

static void
read_value (AciesOdsCell *cell, const AciesTag *tag)
{
  gboolean is_string = g_str_equal (acies_tag_get (tag, "value-type", ""), "string");

  cell->is_text = FALSE;
  if (!is_string && take_value (cell, tag, "boolean-value"))
    g_string_assign (cell->value,
                     acies_tag_get_flag (tag, "boolean-value", FALSE) ? "TRUE" : "FALSE");
  else if (!is_string && take_value (cell, tag, "date-value"))
    acies_cell_text_drop_time (cell->value);
  else if (!is_string && take_value (cell, tag, "value"))
    acies_cell_text_round (cell->value);
  else
    {
      take_value (cell, tag, "string-value");
      cell->is_text = TRUE;
    }
}

void
acies_ods_cell_begin (AciesOdsCell *cell, const AciesTag *tag)
{
  /* A formula begins with the name of its language, as in "of:=2+2". */
  const char *formula = acies_tag_get (tag, "formula", "");
  const char *sign = strchr (formula, '=');

  g_string_assign (cell->formula, sign != NULL ? sign : "");
  g_string_truncate (cell->paragraphs, 0);
  cell->has_paragraph = FALSE;
  read_value (cell, tag);
}

static AciesRunMark
get_font (const AciesOdsCell *cell)
{
  return cell->fonts->len > 0 ? cell->fonts->data[cell->fonts->len - 1] : ACIES_RUN_AS_CELL;
}

static void
append_c (AciesOdsCell *cell, char c, guint count)
{
  for (guint i = 0; i < count && cell->paragraphs->len <= ACIES_MAX_FILE_BYTES; i++)
    g_string_append_c (cell->paragraphs, c);
}

static AciesStreamStep
start_run (AciesOdsCell *cell, const AciesTag *tag, const char *family)
{
  AciesRunMark font = acies_ods_styles_get_font (
      cell->styles, family, acies_tag_get (tag, "style-name", NULL), get_font (cell));

  append_c (cell, (char) font, font != get_font (cell));
  g_byte_array_append (cell->fonts, &(guint8){ (guint8) font }, 1);
  return ACIES_STREAM_ENTER;
}

AciesStreamStep
acies_ods_cell_start (AciesOdsCell *cell, const AciesTag *tag)
{
  if (cell->fonts->len == 0)
    {
      if (!acies_tag_is (tag, "p") && !acies_tag_is (tag, "h"))
        return ACIES_STREAM_SKIP;
      append_c (cell, '\n', cell->has_paragraph ? 1 : 0);
      cell->has_paragraph = cell->after_space = TRUE;
      return start_run (cell, tag, "paragraph");
    }
  if (acies_tag_is (tag, "s"))
    append_c (cell, ' ', MIN (acies_tag_get_number (tag, "c", 1), MOST_SPACES));
  else if (acies_tag_is (tag, "tab"))
    append_c (cell, '\t', 1);
  else if (acies_tag_is (tag, "line-break"))
    append_c (cell, '\n', 1);
  else if (!acies_tag_is (tag, "annotation") && !acies_tag_is (tag, "note")
           && !acies_tag_is (tag, "frame") && !acies_tag_is (tag, "ruby-text"))
    return start_run (cell, tag, "text");
  cell->after_space = FALSE;
  return ACIES_STREAM_SKIP;
}

void
acies_ods_cell_end (AciesOdsCell *cell)
{
  AciesRunMark ended = get_font (cell);

  g_byte_array_set_size (cell->fonts, cell->fonts->len - 1);
  append_c (cell, (char) get_font (cell), ended != get_font (cell));
}

void
acies_ods_cell_append (AciesOdsCell *cell, const char *text, gsize length)
{
  for (gsize i = 0; cell->fonts->len > 0 && i < length; i++)
    {
      gboolean is_space = g_ascii_isspace (text[i]);

      append_c (cell, (char) (is_space ? ' ' : text[i]), !is_space || !cell->after_space);
      cell->after_space = is_space;
    }
}

const char *
acies_ods_cell_get_runs (const AciesOdsCell *cell)
{
  const char *shown = cell->paragraphs->str;

  if (cell->paragraphs->len > ACIES_MAX_FILE_BYTES)
    return NULL;
  if (!cell->has_paragraph)
    return cell->has_value ? cell->value->str : cell->formula->str;

  /* A formula that failed may have the value 0 beside its error. */
  gboolean failed = cell->formula->len > 0 && (*shown == '#' || g_str_has_prefix (shown, "Err:"));
  return cell->is_text || failed ? shown : cell->value->str;
}
