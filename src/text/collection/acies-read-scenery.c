#include <glib/gi18n.h>

#include "model/acies-geometry.h"
#include "rules/game/acies-language.h"
#include "text/collection/acies-read-owned.h"
#include "text/words/acies-span.h"

/* A length, or two with a sign between them. */
typedef struct
{
  double figures[2];
  double units[2]; /* In centimetres; zero where none is given. */
  guint n_figures;
  guint n_words;
} Size;

/* Returns: (transfer full): its words outside brackets, in the singular, each between spaces. */
static char *
dup_stems (const AciesGame *game, const char *text)
{
  g_autoptr (AciesLine) line = acies_line_new (game, text);
  GString *stems = g_string_new (" ");

  for (guint i = 0; i < line->span.n; i++)
    {
      const char *word = line->span.words[i].text;
      g_autofree char *stem = acies_vocabulary_stem (line->span.vocabulary, word);

      if (line->span.words[i].depth == 0)
        g_string_append_printf (stems, "%s ", stem);
    }
  return g_string_free (stems, FALSE);
}

/* Returns: how far into @stems the last mention of @name reaches; zero without one. */
static gsize
find_name (const AciesGame *game, const char *stems, const char *name)
{
  g_autofree char *wanted = dup_stems (game, name);
  const char *found = wanted[1] != '\0' ? g_strrstr (stems, wanted) : NULL;

  return found != NULL ? (gsize) (found - stems) + strlen (wanted) : 0;
}

const AciesEntry *
acies_read_terrain (const AciesGame *game, const char *text, gboolean anywhere)
{
  const GPtrArray *kinds = game->entries[ACIES_KIND_TERRAIN];
  g_autofree char *stems = dup_stems (game, text);
  const AciesEntry *best = NULL;
  gsize furthest = 0;

  /* The last word is the noun: a "village road" is a road. */
  for (guint i = 0; i < kinds->len; i++)
    {
      const AciesEntry *kind = kinds->pdata[i];
      gsize end = find_name (game, stems, kind->id);

      for (char *const *alias = acies_game_get_aliases (game, kind); *alias != NULL; alias++)
        end = MAX (end, find_name (game, stems, *alias));
      if (end > furthest)
        {
          best = kind;
          furthest = end;
        }
    }
  return anywhere || furthest == strlen (stems) ? best : NULL;
}

/* Returns: (transfer full): the words of @text, with a word for each mark of inches or sign for
 * times, and a point for each decimal comma. They are cut without the game, to which "CM 10" may be
 * a troop and its profile. */
static AciesLine *
cut_lengths (const AciesGame *game, const char *text)
{
  g_autoptr (GString) plain = g_string_new (NULL);
  gunichar before = '\0';

  for (const char *at = text; *at != '\0'; at = g_utf8_next_char (at))
    {
      gunichar c = g_utf8_get_char (at);
      gboolean doubled = g_str_has_prefix (at, "''");
      gboolean after_figure = g_unichar_isdigit (before);

      if ((doubled || c == '"' || c == 0x2033 || c == 0x201d)
          && (after_figure || (before == '(' && at[strspn (at, "\"'″”")] == ')')))
        {
          g_string_append_printf (plain, " %s ",
                                  acies_game_find (game, ACIES_KIND_TERM, "length-in")->plain_name);
          at += doubled;
        }
      else if (c == ',' && after_figure && g_ascii_isdigit (at[1]))
        g_string_append_c (plain, '.');
      else if (c == '*'
               || (c == 'x' && at > text && g_ascii_isalpha (at[-1]) && g_ascii_isdigit (at[1])))
        g_string_append (plain, " × ");
      else
        g_string_append_unichar (plain, c);
      before = c != ' ' ? c : before;
    }
  return acies_line_new (NULL, plain->str);
}

