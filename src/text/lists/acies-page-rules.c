#include <glib/gi18n.h>

#include "text/lists/acies-page-private.h"

static gboolean
is_same_word (const AciesVocabulary *vocabulary, const AciesWord *a, const AciesWord *b)
{
  g_autofree char *first = acies_vocabulary_stem (vocabulary, a->text);
  g_autofree char *second = acies_vocabulary_stem (vocabulary, b->text);

  return g_str_equal (first, second);
}

/* How many words at the start of @span are the name of @line. */
static guint
measure_name (AciesSpan span, const AciesItem *line)
{
  g_autoptr (AciesLine) name = acies_line_new (NULL, line->name != NULL ? line->name : "");

  for (guint i = 0; i < name->span.n; i++)
    if (i >= span.n || !is_same_word (span.vocabulary, &span.words[i], &name->span.words[i]))
      return 0;
  return name->span.n;
}

/* The one line of the troop type that begins @span; NULL where there are several. */
static AciesItem *
find_by_troop (const AciesList *list, AciesSpan span, guint *n)
{
  const AciesPhrase *troop = acies_span_match (span, 0, ACIES_KIND_TROOP, NULL);
  g_autoptr (GPtrArray) profiles = acies_item_list (list->page, ACIES_ITEM_PROFILE);
  AciesItem *found = NULL;

  for (guint i = 0; troop != NULL && troop->entry == troop->troop && i < profiles->len; i++)
    {
      const AciesItem *profile = profiles->pdata[i];

      if (g_strcmp0 (profile->troop, troop->troop->id) != 0)
        continue;
      if (found != NULL && found != profile->parent)
        return NULL;
      found = profile->parent;
    }
  for (guint i = 0; found != NULL && i < profiles->len; i++)
    {
      const AciesItem *profile = profiles->pdata[i];

      if (profile->parent == found && g_strcmp0 (profile->troop, troop->troop->id) != 0)
        return NULL;
    }
  *n = found != NULL ? troop->n : 0;
  return found;
}

AciesItem *
acies_page_find_line (PageReader *reader, AciesSpan span, guint at, guint *n)
{
  g_autoptr (GPtrArray) lines = acies_item_list (reader->list->page, ACIES_ITEM_LINE);
  AciesItem *best = NULL;

  *n = 0;
  for (guint i = 0; i < lines->len; i++)
    {
      guint length = measure_name (acies_span_skip (span, at), lines->pdata[i]);

      if (length > *n)
        {
          best = lines->pdata[i];
          *n = length;
        }
    }
  best = best != NULL ? best : find_by_troop (reader->list, acies_span_skip (span, at), n);
  if (best != NULL && best->key == NULL)
    acies_list_settle (reader->list);
  return best;
}

static gboolean
skip (AciesSpan span, guint *at, const char *id)
{
  guint n = acies_span_term (span, *at, id);

  *at += n;
  return n > 0;
}

static const AciesItem *
take_line (PageReader *reader, AciesSpan span, guint *at)
{
  guint n = 0;

  while (acies_page_find_line (reader, span, *at, &n) == NULL
         && (skip (span, at, "units") || skip (span, at, "filler")))
    ;

  const AciesItem *line = acies_page_find_line (reader, span, *at, &n);
  *at += n;
  skip (span, at, "units");
  return line;
}

static int
take_count (AciesSpan span, guint *at)
{
  int count = acies_span_number (span, *at, "count-");

  *at += acies_span_measure_count (span, *at);
  return count;
}

static AciesItem *
add_rule (AciesItem *holder, AciesItemKind kind, const AciesItem *line, const AciesItem *other)
{
  AciesItem *rule = acies_item_add (holder, kind, NULL);

  acies_set_add (&rule->targets, line->key);
  if (other != NULL)
    acies_set_add (&rule->others, other->key);
  return rule;
}

/* "At most 1 Elephants for every 4 Phalanx". */
static AciesItem *
read_ratio (PageReader *reader, AciesSpan span, AciesItem *holder)
{
  guint at = 0;
  gboolean most = skip (span, &at, "page-most");
  if (!most && !skip (span, &at, "page-least"))
    return NULL;

  int times = take_count (span, &at);
  const AciesItem *line = take_line (reader, span, &at);
  gboolean linked = skip (span, &at, "rule-per");
  int over = take_count (span, &at);
  const AciesItem *other = take_line (reader, span, &at);
  if (times <= 0 || times > ACIES_MAX_ITEMS || over == 0 || over > ACIES_MAX_ITEMS || !linked
      || line == NULL || other == NULL || at < span.n)
    return NULL;

  AciesItem *ratio = add_rule (holder, ACIES_ITEM_RATIO, line, other);
  *(most ? &ratio->most : &ratio->least) = (AciesFraction){ times, MAX (over, 1) };
  return ratio;
}

/* "A and B cannot be used together", "A cannot be used with B" and "A are not allowed". */
static AciesItem *
read_exclusion (PageReader *reader, AciesSpan span, AciesItem *holder)
{
  guint at = 0;
  const AciesItem *line = take_line (reader, span, &at);
  const AciesItem *other = NULL;

  if (line == NULL)
    return NULL;
  if (skip (span, &at, "and"))
    {
      other = take_line (reader, span, &at);
      if (!skip (span, &at, "rule-cannot") || !skip (span, &at, "rule-together"))
        return NULL;
    }
  else if (!skip (span, &at, "rule-cannot"))
    return NULL;
  else if (at == span.n)
    return holder->parent != NULL ? add_rule (holder, ACIES_ITEM_BAN, line, NULL) : NULL;
  else if (skip (span, &at, "page-link"))
    other = take_line (reader, span, &at);
  return other != NULL && other != line && at == span.n
             ? add_rule (holder, ACIES_ITEM_EXCLUSION, line, other)
             : NULL;
}

gboolean
acies_page_read_rule (PageReader *reader, AciesSpan span, AciesItem *holder)
{
  gboolean states = FALSE;

  for (guint at = 0; at < span.n; at++)
    states |= acies_span_match_terms (span, at, "rule-") != NULL;
  if (!states || span.n > PAGE_MAX_WORDS)
    return FALSE;

  AciesItem *rule = read_ratio (reader, span, holder);
  rule = rule != NULL ? rule : read_exclusion (reader, span, holder);
  if (rule != NULL)
    acies_page_record_item (reader, rule);
  return rule != NULL;
}

static gboolean
ends_sentence (AciesSpan span, guint at)
{
  return at == span.n
         || (acies_span_gap_has (span, at, ".") && acies_span_gap_has (span, at, " \t")
             && g_unichar_isupper (g_utf8_get_char (span.words[at].start))
             && strlen (span.words[at - 1].text) > 3);
}

void
acies_page_read_notes (PageReader *reader, AciesSpan span)
{
  guint from = 0;

  for (guint at = 1; at <= span.n; at++)
    {
      if (!ends_sentence (span, at))
        continue;

      const char *start = span.words[from].start;
      g_autofree char *text = at < span.n
                                  ? g_strndup (start, (gsize) (span.words[at].start - start))
                                  : g_strdup (start);
      g_strstrip (g_strdelimit (text, "\t", ' '));
      if (!acies_page_read_rule (reader, acies_span_slice (span, from, at), reader->list->page))
        {
          AciesReviewItem *entry = acies_page_record_item (
              reader, acies_item_add (reader->list->page, ACIES_ITEM_NOTE, text));

          entry->fate = ACIES_FATE_NOTE;
          acies_review_item_remark (entry, NULL, _ ("Armies are not checked against it."));
        }
      from = at;
    }
}
