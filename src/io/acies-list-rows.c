#include "io/acies-list-rows.h"

#include <glib/gi18n.h>

#include "rules/acies-prices.h"
#include "rules/acies-ratings.h"
#include "text/troops/acies-read-general.h"
#include "text/words/acies-guess-language.h"
#include "text/words/acies-tidy.h"

#define MAX_ROW_BYTES 500
#define MAX_FIGURES 3

/* Cells end at a tab, a bar, a colon, a semicolon or a run of spaces. */
#define CELL_BREAK "\\s*(?:[\\t|:;]|  )[\\s|:;]*"
#define LAST_FIGURE                                                                                \
  "(?:^|[\\s|:;,(]+)(?:(\\d{1,4}\\s?[-–—]\\s?\\d{1,4}|\\d{1,4}\\+)|(?:max\\.?|up to|at most)\\s*(\\d{1,4})|([-+−–]?\\d{1,3})(?:\\s*(?:pts?|points))?)[\\s|;,)]*$"

/* What is left of one row, and what has been taken from it. */
typedef struct
{
  GString *words;
  gboolean starred;
  gboolean alternative;
  AciesRange bounds;
  int figures[MAX_FIGURES]; /* Bare numbers, last first. */
  guint n_figures;
} Row;

typedef struct
{
  const AciesGame *game;
  AciesList *list;
  AciesItem *last;
} Reader;

/* Cuts the first match of @pattern out of @words.
 *
 * Returns: (transfer full) (nullable): its groups, with empty ones to make up four. */
static GStrv
cut (GString *words, const char *pattern)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_CASELESS, 0, NULL);
  g_autoptr (GMatchInfo) info = NULL;
  int start = 0;
  int end = 0;

  if (!g_regex_match (regex, words->str, 0, &info))
    return NULL;

  GStrv groups = g_new0 (char *, 5);
  for (int i = 0; i < 4; i++)
    groups[i] =
        i < g_match_info_get_match_count (info) ? g_match_info_fetch (info, i) : g_strdup ("");
  g_match_info_fetch_pos (info, 0, &start, &end);
  g_string_erase (words, start, end - start);
  return groups;
}

static gboolean
drop (GString *words, const char *pattern)
{
  g_auto (GStrv) groups = cut (words, pattern);

  return groups != NULL;
}

static void
take_figures (Row *row)
{
  while (row->n_figures < MAX_FIGURES)
    {
      g_auto (GStrv) groups = cut (row->words, LAST_FIGURE);
      if (groups == NULL)
        return;

      g_autoptr (GString) figure = g_string_new (*groups[1] != '\0' ? groups[1] : groups[3]);
      g_string_replace (figure, "−", "-", 0);
      g_string_replace (figure, "–", "-", 0);
      g_string_replace (figure, "—", "-", 0);
      if (*groups[1] != '\0')
        acies_range_parse (figure->str, &row->bounds);
      else if (*groups[2] != '\0')
        row->bounds = (AciesRange){ TRUE, 0, (int) g_ascii_strtoll (groups[2], NULL, 10) };
      else
        row->figures[row->n_figures++] = (int) g_ascii_strtoll (figure->str, NULL, 10);
    }
}

static AciesShare
take_share (GString *words)
{
  if (drop (words, "\\ball,? (or )?(half|1/2),? or none\\b"))
    return ACIES_SHARE_ALL_HALF_OR_NONE;
  if (drop (words, "\\ball or none\\b"))
    return ACIES_SHARE_ALL_OR_NONE;
  if (drop (words, "(\\b(max\\.?|up to|at most)\\s*)?(\\bhalf\\b|\\b1/2|½)"))
    return ACIES_SHARE_HALF;
  return drop (words, "\\ball\\b") ? ACIES_SHARE_ALL : ACIES_SHARE_ANY;
}