static gboolean
is_term (const AciesGame *game, AciesSpan span, guint at, const char *id)
{
  const AciesEntry *term = acies_game_find (game, ACIES_KIND_TERM, id);

  return at < span.n && term != NULL
         && (g_str_equal (term->plain_name, span.words[at].text)
             || acies_game_calls (game, term, span.words[at].text));
}

static double
get_unit (const AciesGame *game, AciesSpan span, guint at)
{
  if (is_term (game, span, at, "length-cm"))
    return 1;
  if (is_term (game, span, at, "length-mm"))
    return 0.1;
  return is_term (game, span, at, "length-in") ? 2.54 : 0;
}

double
acies_read_length_unit (const AciesGame *game, const char *text)
{
  g_autoptr (AciesLine) line = cut_lengths (game, text);
  double unit = 0;

  /* The last one counts, as in "Size in cm". */
  for (guint at = line->span.n; at > 0 && unit == 0; at--)
    unit = get_unit (game, line->span, at - 1);
  return unit;
}

static gboolean
is_figure (AciesSpan span, guint at)
{
  return at < span.n && !span.words[at].quoted && g_ascii_isdigit (span.words[at].text[0])
         && strchr (span.words[at].text, '/') == NULL;
}

static Size
scan_size (const AciesGame *game, AciesSpan span)
{
  Size size = { 0 };

  for (guint at = 0; size.n_figures < 2 && is_figure (span, at); at++)
    {
      size.figures[size.n_figures] = g_ascii_strtod (span.words[at].text, NULL);
      size.units[size.n_figures] = get_unit (game, span, at + 1);
      at += size.units[size.n_figures++] > 0 ? 2 : 1;
      size.n_words = at;
      if (!is_term (game, span, at, "length-by"))
        break;
    }
  return size;
}

char *
acies_text_split_size (const AciesGame *game, const char *text, char **rest)
{
  g_autoptr (AciesLine) line = cut_lengths (game, text);

  for (guint at = 0; at < line->span.n; at++)
    {
      Size size = scan_size (game, acies_span_skip (line->span, at));
      if (size.n_figures < 2 && size.units[0] == 0)
        continue;

      const char *start = line->span.words[at].start;
      const char *end = line->span.words[at + size.n_words - 1].end;
      *rest = g_strdup_printf ("%.*s %s", (int) (start - line->text), line->text, end);
      return g_strndup (start, (gsize) (end - start));
    }
  *rest = g_strdup (text);
  return NULL;
}

gboolean
acies_read_size (const AciesGame *game, const char *text, double unit, double *length,
                 double *width, GError **error)
{
  g_autoptr (AciesLine) line = cut_lengths (game, text);
  Size size = scan_size (game, line->span);

  if (size.n_figures == 0 || size.n_words < line->span.n || strchr (text, '-') != NULL)
    {
      g_set_error (error, ACIES_ERROR, ACIES_ERROR_INVALID,
                   _ ("“%s” is not a size, such as 24 x 16 cm or 9 x 6 in"), text);
      return FALSE;
    }

  double first_unit = size.units[0] > 0 ? size.units[0] : size.units[1] > 0 ? size.units[1] : unit;
  double first = acies_round (size.figures[0] * first_unit);
  double second = acies_round (size.figures[1] * (size.units[1] > 0 ? size.units[1] : first_unit));

  if (first_unit == 0)
    g_set_error (error, ACIES_ERROR, ACIES_ERROR_INVALID,
                 _ ("“%s” has no unit; add cm, mm or in, there or in the column’s heading"), text);
  else if (MAX (first, second) > ACIES_MAX_LENGTH)
    g_set_error (error, ACIES_ERROR, ACIES_ERROR_TOO_LARGE, _ ("“%s” is longer than %d cm"), text,
                 ACIES_MAX_LENGTH);
  *length = MAX (first, second);
  *width = MIN (first, second);
  return first_unit > 0 && *length <= ACIES_MAX_LENGTH;
}
