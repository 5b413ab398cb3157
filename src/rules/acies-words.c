#include "rules/acies-words.h"

#define MARKUP                                                                                     \
  "\\[/?(?:(?i:b|i|u|s|list|size|colou?r|font|quote|code|center|url|spoiler)|li|ul|ol|\\*)"        \
  "(?:=[^\\]]{0,200})?\\]|</?(?i:b|i|u|p|br|em|strong|li|ul)\\s?/?>|[*_`~]"

typedef struct
{
  AciesLine *line;
  char *at;
  AciesWord next; /* What the punctuation so far says about the next word. */
  gboolean after_troop;
} Scanner;

static gboolean
is_quote (const char *at)
{
  gunichar c = g_utf8_get_char (at);

  return c == '"' || (c >= 0x201c && c <= 0x201e) || c == 0xab || c == 0xbb;
}

static gboolean
is_letter (const char *at)
{
  gunichar c = g_utf8_get_char (at);

  return g_unichar_isalpha (c) || g_unichar_ismark (c);
}

static const AciesKey *
find_key (const Scanner *scanner, const char *folded)
{
  const AciesVocabulary *vocabulary = scanner->line->span.vocabulary;

  if (vocabulary == NULL)
    return NULL;

  g_autofree char *stem = acies_vocabulary_stem (vocabulary, folded);
  return g_hash_table_lookup (vocabulary->spellings, stem);
}

static void
add_word (Scanner *scanner, char *end, char *text)
{
  AciesWord word = scanner->next;

  word.start = scanner->at;
  word.end = end;
  word.text = text != NULL ? text : acies_word_fold (word.start, end - word.start);
  if (!word.quoted)
    word.key = find_key (scanner, word.text);
  g_array_append_val (scanner->line->words, word);
  scanner->after_troop |= acies_word_is (&word, ACIES_KIND_BIT (ACIES_KIND_TROOP));
  scanner->next = (AciesWord){ .number = -1, .clause = word.clause, .depth = word.depth };
  scanner->at = end;
}

/* Within straight quotes, two stand for one. */
static gboolean
scan_quoted (Scanner *scanner)
{
  gboolean straight = *scanner->at == '"';
  g_autoptr (GString) text = g_string_new (NULL);

  for (char *p = g_utf8_next_char (scanner->at); *p != '\0'; p = g_utf8_next_char (p))
    {
      if (straight && p[0] == '"' && p[1] == '"')
        p++;
      else if (straight ? *p == '"' : is_quote (p))
        {
          scanner->next.quoted = TRUE;
          /* French sets its guillemets off with spaces. */
          add_word (scanner, g_utf8_next_char (p),
                    g_strdup (straight ? text->str : g_strstrip (text->str)));
          return TRUE;
        }
      g_string_append_unichar (text, g_utf8_get_char (p));
    }
  return FALSE;
}

static void
scan_number (Scanner *scanner)
{
  char *end = scanner->at + strspn (scanner->at, "0123456789");
  gsize decimals = *end == '.' ? strspn (end + 1, "0123456789") : 0;

  if (g_str_has_prefix (scanner->at, "1/2") && !g_ascii_isdigit (scanner->at[3]))
    {
      add_word (scanner, scanner->at + 3, NULL);
      return;
    }
  if (decimals == 0 || strspn (end + 1, "0") == decimals)
    scanner->next.number = (int) MIN (g_ascii_strtoull (scanner->at, NULL, 10), 999999999U);
  add_word (scanner, decimals > 0 ? end + 1 + decimals : end, NULL);
}

static void
scan_letters (Scanner *scanner)
{
  char *end = scanner->at;
  gboolean after_digit = end > scanner->line->text && g_ascii_isdigit (end[-1]);

  while (is_letter (end)
         || ((*end == '\'' || g_str_has_prefix (end, "’")) && is_letter (g_utf8_next_char (end))))
    end = g_utf8_next_char (end);

  /* "2xLevy" and "2xelite" hold a times sign, and "2xbow" does not. */
  if (after_digit && *scanner->at == 'x')
    {
      g_autofree char *whole = acies_word_fold (scanner->at, end - scanner->at);

      if (g_ascii_isupper (scanner->at[1]) || find_key (scanner, whole) == NULL)
        end = scanner->at + 1;
    }
  add_word (scanner, end, NULL);
}

