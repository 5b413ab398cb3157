#include "text/words/acies-span.h"

#include "text/words/acies-tidy.h"

AciesSpan
acies_span_slice (AciesSpan span, guint from, guint to)
{
  to = MIN (to, span.n);
  if (from >= to)
    return (AciesSpan){ span.vocabulary, span.words, 0 };
  return (AciesSpan){ span.vocabulary, span.words + from, to - from };
}

AciesSpan
acies_span_skip (AciesSpan span, guint n)
{
  return acies_span_slice (span, n, span.n);
}

/* Copies the text from the span's first word up to @end, with any brackets that it leaves open. */
static char *
dup_up_to (AciesSpan span, const char *end)
{
  GString *text = g_string_new (NULL);
  gboolean quoted = FALSE;
  int open = 0;

  for (const char *p = span.words[0].start;
       p < end || (open > 0 && *p != '\0' && strchr (")]} ", *p)); p++)
    {
      gboolean blank = !quoted && (g_ascii_isspace (*p) || g_str_has_prefix (p, ACIES_CELL_BREAK));

      quoted ^= *p == '"';
      open += quoted ? 0 : (strchr ("([{", *p) != NULL) - (strchr (")]}", *p) != NULL);
      if (blank && !g_ascii_isspace (*p))
        {
          g_string_append_c (text, ';');
          p += strlen (ACIES_CELL_BREAK) - 1;
        }
      if (!blank || text->str[text->len - 1] != ' ')
        g_string_append_c (text, blank ? ' ' : *p);
    }
  return g_strchomp (g_string_free (text, FALSE));
}

char *
acies_span_dup_text (AciesSpan span)
{
  if (span.n == 1 && span.words[0].quoted)
    return g_strdup (span.words[0].text);
  return span.n > 0 ? dup_up_to (span, span.words[span.n - 1].end) : g_strdup ("");
}

char *
acies_span_dup_source (AciesSpan span)
{
  return span.n > 0 ? dup_up_to (span, span.words[span.n - 1].tail) : g_strdup ("");
}

void
acies_span_append_name (AciesSpan span, char **name)
{
  g_autofree char *text = acies_span_dup_text (span);
  g_autofree char *joined = *name != NULL ? g_strjoin (", ", *name, text, NULL) : NULL;

  acies_set_text (name, joined != NULL ? joined : text);
}

gboolean
acies_span_gap_has (AciesSpan span, guint at, const char *signs)
{
  if (at == 0 || at > span.n)
    return FALSE;

  const char *end = at < span.n ? span.words[at].start : NULL;
  for (const char *p = span.words[at - 1].tail; end != NULL ? p < end : *p != '\0';
       p = g_utf8_next_char (p))
    {
      gunichar c = g_utf8_get_char (p);

      if (end == NULL && (g_unichar_isalnum (c) || c == '"'))
        break;
      c = c == 0x2013 || c == 0x2014 || c == 0x2212 ? '-' : c == 0x2028 ? ';' : c;
      if (c < 0x80 && strchr (signs, (int) c) != NULL)
        return TRUE;
    }
  return FALSE;
}

