#include "text/words/acies-words.h"

#include "rules/army/acies-ratings.h"

#define MARKUP                                                                                     \
  "\\[/?(?:(?i:b|i|u|list|size|colou?r|font|quote|code|center|url|spoiler)|li|ul|ol|\\*)"          \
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
  word.end = word.tail = end;
  word.starred = end[0] == '*' ? end[1] != '*'
                               : g_str_has_prefix (end, "(*)") || g_str_has_prefix (end, " (*)");
  word.text = text != NULL ? text : acies_text_fold (word.start, end - word.start);
  if (!word.quoted)
    word.key = find_key (scanner, word.text);
  g_array_append_val (scanner->line->words, word);
  scanner->after_troop |= acies_word_is (&word, ACIES_KIND_BIT (ACIES_KIND_TROOP))
                          && word.key != scanner->line->span.vocabulary->command;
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

  /* "4.0" is the same word as "4". */
  gboolean whole = decimals == 0 || strspn (end + 1, "0") == decimals;
  if (whole)
    scanner->next.number = (int) MIN (g_ascii_strtoull (scanner->at, NULL, 10), 999999999U);
  add_word (scanner, decimals > 0 ? end + 1 + decimals : end,
            whole ? g_strndup (scanner->at, (gsize) (end - scanner->at)) : NULL);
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
      g_autofree char *whole = acies_text_fold (scanner->at, end - scanner->at);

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
  if (c == 0x2028
      || (c == '/' && *end == ' ' && scanner->at > scanner->line->text && scanner->at[-1] == ' '))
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

static void
add_struck (Scanner *scanner, const char *text, gssize length)
{
  AciesLine *line = scanner->line;

  if (line->struck == NULL)
    line->struck = g_string_new (NULL);
  g_string_append_len (line->struck, text, length);
}

/* Between tildes, as chats and acies_text_tidy() mark it. One tilde may mean "about". */
static gboolean
blank_struck (Scanner *scanner)
{
  char *at = scanner->at;
  gsize marks = strspn (at, "~");
  const char *end = marks == 1 || marks == 2 ? strstr (at + marks, marks == 2 ? "~~" : "~") : NULL;

  if (end == NULL || (marks == 1 && (at[1] == ' ' || end[-1] == ' ' || g_ascii_isdigit (end[1]))))
    return FALSE;
  if (scanner->line->struck != NULL)
    add_struck (scanner, " ", 1);
  add_struck (scanner, at + marks, end - at - (gssize) marks);
  memset (at, ' ', (gsize) (end - at) + marks);
  return TRUE;
}

/* Each letter has a combining stroke through it. */
static gboolean
blank_stroked (Scanner *scanner)
{
  char *next = g_utf8_next_char (scanner->at);

  if (g_utf8_get_char (next) != 0x336)
    return FALSE;
  add_struck (scanner, scanner->at, next - scanner->at);
  memset (scanner->at, ' ', (gsize) (g_utf8_next_char (next) - scanner->at));
  return TRUE;
}

/* "a_b" and "CH*" are no markup. */
static gboolean
is_within_word (const Scanner *scanner)
{
  const char *at = scanner->at;

  return at > scanner->line->text
         && (*at == '_' ? g_ascii_isalnum (at[-1]) && g_ascii_isalnum (at[1])
                        : *at == '*' && at[1] != '*' && g_ascii_isupper (at[-1]));
}

static gboolean
blank_markup (Scanner *scanner)
{
  static GRegex *markup;
  g_autoptr (GMatchInfo) match = NULL;
  int length;

  if (blank_stroked (scanner) || (*scanner->at == '~' && blank_struck (scanner)))
    return TRUE;
  if (strchr ("[<*_`~", *scanner->at) == NULL || is_within_word (scanner))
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
  const char *label = scanner->line->span.vocabulary->notes_label;
  gsize length = strlen (label);

  if (g_ascii_strncasecmp (scanner->at, label, length) != 0
      || !g_str_has_prefix (scanner->at + length, " \""))
    return 0;

  g_autoptr (AciesLine) rest = acies_line_scan (NULL, scanner->at + length);
  if (rest->span.n == 0 || !rest->span.words[0].quoted)
    return 0;
  acies_set_text (&word->notes, rest->span.words[0].text);
  return length + (gsize) (rest->span.words[0].end - rest->text);
}