static void
scan_punctuation (Scanner *scanner)
{
  gunichar c = g_utf8_get_char (scanner->at);
  char *end = g_utf8_next_char (scanner->at);
  gboolean hyphen =
      c == '-' && scanner->at > scanner->line->text && scanner->at[-1] != ' ' && *end != ' ';

  if (c == 0x2013 || c == 0x2014 || c == 0x2212)
    c = '-';
  if (c == '/' && *end == ' ' && scanner->at > scanner->line->text && scanner->at[-1] == ' ')
    c = ';';
  if (c < 0x80 && !hyphen && strchr (",;:()[]{}|\t=@+&-", (int) c) != NULL)
    {
      scanner->next.clause++;
      if (strchr ("=@:", scanner->next.before) == NULL || scanner->next.before == '\0')
        scanner->next.before = (char) c;
      if (strchr ("([{", (int) c) != NULL)
        scanner->next.depth++;
      else if (strchr (")]}", (int) c) != NULL && scanner->next.depth > 0)
        scanner->next.depth--;
    }
  scanner->at = end;
}

static gboolean
blank_markup (Scanner *scanner)
{
  static GRegex *markup;
  g_autoptr (GMatchInfo) match = NULL;
  int length;

  if (strchr ("[<*_`~", *scanner->at) == NULL
      || (*scanner->at == '_' && scanner->at > scanner->line->text
          && g_ascii_isalnum (scanner->at[-1]) && g_ascii_isalnum (scanner->at[1])))
    return FALSE;
  if (g_once_init_enter (&markup))
    g_once_init_leave (&markup, g_regex_new (MARKUP, G_REGEX_RAW | G_REGEX_ANCHORED, 0, NULL));
  if (!g_regex_match_full (markup, scanner->at, (gssize) strnlen (scanner->at, 256), 0, 0, &match,
                           NULL))
    return FALSE;
  g_match_info_fetch_pos (match, 0, NULL, &length);
  memset (scanner->at, ' ', (gsize) length);
  return TRUE;
}

/* Returns: the length of `notes "…"` at the scanner, whose text goes to @word. */
static gsize
read_notes (const Scanner *scanner, AciesWord *word)
{
  const char *label = acies_term (scanner->line->span.vocabulary->game, "label-notes");
  gsize length = strlen (label);

  if (g_ascii_strncasecmp (scanner->at, label, length) != 0
      || !g_str_has_prefix (scanner->at + length, " \""))
    return 0;

  g_autoptr (AciesLine) rest = acies_line_new (NULL, scanner->at + length);
  if (rest->span.n == 0 || !rest->span.words[0].quoted)
    return 0;
  acies_set_text (&word->notes, rest->span.words[0].text);
  return length + (gsize) (rest->span.words[0].end - rest->text);
}

/* Before a troop is named, "Points 300" and "Command I 4" mean something else. */
static gboolean
scan_profile (Scanner *scanner)
{
  AciesLine *line = scanner->line;

  if (!scanner->after_troop || line->span.vocabulary->profiles == NULL)
    return FALSE;

  AciesWord *last = &g_array_index (line->words, AciesWord, line->words->len - 1);
  last->starred |= scanner->at == last->end && scanner->at[0] == '*' && scanner->at[1] != '*';
  if (scanner->at == last->end || !g_ascii_isalnum (*scanner->at))
    return FALSE;

  gsize length =
      acies_profile_scan_read (line->span.vocabulary->profiles, scanner->at, &last->ratings);
  length = length > 0 ? length : read_notes (scanner, last);
  memset (line->bare->str + (scanner->at - line->text), '\t', length);
  scanner->at += length;
  scanner->next.clause += length > 0;
  return length > 0;
}

static void
scan (Scanner *scanner)
{
  char *at = scanner->at;
  gunichar c = g_utf8_get_char (at);

  if (scan_profile (scanner) || blank_markup (scanner) || (is_quote (at) && scan_quoted (scanner)))
    return;
  if (g_ascii_isdigit (*at))
    scan_number (scanner);
  else if (is_letter (at))
    scan_letters (scanner);
  else if (c == 0xd7 || c == 0xbd)
    add_word (scanner, g_utf8_next_char (at), g_strdup (c == 0xd7 ? "x" : "1/2"));
  else if (c == '#' && at[1] != '#' && (at != scanner->line->text || at[1] != ' '))
    add_word (scanner, at + 1, NULL);
  else if (c == '#')
    scanner->at += strspn (at, "#");
  else
    scan_punctuation (scanner);
}