static gboolean
read_traits (const AciesGame *game, AciesItem *upgrade, const char *text)
{
  g_autoptr (GString) words = g_string_new (text);
  g_auto (GStrv) options = NULL;
  const char *quality = NULL;

  while (drop (words, "\\b(upgraded?|downgraded?|add|may|be|to|with|and|any)\\b"))
    ;

  g_autoptr (AciesLine) line = acies_line_new (game, words->str);
  for (guint at = 0; at < line->span.n;)
    {
      const AciesPhrase *option = acies_span_match (line->span, at, ACIES_KIND_OPTION, NULL);
      const AciesPhrase *phrase =
          option != NULL ? option : acies_span_match (line->span, at, ACIES_KIND_QUALITY, NULL);

      if (phrase == NULL || (option == NULL && quality != NULL))
        return FALSE;
      if (option != NULL)
        acies_set_add (&options, option->entry->id);
      else
        quality = phrase->entry->id;
      at += phrase->n;
    }
  if (line->span.n == 0)
    return FALSE;
  acies_set_text (&upgrade->quality, quality);
  g_strfreev (upgrade->options);
  upgrade->options = g_steal_pointer (&options);
  return TRUE;
}

/* Words left over go to @name; where that is NULL, there may be none. */
static gboolean
read_troop (const AciesGame *game, AciesItem *profile, const char *text, char **name)
{
  g_autoptr (AciesLine) line = acies_line_new (game, text);
  g_auto (AciesTroopReading) reading = acies_read_troop (line->span);

  if (!reading.clear || reading.counted || reading.n_figures > 0
      || (name == NULL && reading.unit->name != NULL))
    return FALSE;
  if (name != NULL)
    acies_set_text (name, reading.unit->name);
  acies_set_text (&profile->troop, reading.unit->troop);
  acies_set_text (&profile->quality, reading.unit->quality);
  g_strfreev (profile->options);
  profile->options = g_steal_pointer (&reading.unit->options);
  g_strfreev (profile->ratings);
  profile->ratings = g_steal_pointer (&reading.unit->ratings);
  return TRUE;
}

static gboolean
reads_as (const AciesGame *game, const char *text, const AciesItem *profile)
{
  g_autoptr (AciesLine) line = acies_line_new (game, text);
  g_auto (AciesTroopReading) reading = acies_read_troop (line->span);

  return reading.clear && g_str_equal (reading.unit->troop, profile->troop)
         && g_strcmp0 (reading.unit->quality, profile->quality) == 0
         && acies_set_equal (reading.unit->options, profile->options);
}

/* The name is the first cell, or else as few of the first words as leave only a troop. */
static gboolean
read_named_troop (const AciesGame *game, AciesItem *profile, const char *text, char **name)
{
  g_auto (GStrv) cells = g_regex_split_simple (CELL_BREAK, text, 0, 0);
  g_autofree char *rest = cells[0] != NULL ? g_strjoinv (" ", cells + 1) : NULL;

  if (rest != NULL && read_troop (game, profile, rest, NULL))
    {
      acies_set_text (name, cells[0]);
      return TRUE;
    }

  const char *at = text;
  while (at != NULL && !read_troop (game, profile, at, NULL))
    at = strchr (at + 1, ' ');
  if (at == NULL)
    return read_troop (game, profile, text, name);

  /* "horse" ends the name in "Numidian horse light cavalry", as the troop is whole without it. */
  const char *next = at > text ? strchr (at + 1, ' ') : NULL;
  if (next != NULL && reads_as (game, next, profile))
    at = next;
  *name = at > text ? g_strchomp (g_strndup (text, (gsize) (at - text - (at[-1] == ',')))) : NULL;
  return TRUE;
}

/* Bare numbers are a price, then perhaps a minimum and a maximum. A price is kept only where it is
 * not the game's. */
