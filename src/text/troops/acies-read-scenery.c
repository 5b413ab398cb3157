#include <glib/gi18n.h>

#include "model/acies-geometry.h"
#include "rules/acies-language.h"
#include "text/troops/acies-read-owned.h"
#include "text/words/acies-span.h"

#define FIGURE "(\\d+(?:[.,]\\d+)?)\\s*"
#define UNIT "((?:cms?|mm|centimet(?:re|er)s?|in|ins|inch|inches)(?![a-wyz])\\.?|[\"″”]|'')"
#define BY "\\s*(?:x|×|\\*|by)\\s*"

/* Returns: (transfer full): its words outside brackets, in the singular, each between spaces. */
static char *
dup_stems (const AciesGame *game, const char *text)
{
  g_autoptr (AciesLine) line = acies_line_new (game, text);
  GString *stems = g_string_new (" ");

  for (guint i = 0; i < line->span.n; i++)
    {
      const char *word = line->span.words[i].text;
      g_autofree char *stem = g_str_has_suffix (word, "shes")
                                  ? g_strndup (word, strlen (word) - 2)
                                  : acies_vocabulary_stem (line->span.vocabulary, word);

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

double
acies_read_length_unit (const char *text)
{
  if (g_regex_match_simple ("\\b(cms?|centimet)", text, G_REGEX_CASELESS, 0))
    return 1;
  if (g_regex_match_simple ("\\bmm\\b", text, G_REGEX_CASELESS, 0))
    return 0.1;
  return g_regex_match_simple ("\\binch|\\bins?\\W*$|[\"″”]|''", text, G_REGEX_CASELESS, 0) ? 2.54
                                                                                            : 0;
}

char *
acies_text_split_size (const char *text, char **rest)
{
  g_autoptr (GRegex) regex =
      g_regex_new (FIGURE UNIT "?" BY FIGURE UNIT "?|" FIGURE UNIT, G_REGEX_CASELESS, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  *rest = g_regex_replace_literal (regex, text, -1, 0, " ", 0, NULL);
  return g_regex_match (regex, text, 0, &match) ? g_match_info_fetch (match, 0) : NULL;
}

static double
fetch_figure (const GMatchInfo *match, int group)
{
  g_autofree char *text = g_match_info_fetch (match, group);

  return text != NULL ? g_ascii_strtod (g_strdelimit (text, ",", '.'), NULL) : 0;
}

static double
fetch_unit (const GMatchInfo *match, int group, double fallback)
{
  g_autofree char *text = g_match_info_fetch (match, group);

  return text != NULL && *text != '\0' ? acies_read_length_unit (text) : fallback;
}

gboolean
acies_read_size (const char *text, double unit, double *length, double *width, GError **error)
{
  g_autoptr (GRegex) regex =
      g_regex_new ("^\\s*" FIGURE UNIT "?(?:" BY FIGURE UNIT "?)?\\s*$", G_REGEX_CASELESS, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  if (!g_regex_match (regex, text, 0, &match))
    {
      g_set_error (error, ACIES_ERROR, ACIES_ERROR_INVALID,
                   _ ("“%s” is not a size, such as 24 x 16 cm or 9 x 6 in"), text);
      return FALSE;
    }

  double first_unit = fetch_unit (match, 2, fetch_unit (match, 4, unit));
  double first = acies_round (fetch_figure (match, 1) * first_unit);
  double second = acies_round (fetch_figure (match, 3) * fetch_unit (match, 4, first_unit));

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
