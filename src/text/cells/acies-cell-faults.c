#include "text/cells/acies-cell-faults.h"

#include <glib/gi18n.h>

static guint
fetch_number (const GMatchInfo *match, const char *group)
{
  g_autofree char *text = g_match_info_fetch_named (match, group);

  return text != NULL ? (guint) g_ascii_strtoull (text, NULL, 10) : 0;
}

gboolean
acies_text_is_date (const char *text, guint *day, guint *month)
{
  static GRegex *date;
  g_autoptr (GMatchInfo) match = NULL;

  if (g_once_init_enter (&date))
    g_once_init_leave (&date, g_regex_new ("^(?:\\d{4}-(?<m>\\d\\d)-(?<d>\\d\\d)"
                                           "|(?<d>\\d\\d?)[-/.](?<m>\\d\\d?)[-/.]\\d{4}"
                                           "|\\d\\d?[-/]\\p{L}\\p{Ll}{2,4}\\.?(?:[-/]\\d{2,4})?"
                                           "|\\p{L}\\p{Ll}{2,4}\\.?-\\d\\d)$",
                                           G_REGEX_DUPNAMES, 0, NULL));
  if (!g_regex_match (date, text, 0, &match))
    return FALSE;
  *day = fetch_number (match, "d");
  *month = fetch_number (match, "m");
  return TRUE;
}

char *
acies_cell_dup_fault (const char *cell)
{
  guint day;
  guint month;

  if (acies_text_is_date (cell, &day, &month))
    return g_strdup_printf (
        _ ("The spreadsheet has turned a figure such as 10/6 into the date “%s”; format the column as text, and type it again."),
        cell);
  if (*cell == '=')
    return g_strdup_printf (
        _ ("The formula “%s” was never calculated; open the file in a spreadsheet, and save it again."),
        cell);
  if (*cell == '#' && g_ascii_isupper (cell[1]))
    return g_strdup_printf (_ ("A formula gives the error “%s”."), cell);
  return NULL;
}