guint
acies_span_measure_joined (AciesSpan span, guint at)
{
  guint end = MIN (at + 1, span.n);

  while (end < span.n && !span.words[end].quoted && !span.words[end - 1].quoted
         && !acies_span_gap_has (span, end, " \t,;:=|()[]"))
    end++;
  return end > at ? end - at : 0;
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

guint
acies_span_term_before (AciesSpan span, guint end, const char *id)
{
  AciesSpan before = acies_span_slice (span, 0, end);

  for (guint n = MIN (before.n, ACIES_PHRASE_WORDS); n > 0; n--)
    if (acies_span_term (before, before.n - n, id) == n)
      return n;
  return 0;
}

guint
acies_span_find_term (AciesSpan span, const char *id)
{
  guint at = 0;

  while (at < span.n && acies_span_term (span, at, id) == 0)
    at++;
  return at;
}

gboolean
acies_span_mentions (AciesSpan span, const char *id)
{
  return acies_span_find_term (span, id) < span.n;
}

gboolean
acies_span_is_term (AciesSpan span, const char *id)
{
  guint n = acies_span_term (span, 0, id);

  return n > 0 && (n == span.n || span.words[n].depth > 0);
}

int
acies_span_number (AciesSpan span, guint at, const char *id_prefix)
{
  const AciesPhrase *phrase = acies_span_match_terms (span, at, id_prefix);

  if (phrase != NULL)
    return (int) g_ascii_strtoll (phrase->entry->id + strlen (id_prefix), NULL, 10);
  return at < span.n ? span.words[at].number : -1;
}

guint
acies_span_measure_count (AciesSpan span, guint at)
{
  const AciesPhrase *phrase = acies_span_match_terms (span, at, "count-");

  return phrase != NULL ? phrase->n : at < span.n && span.words[at].number >= 0;
}

guint
acies_span_figure (AciesSpan span, guint at)
{
  if (at >= span.n || span.words[at].number < 0)
    return 0;
  if (acies_span_breaks (span, at + 1))
    return 1;
  return 1
         + MAX (acies_span_term (span, at + 1, "points"), acies_span_term (span, at + 1, "units"));
}

static gboolean
has_key (AciesSpan span, const AciesKey *key)
{
  for (guint i = 0; i < span.n; i++)
    if (span.words[i].key == key)
      return TRUE;
  return FALSE;
}

/* Whether @span has every word of @phrase, and one of them is @key, if that is given. */
static gboolean
holds_troop (AciesSpan span, const AciesPhrase *phrase, const AciesKey *key)
{
  gboolean has = key == NULL;
  guint k = 0;

  for (; phrase->kind == ACIES_KIND_TROOP && k < phrase->n && has_key (span, phrase->keys[k]); k++)
    has |= phrase->keys[k] == key;
  return has && k == phrase->n;
}

static gboolean
find_troop (AciesSpan span, const AciesKey *key)
{
  for (guint i = 0; i < span.n; i++)
    {
      const AciesKey *first = span.words[i].key;

      for (guint k = 0; first != NULL && k < first->phrases->len; k++)
        if (holds_troop (span, first->phrases->pdata[k], key))
          return TRUE;
    }
  return FALSE;
}

gboolean
acies_span_names_troop (AciesSpan span)
{
  return find_troop (span, NULL);
}

gboolean
acies_span_is_in_troop (AciesSpan span, guint at)
{
  return at < span.n && acies_word_is (&span.words[at], ACIES_KIND_BIT (ACIES_KIND_TROOP))
         && find_troop (span, span.words[at].key);
}

const AciesEntry *
acies_span_expand (AciesSpan span, guint at, AciesKind kind)
{
  const GPtrArray *entries = span.vocabulary->game->entries[kind];
  const AciesWord *word = &span.words[at];
  const AciesEntry *found = NULL;

  for (guint i = 0; i < entries->len && !word->quoted && strlen (word->text) <= 3; i++)
    {
      const AciesEntry *entry = entries->pdata[i];

      if (entry->plain_name == NULL
          || g_ascii_strncasecmp (entry->plain_name, word->text, strlen (word->text)) != 0)
        continue;
      if (found != NULL)
        return NULL;
      found = entry;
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
acies_span_has_count (AciesSpan span)
{
  for (guint i = 0; i < span.n; i++)
    if (acies_span_measure_count (span, i) > 0)
      return TRUE;
  return FALSE;
}

gboolean
acies_span_has_quality (AciesSpan span)
{
  for (guint i = 0; i < span.n; i++)
    if (acies_span_match (span, i, ACIES_KIND_QUALITY, NULL) != NULL)
      return TRUE;
  return FALSE;
}