AciesLine *
acies_line_new (const AciesGame *game, const char *text)
{
  AciesLine *line = g_new0 (AciesLine, 1);

  line->text = g_strdup (text);
  line->bare = g_string_new (text);
  line->words = g_array_new (FALSE, FALSE, sizeof (AciesWord));
  line->span.vocabulary = game != NULL ? acies_game_get_vocabulary (game) : NULL;

  Scanner scanner = { line, line->text, { .number = -1 } };
  while (*scanner.at != '\0' && line->words->len < ACIES_MAX_WORDS)
    scan (&scanner);
  line->too_long = *scanner.at != '\0';
  line->span.words = (const AciesWord *) line->words->data;
  line->span.n = line->words->len;
  return line;
}

void
acies_line_free (AciesLine *line)
{
  for (guint i = 0; i < line->span.n; i++)
    {
      g_free (line->span.words[i].text);
      g_free (line->span.words[i].notes);
      g_strfreev (line->span.words[i].ratings);
    }
  g_string_free (line->bare, TRUE);
  g_array_unref (line->words);
  g_free (line->text);
  g_free (line);
}

char *
acies_word_fold (const char *text, gssize length)
{
  gsize size = length < 0 ? strlen (text) : (gsize) length;
  gsize ascii = 0;

  while (ascii < size && (guchar) text[ascii] < 0x80)
    ascii++;
  if (ascii == size)
    return g_ascii_strdown (text, length);

  g_autofree char *lower = g_utf8_casefold (text, length);
  g_autofree char *split = g_utf8_normalize (lower, -1, G_NORMALIZE_ALL);
  GString *folded = g_string_new (NULL);

  for (const char *p = split; *p != '\0'; p = g_utf8_next_char (p))
    {
      gunichar c = g_utf8_get_char (p);

      if (!g_unichar_ismark (c))
        g_string_append_unichar (folded, c == 0x2019 ? '\'' : c);
    }
  return g_string_free (folded, FALSE);
}

char *
acies_word_quote (const char *text)
{
  g_autoptr (GString) doubled = g_string_new (text);

  g_string_replace (doubled, "\"", "\"\"", 0);
  return g_strdelimit (g_strconcat ("\"", doubled->str, "\"", NULL), "\r\n", ' ');
}

gboolean
acies_word_is (const AciesWord *word, guint kinds)
{
  return word->key != NULL && (word->key->kinds & kinds) != 0;
}

AciesSpan
acies_span_slice (AciesSpan span, guint from, guint to)
{
  to = MIN (to, span.n);
  if (from >= to)
    return (AciesSpan){ span.vocabulary, span.words, 0 };
  return (AciesSpan){ span.vocabulary, span.words + from, to - from };
}

char *
acies_span_dup_text (AciesSpan span)
{
  if (span.n == 0)
    return g_strdup ("");
  if (span.n == 1 && span.words[0].quoted)
    return g_strdup (span.words[0].text);

  const AciesWord *last = &span.words[span.n - 1];
  const char *end = last->end;
  GString *text = g_string_new (NULL);

  if (last->depth > span.words[0].depth)
    end += strspn (end, ")]}");
  for (const char *p = span.words[0].start; p < end; p++)
    if (!g_ascii_isspace (*p) || !g_ascii_isspace (p[-1]))
      g_string_append_c (text, g_ascii_isspace (*p) ? ' ' : *p);
  return g_string_free (text, FALSE);
}

gboolean
acies_span_breaks (AciesSpan span, guint at)
{
  return at == 0 || at >= span.n || span.words[at].clause != span.words[at - 1].clause;
}

static gboolean
stands_at (AciesSpan span, guint at, const AciesPhrase *phrase)
{
  for (guint i = 1; i < phrase->n; i++)
    if (acies_span_breaks (span, at + i) || span.words[at + i].key != phrase->keys[i])
      return FALSE;
  return TRUE;
}

typedef struct
{
  AciesKind kind;
  const AciesEntry *troop;
  const char *id;
  const char *id_prefix;
} Wanted;

