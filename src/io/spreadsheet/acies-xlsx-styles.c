#include "io/spreadsheet/acies-xlsx-private.h"

/* Finds which styles of an .xlsx workbook show dates, and which strike text out. */

/* Excel allows 65,490 styles, and fewer fonts and formats. */
#define MOST_STYLES 1000000

typedef struct
{
  GByteArray *styles;
  GByteArray *struck; /* For each font. */
  GHashTable *dates;  /* The numbers of the formats that show one. */
} Styles;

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

static void
add_style (Styles *styles, const AciesTag *tag)
{
  guint format = acies_tag_get_number (tag, "numFmtId", 0);
  guint font = acies_tag_get_number (tag, "fontId", 0);
  guint8 style = 0;

  if (g_hash_table_contains (styles->dates, GUINT_TO_POINTER (format)))
    style |= ACIES_XLSX_DATE;
  if (font < styles->struck->len && styles->struck->data[font])
    style |= ACIES_XLSX_STRUCK;
  g_byte_array_append (styles->styles, &style, 1);
}

static AciesStreamStep
start_cb (gpointer data, const AciesTag *tag)
{
  Styles *styles = data;

  if (styles->styles->len + styles->struck->len + g_hash_table_size (styles->dates) > MOST_STYLES)
    return ACIES_STREAM_STOP;
  if (tag->depth == 1 && !acies_tag_is (tag, "numFmts") && !acies_tag_is (tag, "fonts")
      && !acies_tag_is (tag, "cellXfs"))
    return ACIES_STREAM_SKIP;
  if (acies_tag_is (tag, "numFmt") && shows_date (acies_tag_get (tag, "formatCode", "")))
    g_hash_table_add (styles->dates, GUINT_TO_POINTER (acies_tag_get_number (tag, "numFmtId", 0)));
  else if (acies_tag_is (tag, "font"))
    g_byte_array_append (styles->struck, &(guint8){ FALSE }, 1);
  else if (acies_tag_is (tag, "strike") && styles->struck->len > 0)
    styles->struck->data[styles->struck->len - 1] = (guint8) acies_tag_get_flag (tag, "val", TRUE);
  else if (acies_tag_is (tag, "xf"))
    add_style (styles, tag);
  return ACIES_STREAM_ENTER;
}

void
acies_xlsx_read_styles (AciesWorkbook *workbook, const char *part)
{
  static const guint built_in_dates[] = { 14, 15, 16, 17, 22 };
  static const AciesStreamReader reader = { start_cb };
  g_autoptr (GByteArray) struck = g_byte_array_new ();
  g_autoptr (GHashTable) dates = g_hash_table_new (NULL, NULL);
  Styles styles = { workbook->xlsx->styles, struck, dates };

  for (gsize i = 0; i < G_N_ELEMENTS (built_in_dates); i++)
    g_hash_table_add (dates, GUINT_TO_POINTER (built_in_dates[i]));
  acies_xml_stream (workbook->zip, part, &reader, &styles, NULL);
}
