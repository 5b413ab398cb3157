#include "io/spreadsheet/acies-cell-text.h"

#include "io/xml/acies-xml.h"

#define MARKS "\1\2\3"
#define LINE_BREAK "\u2028"
#define STRIKE "~~"
/* Spreadsheets show this many, which hides the errors of rounding in sums. */
#define MOST_DIGITS 15

gboolean
acies_cell_text_is_blank (const char *runs)
{
  return runs[strspn (runs, MARKS " \t\r\n")] == '\0';
}

/* Appends @runs up to the end of its line, and returns where that is. Spaces at the edges of struck
 * text stay outside its marks. @font is carried from line to line. */
static const char *
append_line (GString *text, const char *runs, gboolean cell_struck, AciesRunMark *font)
{
  gsize struck_end = 0; /* After the last struck letter, while the closing mark is owed. */

  for (; *runs != '\0' && *runs != '\r' && *runs != '\n'; runs++)
    {
      if ((guchar) *runs <= ACIES_RUN_STRUCK)
        {
          *font = (AciesRunMark) *runs;
          continue;
        }

      gboolean is_space = *runs == ' ' || *runs == '\t';
      gboolean struck = *font == ACIES_RUN_AS_CELL ? cell_struck : *font == ACIES_RUN_STRUCK;
      if (!is_space && struck != (struck_end > 0))
        g_string_insert (text, struck ? -1 : (gssize) struck_end, STRIKE);
      g_string_append_c (text, *runs);
      if (!is_space)
        struck_end = struck ? text->len : 0;
    }
  if (struck_end > 0)
    g_string_insert (text, (gssize) struck_end, STRIKE);
  return runs;
}

void
acies_cell_text_finish (GString *text, const char *runs, gboolean struck)
{
  AciesRunMark font = ACIES_RUN_AS_CELL;
  gsize kept = 0; /* Up to the end of the last line that is not blank. */

  if (!struck && strpbrk (runs, MARKS "\r\n") == NULL)
    {
      g_string_assign (text, runs);
      return;
    }
  g_string_truncate (text, 0);
  while (*runs != '\0')
    {
      gsize start = text->len;

      runs = append_line (text, runs, struck, &font);
      if (!acies_cell_text_is_blank (text->str + start))
        kept = text->len;
      if (kept > 0)
        g_string_append (text, LINE_BREAK);
      else
        g_string_truncate (text, 0);
      runs += runs[0] == '\r' && runs[1] == '\n' ? 2 : runs[0] != '\0';
    }
  g_string_truncate (text, kept);
}

void
acies_cell_text_round (GString *text)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];
  double number = 0;

  /* Most numbers are small and whole, and need nothing. */
  if (text->len <= MOST_DIGITS && strspn (text->str, "0123456789") == text->len
      && (text->str[0] != '0' || text->len == 1))
    return;
  g_string_truncate (text, strlen (g_strstrip (text->str)));
  if (acies_number_parse (text->str, -G_MAXDOUBLE, G_MAXDOUBLE, &number))
    g_string_assign (text, g_ascii_formatd (digits, sizeof digits,
                                            "%." G_STRINGIFY (MOST_DIGITS) "g", number + 0.0));
}

void
acies_cell_text_drop_time (GString *text)
{
  if (g_ascii_isdigit (text->str[0]))
    g_string_truncate (text, strcspn (text->str, "T"));
}