static const AciesPhrase *
match (AciesSpan span, guint at, Wanted wanted)
{
  const AciesKey *key = at < span.n ? span.words[at].key : NULL;
  const AciesPhrase *best = NULL;

  for (guint i = 0; key != NULL && i < key->phrases->len; i++)
    {
      const AciesPhrase *phrase = key->phrases->pdata[i];

      if (phrase->kind == wanted.kind && (wanted.troop == NULL || phrase->troop == wanted.troop)
          && (wanted.id == NULL || g_str_equal (phrase->entry->id, wanted.id))
          && (wanted.id_prefix == NULL || g_str_has_prefix (phrase->entry->id, wanted.id_prefix))
          && (best == NULL || phrase->n > best->n) && stands_at (span, at, phrase))
        best = phrase;
    }
  return best;
}

const AciesPhrase *
acies_span_match (AciesSpan span, guint at, AciesKind kind, const AciesEntry *troop)
{
  return match (span, at, (Wanted){ kind, troop });
}

const AciesPhrase *
acies_span_match_terms (AciesSpan span, guint at, const char *id_prefix)
{
  return match (span, at, (Wanted){ ACIES_KIND_TERM, .id_prefix = id_prefix });
}

guint
acies_span_term (AciesSpan span, guint at, const char *id)
{
  const AciesPhrase *phrase = match (span, at, (Wanted){ ACIES_KIND_TERM, .id = id });

  return phrase != NULL ? phrase->n : 0;
}

int
acies_span_number (AciesSpan span, guint at, const char *id_prefix)
{
  const AciesPhrase *phrase = acies_span_match_terms (span, at, id_prefix);

  if (phrase != NULL)
    return (int) g_ascii_strtoll (phrase->entry->id + strlen (id_prefix), NULL, 10);
  return at < span.n ? span.words[at].number : -1;
}

static gboolean
has_key (AciesSpan span, const AciesKey *key)
{
  for (guint i = 0; i < span.n; i++)
    if (span.words[i].key == key)
      return TRUE;
  return FALSE;
}

gboolean
acies_span_is_in_troop (AciesSpan span, guint at)
{
  const GPtrArray *troops = span.vocabulary->troops;

  for (guint i = 0;
       i < troops->len && acies_word_is (&span.words[at], ACIES_KIND_BIT (ACIES_KIND_TROOP)); i++)
    {
      const AciesPhrase *phrase = troops->pdata[i];
      gboolean holds = FALSE;
      guint k = 0;

      for (; k < phrase->n && has_key (span, phrase->keys[k]); k++)
        holds |= phrase->keys[k] == span.words[at].key;
      if (holds && k == phrase->n)
        return TRUE;
    }
  return FALSE;
}

const AciesEntry *
acies_span_expand_quality (AciesSpan span, guint at)
{
  const GPtrArray *qualities = span.vocabulary->game->entries[ACIES_KIND_QUALITY];
  const AciesWord *word = &span.words[at];
  const AciesEntry *found = NULL;

  for (guint i = 0; i < qualities->len && !word->quoted && strlen (word->text) <= 3; i++)
    {
      const AciesEntry *quality = qualities->pdata[i];

      if (!g_str_has_prefix (quality->plain_name, word->text))
        continue;
      if (found != NULL)
        return NULL;
      found = quality;
    }
  return found;
}

gboolean
acies_span_is_misspelt (AciesSpan span, guint at, guint kinds)
{
  const AciesWord *word = &span.words[at];

  return word->key == NULL && !word->quoted && !g_ascii_isdigit (word->text[0])
         && acies_vocabulary_is_misspelt (span.vocabulary, word->text, kinds);
}

gboolean
acies_read_years (const AciesGame *game, const char *text, AciesYears *years)
{
  if (acies_years_parse (text, years))
    return TRUE;

  g_autoptr (AciesLine) line = acies_line_new (game, text);
  g_autoptr (GString) english = g_string_new (NULL);
  const char *done = line->text;
  for (guint at = 0; at < line->span.n; at++)
    {
      guint bc = acies_span_term (line->span, at, "bc");
      guint n = MAX (bc, acies_span_term (line->span, at, "ad"));

      if (n == 0)
        continue;
      g_string_append_len (english, done, line->span.words[at].start - done);
      g_string_append (english, bc > 0 ? "BC" : "AD");
      at += n - 1;
      done = line->span.words[at].end + (*line->span.words[at].end == '.');
    }
  return acies_years_parse (g_string_append (english, done)->str, years);
}
