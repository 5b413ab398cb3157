#include "text/words/acies-profile-scan.h"

#include "rules/army/acies-ratings.h"
#include "rules/game/acies-language.h"

#define LONGEST_PROFILE 120
#define GAP "[\\s/|,;]+"
#define END "(?![\\pL\\d/])"

struct _AciesProfileScan
{
  const AciesGame *game;
  GPtrArray *fields;
  GPtrArray *patterns; /* GRegex, with a group "fN" for each field that it reads. */
  guint n_shorthand;   /* The first is for the shorthand, where the game has one. */
};

static void
append_value (GString *pattern, const GPtrArray *fields, guint index)
{
  const AciesEntry *field = fields->pdata[index];
  const char *values = acies_entry_text (field, "pattern");

  g_string_append_printf (pattern, "(?<f%u>%s%s)", index, values != NULL ? values : "\\d+",
                          acies_entry_text (field, "suffix") != NULL ? "|\\d{1,2}" : "");
}

static gboolean
has_id (gconstpointer field, gconstpointer id)
{
  return g_str_equal (((const AciesEntry *) field)->id, id);
}

/* A rear rank's cost follows the front's, in brackets. */
static void
append_rear (GString *pattern, const GPtrArray *fields, const char *quantity)
{
  guint rear = 0;

  if (!g_ptr_array_find_with_equal_func ((GPtrArray *) fields, ACIES_RATING_REAR_COST, has_id,
                                         &rear))
    return;
  g_string_append (pattern, "(?:\\s*\\(");
  append_value (pattern, fields, rear);
  g_string_append_printf (pattern, "\\))%s", quantity);
}

/* Takes @pattern. One that a game's author has got wrong reads nothing. */
static void
add_pattern (AciesProfileScan *scan, GString *pattern)
{
  g_autofree char *text = g_string_free (g_string_append (pattern, END), FALSE);
  GRegex *regex = g_regex_new (text, G_REGEX_CASELESS | G_REGEX_ANCHORED, 0, NULL);

  if (regex != NULL)
    g_ptr_array_add (scan->patterns, regex);
}

static void
add_labelled (AciesProfileScan *scan, guint index)
{
  const AciesEntry *field = scan->fields->pdata[index];
  g_autofree char *name = g_regex_escape_string (field->plain_name, -1);
  char *const *aliases = acies_game_get_aliases (scan->game, field);
  GString *pattern = g_string_new (NULL);

  g_string_printf (pattern, "(?:%s", name);
  for (gsize i = 0; aliases[i] != NULL; i++)
    {
      g_autofree char *alias = g_regex_escape_string (aliases[i], -1);

      g_string_append_printf (pattern, "|%s", alias);
    }
  /* Only a figure may follow its name without a break. */
  g_string_append (pattern, ")(?:\\s*[:=]\\s*|\\s+|(?=\\d))");
  append_value (pattern, scan->fields, index);
  if (g_str_equal (field->id, ACIES_RATING_COST))
    append_rear (pattern, scan->fields, "?");
  add_pattern (scan, pattern);
}

static void
add_shorthand (AciesProfileScan *scan, const char *order)
{
  g_auto (GStrv) ids = g_strsplit (order, " ", -1);
  GString *pattern = g_string_new (NULL);
  guint index = 0;

  for (gsize i = 0; ids[i] != NULL; i++)
    if (g_ptr_array_find_with_equal_func (scan->fields, ids[i], has_id, &index))
      {
        g_string_append (pattern, i > 0 ? "(?:" GAP : "(?:");
        append_value (pattern, scan->fields, index);
        if (g_str_equal (ids[i], ACIES_RATING_COST))
          append_rear (pattern, scan->fields, "");
        g_string_append (pattern,
                         acies_entry_flag (scan->fields->pdata[index], "optional") ? ")?" : ")");
      }
  add_pattern (scan, pattern);
}

