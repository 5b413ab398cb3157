#include "text/words/acies-tidy.h"

/* The length of the "csv" in a line of "```csv". */
static gsize
measure_language (const char *text)
{
  gsize length = strspn (text, "abcdefghijklmnopqrstuvwxyz");

  return text[length] == '\n' || text[length] == '\r' ? length : 0;
}

/* Rewrites each passage between the tags @opener and @closer, in any case, with "~~" on each line.
 */
static void
mark_struck (GString *text, const char *opener, const char *closer)
{
  g_autofree char *lower = g_ascii_strdown (text->str, -1);
  g_autofree char *old = strstr (lower, closer) != NULL ? g_strdup (text->str) : NULL;
  const char *done = lower;

  if (old == NULL)
    return;
  g_string_truncate (text, 0);
  for (const char *from, *to;
       (from = strstr (done, opener)) != NULL && (to = strstr (from, closer)) != NULL;
       done = to + strlen (closer))
    {
      g_string_append_len (text, old + (done - lower), from - done);
      g_string_append (text, "~~");
      for (const char *p = from + strlen (opener); p < to; p++)
        if (*p == '\n')
          g_string_append (text, "~~\n~~");
        else
          g_string_append_c (text, old[p - lower]);
      g_string_append (text, "~~");
    }
  g_string_append (text, old + (done - lower));
}

char *
acies_text_tidy (const char *text)
{
  static const char *const strikes[][2] = {
    { "[s]", "[/s]" },           { "[strike]", "[/strike]" }, { "<s>", "</s>" },
    { "<strike>", "</strike>" }, { "<del>", "</del>" },       { "[del]", "[/del]" },
  };
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  GString *plain = g_string_sized_new (strlen (valid));

  for (const char *p = valid; *p != '\0'; p = g_utf8_next_char (p))
    {
      gunichar c = g_utf8_get_char (p);

      /* The fence of a block of code, as forums and chats set off a list. */
      if (c == '`' && g_str_has_prefix (p, "```")
          && (plain->len == 0 || plain->str[plain->len - 1] == '\n'))
        {
          p += 2 + measure_language (p + 3);
          continue;
        }
      if (c == 0xfeff || c == 0x200b || c == 0xad || c == 0xfe0f || (c == '\r' && p[1] == '\n'))
        continue;
      if (c == '\r' || c == '\n' || c == 0x2029)
        c = '\n';
      else if (c != '\t' && c != 0x2028
               && (g_unichar_iscntrl (c) || g_unichar_isspace (c) || (c | 1) == 0xffff))
        c = ' ';
      else if (c >= 0x80 && g_unichar_isdigit (c))
        c = '0' + (gunichar) g_unichar_digit_value (c);
      g_string_append_unichar (plain, c);
    }

  /* Excel's note of the separator. */
  if (g_ascii_strncasecmp (plain->str, "sep=", 4) == 0)
    g_string_erase (plain, 0, (gssize) strcspn (plain->str, "\n"));
  for (gsize i = 0; i < G_N_ELEMENTS (strikes); i++)
    if (strstr (plain->str, *strikes[i][1] == '[' ? "[/" : "</") != NULL)
      mark_struck (plain, strikes[i][0], strikes[i][1]);
  return g_string_free (plain, FALSE);
}