static void
give_figures (const Reader *reader, const Row *row, AciesItem *priced, AciesItem *bounded)
{
  int usual = acies_item_get_game_price (reader->game, reader->list, priced);
  const int *figures = row->figures;
  guint n = row->n_figures;
  gboolean pair =
      n == 3 || (n == 2 && figures[1] != usual && figures[1] >= 0 && figures[1] <= figures[0]);

  bounded->bounds = row->bounds;
  if (!row->bounds.set && n >= 2)
    bounded->bounds = (AciesRange){ TRUE, ABS (figures[pair ? 1 : 0]), ABS (figures[0]) };
  if (n > 0 && (n != 2 || !pair || row->bounds.set) && figures[n - 1] != usual)
    priced->price = figures[n - 1];
}

static AciesItem *
add_next (Reader *reader, AciesItemKind kind, const char *name)
{
  return reader->last = acies_item_add_after (reader->last, kind, name);
}

static AciesItem *
get_line (const Reader *reader)
{
  return reader->last->kind == ACIES_ITEM_LINE
             ? reader->last
             : acies_item_get_ancestor (reader->last, ACIES_ITEM_LINE);
}

static AciesItem *
add_troops (Reader *reader, AciesItemKind kind, AciesItem *read)
{
  /* An upgrade is for the whole line. */
  if (kind == ACIES_ITEM_UPGRADE)
    reader->last = get_line (reader);

  AciesItem *item = add_next (reader, kind, NULL);
  item->troop = read->troop;
  item->quality = read->quality;
  item->options = read->options;
  item->ratings = read->ratings;
  return item;
}

static gboolean
read_upgrade (Reader *reader, const char *text)
{
  g_autoptr (GString) words = g_string_new (text);
  AciesShare share = take_share (words);
  Row row = { words };
  AciesItem read = { 0 };

  take_figures (&row);
  if (!row.bounds.set)
    {
      g_auto (GStrv) most = cut (words, "\\b(?:max\\.?|up to|at most)\\s*(\\d{1,4})");

      if (most != NULL)
        row.bounds = (AciesRange){ TRUE, 0, (int) g_ascii_strtoll (most[1], NULL, 10) };
    }
  if (get_line (reader) == NULL || !read_traits (reader->game, &read, words->str))
    return FALSE;

  AciesItem *upgrade = add_troops (reader, ACIES_ITEM_UPGRADE, &read);
  upgrade->share = share;
  give_figures (reader, &row, upgrade, upgrade);
  return TRUE;
}

/* Cuts a typed profile out of @words, so that its figures are not taken for a price or bounds.
 * Lists of such games give the bounds first, and the price before the weapons. */
static GStrv
take_profile (const AciesGame *game, Row *row)
{
  g_autoptr (AciesLine) line = acies_line_new (game, row->words->str);
  GStrv ratings = NULL;

  for (guint i = 0; i < line->span.n; i++)
    acies_ratings_merge (&ratings, line->span.words[i].ratings);
  if (ratings == NULL)
    return NULL;
  g_string_assign (row->words, line->bare->str);

  g_auto (GStrv) bounds = cut (row->words, "^[\\s|]*(\\d{1,4})\\s?[-–—]\\s?(\\d{1,4})\\b");
  g_auto (GStrv) price = cut (row->words, "\\t[\\s|]*(\\d{1,3})(?=[\\s|]+\\pL)");
  if (bounds != NULL)
    row->bounds = (AciesRange){ TRUE, (int) g_ascii_strtoll (bounds[1], NULL, 10),
                                (int) g_ascii_strtoll (bounds[2], NULL, 10) };
  if (price != NULL)
    acies_ratings_set (&ratings, ACIES_RATING_COST, price[1]);
  while (drop (row->words, "[\\s|,]+$"))
    ;
  return ratings;
}