/* Words that stand for a value, as "Large Unit" does for two ranks. */
static void
add_words (AciesProfileScan *scan, guint index)
{
  const AciesFigure *words = acies_entry_figure (scan->fields->pdata[index], "words");

  if (words == NULL)
    return;

  GString *pattern = g_string_new (NULL);
  g_string_printf (pattern, "(?<w%u>%s", index, words->text);
  for (char *const *more = acies_game_get_words (scan->game, words->key); more && *more; more++)
    g_string_append_printf (pattern, "|%s", *more);
  add_pattern (scan, g_string_append_c (pattern, ')'));
}

AciesProfileScan *
acies_profile_scan_new (const AciesGame *game)
{
  g_autoptr (GPtrArray) fields = acies_game_list_ratings (game, "unit");
  const char *order = acies_entry_text (game->edition, "shorthand");

  if (fields->len == 0)
    return NULL;

  AciesProfileScan *scan = g_new (AciesProfileScan, 1);
  scan->game = game;
  scan->fields = g_steal_pointer (&fields);
  scan->patterns = g_ptr_array_new_with_free_func ((GDestroyNotify) g_regex_unref);
  if (order != NULL)
    add_shorthand (scan, order);
  scan->n_shorthand = scan->patterns->len;
  for (guint i = 0; i < scan->fields->len; i++)
    {
      add_labelled (scan, i);
      add_words (scan, i);
    }
  return scan;
}

void
acies_profile_scan_free (AciesProfileScan *scan)
{
  g_ptr_array_unref (scan->fields);
  g_ptr_array_unref (scan->patterns);
  g_free (scan);
}

static void
take_groups (const AciesProfileScan *scan, const GMatchInfo *match, GStrv *ratings)
{
  for (guint i = 0; i < scan->fields->len; i++)
    {
      const AciesEntry *field = scan->fields->pdata[i];
      g_autofree char *group = g_strdup_printf ("f%u", i);
      g_autofree char *text = g_match_info_fetch_named (match, group);
      g_autofree char *value =
          text != NULL && *text != '\0' ? acies_rating_parse (field, text) : NULL;

      group[0] = 'w';

      g_autofree char *words = g_match_info_fetch_named (match, group);
      if (value != NULL)
        acies_ratings_set (ratings, field->id, value);
      else if (words != NULL && acies_ratings_get (*ratings, field->id) == NULL)
        acies_ratings_set (ratings, field->id, acies_entry_text (field, "words-mean"));
    }
}

/* A profile is short, and a regular expression checks the whole of the text that it is given. */
static gsize
read_patterns (const AciesProfileScan *scan, guint n, const char *text, GStrv *ratings)
{
  const char *end = text + strnlen (text, LONGEST_PROFILE);

  while ((*end & 0xc0) == 0x80)
    end--;
  for (guint i = 0; i < n; i++)
    {
      g_autoptr (GMatchInfo) match = NULL;
      int length = 0;

      if (!g_regex_match_full (scan->patterns->pdata[i], text, end - text, 0, 0, &match, NULL))
        continue;
      take_groups (scan, match, ratings);
      g_match_info_fetch_pos (match, 0, NULL, &length);
      return (gsize) length;
    }
  return 0;
}

gsize
acies_profile_scan_read (const AciesProfileScan *scan, const char *text, GStrv *ratings)
{
  return read_patterns (scan, scan->patterns->len, text, ratings);
}

gsize
acies_profile_scan_read_shorthand (const AciesProfileScan *scan, const char *text, GStrv *ratings)
{
  return read_patterns (scan, scan->n_shorthand, text, ratings);
}

const AciesEntry *
acies_game_find_rating (const AciesGame *game, const char *owner, const char *text)
{
  g_autoptr (GPtrArray) fields = acies_game_list_ratings (game, owner);

  for (guint i = 0; i < fields->len; i++)
    if (acies_game_calls (game, fields->pdata[i], text))
      return fields->pdata[i];
  return NULL;
}