/* After a count and a name, as in "3 legionaries VBU 6". A cost there may be the whole row's. */
static gsize
read_after_name (const Scanner *scanner, AciesWord *last)
{
  const AciesLine *line = scanner->line;
  g_auto (GStrv) ratings = NULL;

  if (g_array_index (line->words, AciesWord, 0).number <= 0)
    return 0;

  gsize length = acies_profile_scan_read (line->span.vocabulary->profiles, scanner->at, &ratings);
  if (acies_ratings_get (ratings, ACIES_RATING_COST) != NULL)
    return 0;
  acies_ratings_merge (&last->ratings, ratings);
  return length;
}

/* Before a troop is named, "Points 300" and "Command I 4" mean something else, and only a whole
 * profile in shorthand is one. */
static gboolean
scan_profile (Scanner *scanner)
{
  AciesLine *line = scanner->line;

  if (line->words->len == 0 || line->span.vocabulary == NULL || !g_ascii_isalnum (*scanner->at))
    return FALSE;

  const AciesProfileScan *profiles = line->span.vocabulary->profiles;
  AciesWord *last = &g_array_index (line->words, AciesWord, line->words->len - 1);
  gsize length = 0;
  if (scanner->at == last->end)
    return FALSE;
  if (profiles != NULL && scanner->after_troop)
    length = acies_profile_scan_read (profiles, scanner->at, &last->ratings);
  else if (profiles != NULL && last->number < 0 && g_ascii_isdigit (*scanner->at))
    length = acies_profile_scan_read_shorthand (profiles, scanner->at, &last->ratings);
  else if (profiles != NULL && last->number < 0)
    length = read_after_name (scanner, last);
  length = length > 0 ? length : read_notes (scanner, last);
  if (length == 0)
    return FALSE;
  scanner->at += length;
  scanner->next.clause++;
  last->tail = scanner->at;
  return TRUE;
}

/* Returns: (nullable): the word that a sign stands for. */
static const char *
spell_sign (gunichar c)
{
  if (c == 0xd7 || c == 0xbd)
    return c == 0xd7 ? "x" : "1/2";
  if (c < 0x80)
    return NULL;
  if (g_utf8_strchr ("✓✔☑✅√", -1, c) != NULL)
    return "yes";
  return g_utf8_strchr ("✗✘☐❌✕✖", -1, c) != NULL ? "no" : NULL;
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
  else if (spell_sign (c) != NULL)
    add_word (scanner, g_utf8_next_char (at), g_strdup (spell_sign (c)));
  else if (c == '#' && at[1] != '#' && (at != scanner->line->text || at[1] != ' '))
    add_word (scanner, at + 1, NULL);
  else if (c == '#')
    scanner->at += strspn (at, "#");
  else
    scan_punctuation (scanner);
}

AciesLine *
acies_line_scan (const AciesVocabulary *vocabulary, const char *text)
{
  AciesLine *line = g_new0 (AciesLine, 1);

  line->text = g_strdup (text);
  line->words = g_array_new (FALSE, FALSE, sizeof (AciesWord));
  line->span.vocabulary = vocabulary;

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
  if (line->struck != NULL)
    g_string_free (line->struck, TRUE);
  g_array_unref (line->words);
  g_free (line->text);
  g_free (line);
}

gboolean
acies_word_is (const AciesWord *word, guint kinds)
{
  return word->key != NULL && (word->key->kinds & kinds) != 0;
}

gboolean
acies_word_is_lower (const AciesWord *word)
{
  return g_unichar_islower (g_utf8_get_char (word->start));
}

char *
acies_vocabulary_stem (const AciesVocabulary *vocabulary, const char *text)
{
  for (char *const *elision = vocabulary->elisions; elision != NULL && *elision != NULL; elision++)
    if (g_str_has_prefix (text, *elision))
      text += strlen (*elision);
  for (guint i = 0; i < vocabulary->endings->len; i++)
    {
      char **ending = vocabulary->endings->pdata[i];
      int kept = (int) strlen (text) - (int) strlen (ending[0]);

      if (kept >= 2 && g_str_has_suffix (text, ending[0]))
        return g_strdup_printf ("%.*s%s", kept, text, ending[1]);
    }
  return g_strdup (text);
}