static gboolean
read_line (Reader *reader, const char *text)
{
  g_autoptr (GString) words = g_string_new (text);
  g_autofree char *name = NULL;
  const AciesItem *line = get_line (reader);
  Row row = { words, drop (words, "[*★]") };
  AciesItem read = { 0 };

  row.alternative = drop (words, "^or\\s+") && line != NULL;

  g_auto (GStrv) ratings = take_profile (reader->game, &row);
  take_figures (&row);
  drop (words, "^[\\s|]+");
  if (!read_named_troop (reader->game, &read, words->str, &name))
    return FALSE;

  acies_ratings_merge (&read.ratings, ratings);

  /* Troops with no name and no bounds share those of the line above. */
  row.alternative |=
      line != NULL && line->bounds.set && name == NULL && !row.bounds.set && row.n_figures < 2;

  AciesItem *own = row.alternative ? NULL : add_next (reader, ACIES_ITEM_LINE, NULL);
  AciesItem *profile = add_troops (reader, ACIES_ITEM_PROFILE, &read);
  own = own != NULL ? own : profile;
  own->name = g_steal_pointer (&name);
  own->hosts = row.starred ? ACIES_HOSTS_ANY : ACIES_HOSTS_NONE;
  give_figures (reader, &row, profile, own);
  return TRUE;
}

static gboolean
read_heading (Reader *reader, const char *text)
{
  g_autoptr (GString) words = g_string_new (text);
  AciesYears years = { 0 };

  if (drop (words, "^note\\s*:\\s*"))
    {
      add_next (reader, ACIES_ITEM_NOTE, words->str);
      return TRUE;
    }
  drop (words, "^only\\s+");
  drop (words, "\\s*:$");
  /* Bounds that have slipped on to a row of their own are not years. */
  if (!g_regex_match_simple ("[a-z]|\\d{3}", words->str, G_REGEX_CASELESS, 0)
      || !acies_years_parse (words->str, &years))
    return FALSE;
  add_next (reader, ACIES_ITEM_BLOCK, NULL)->when.years = years;
  return TRUE;
}

AciesItem *
acies_list_add_rows (const AciesGame *game, AciesList *list, AciesItem *after, const char *text,
                     guint *unread, GError **error)
{
  g_autofree char *plain = acies_text_tidy (text);
  g_auto (GStrv) rows = g_strsplit (plain, "\n", -1);
  g_autoptr (GPtrArray) items = acies_item_list (list->page, ACIES_N_ITEM_KINDS);
  Reader reader = { acies_game_for_text (game, plain), list, after != NULL ? after : list->page };
  guint filled = 0;

  *unread = 0;
  for (gsize i = 0; rows[i] != NULL; i++)
    filled += *g_strstrip (rows[i]) != '\0';
  if (filled == 0)
    g_set_error_literal (error, ACIES_ERROR, ACIES_ERROR_INVALID, _ ("There are no rows to add"));
  else if (items->len + 2 * filled > ACIES_MAX_ITEMS)
    g_set_error (error, ACIES_ERROR, ACIES_ERROR_TOO_LARGE, _ ("A list may have at most %d items"),
                 ACIES_MAX_ITEMS);
  if (filled == 0 || items->len + 2 * filled > ACIES_MAX_ITEMS)
    return NULL;

  for (gsize i = 0; rows[i] != NULL; i++)
    {
      const char *row = rows[i];

      if (*row == '\0'
          || (strlen (row) <= MAX_ROW_BYTES
              && (read_heading (&reader, row) || read_upgrade (&reader, row)
                  || read_line (&reader, row))))
        continue;
      add_next (&reader, ACIES_ITEM_NOTE, g_strdelimit (rows[i], "\t", ' '));
      ++*unread;
    }
  acies_list_settle (list);
  return reader.last;
}

gboolean
acies_item_read_troops (const AciesGame *game, AciesItem *item, const char *text)
{
  game = acies_game_for_text (game, text);
  return item->kind == ACIES_ITEM_UPGRADE ? read_traits (game, item, text)
                                          : read_troop (game, item, text, NULL);
}
