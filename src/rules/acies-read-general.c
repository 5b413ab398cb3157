#include "rules/acies-reading.h"

typedef struct
{
  AciesSpan span;
  AciesGeneralReading reading;
  gboolean singular; /* "Commander" was typed, so a number before it is not a count. */
  gboolean unsure;   /* Something stands where a grade would: "Great general", "General +2". */
} Reader;

static guint
match_rank (AciesSpan span, guint at)
{
  return MAX (acies_span_term (span, at, "general"),
              MAX (acies_span_term (span, at, "chief"), acies_span_term (span, at, "sub")));
}

static const AciesPhrase *
match_trait (AciesSpan span, guint at)
{
  const AciesPhrase *grade = acies_span_match (span, at, ACIES_KIND_GRADE, NULL);

  return grade != NULL ? grade : acies_span_match (span, at, ACIES_KIND_STATUS, NULL);
}

static gboolean
is_included (const AciesPhrase *phrase)
{
  return phrase != NULL && phrase->kind == ACIES_KIND_STATUS
         && g_str_equal (phrase->entry->id, ACIES_OPTION_INCLUDED);
}

static guint
read_rank (Reader *reader, guint at)
{
  AciesSpan span = reader->span;
  guint n = match_rank (span, at);

  if (n > 0)
    {
      const char *text = span.words[at + n - 1].text;
      g_autofree char *stem = acies_vocabulary_stem (span.vocabulary, text);

      reader->singular = g_str_equal (stem, text);
      reader->reading.titled = TRUE;
      reader->reading.general->chief |= acies_span_term (span, at, "chief") > 0;
      reader->reading.sub |= acies_span_term (span, at, "sub") > 0;
    }
  return n;
}

static guint
read_trait (Reader *reader, guint at)
{
  AciesGeneral *general = reader->reading.general;
  /* "Non fiable" is a status, and not the lack of one. */
  guint negation =
      match_trait (reader->span, at) == NULL ? acies_span_term (reader->span, at, "not") : 0;
  const AciesPhrase *phrase = match_trait (reader->span, at + negation);

  if (phrase == NULL)
    return 0;
  if (phrase->kind == ACIES_KIND_GRADE)
    {
      if (negation > 0 || (general->grade && !g_str_equal (general->grade, phrase->entry->id)))
        reader->reading.clear = FALSE;
      reader->reading.titled = TRUE;
      acies_set_text (&general->grade, phrase->entry->id);
    }
  else if (negation == 0)
    acies_set_add (&general->options, phrase->entry->id);
  return negation + phrase->n;
}

static gboolean
is_known (AciesSpan span, guint at)
{
  return match_rank (span, at) > 0 || match_trait (span, at) != NULL;
}

/* Takes what follows "included" as the host, up to the next word about the general himself. */
static guint
read_host (Reader *reader, guint at)
{
  AciesSpan span = reader->span;
  guint link = acies_span_term (span, at, "in");
  guint end = at + link;
  gboolean troops = FALSE;

  if (!acies_set_has (reader->reading.general->options, ACIES_OPTION_INCLUDED)
      || reader->reading.host.n > 0)
    return 0;
  for (; end < span.n
         && (!is_known (span, end) || acies_word_is (&span.words[end], ACIES_TRAIT_BITS));
       end++)
    {
      const AciesWord *word = &span.words[end];
      gboolean fits = acies_word_is (word, ACIES_TROOP_BITS | ACIES_TRAIT_BITS);

      if (end > at + link && acies_span_breaks (span, end) && !fits)
        break;
      if (link == 0 && !troops && word->number >= 0)
        break;
      troops |= acies_word_is (word, ACIES_KIND_BIT (ACIES_KIND_TROOP));
    }
  if (link == 0 && !troops)
    return 0;
  reader->reading.host = acies_span_slice (span, at + link, end);
  return end - at;
}

static guint
read_spare (Reader *reader, guint at)
{
  AciesSpan span = reader->span;
  int number = acies_span_number (span, at, "count-");
  guint figure = acies_span_figure (span, at);

  /* "3rd general", "second commander". */
  if (number > 0 && acies_span_term (span, at + 1, "ordinal") > 0)
    return 2;
  if (at == 0 && number < 0 && acies_span_number (span, 0, "place-") > 0
      && match_rank (span, 1) > 0)
    return 1;
  if (at == 0 && number > 0 && !acies_span_breaks (span, 1) && figure <= 1)
    {
      reader->reading.count = (guint) number;
      return 1;
    }
  if (figure == 1 && number > 0 && span.words[at].before == '+')
    reader->unsure = TRUE;
  if (figure > 0)
    return figure;
  return MAX (acies_span_term (span, at, "filler"), acies_span_term (span, at, "times"));
}

static guint
read_name (Reader *reader, guint at)
{
  AciesSpan span = reader->span;
  guint end = at + 1;

  while (!span.words[at].quoted && !acies_span_breaks (span, end) && !span.words[end].quoted
         && !is_known (span, end) && span.words[end].number < 0)
    end++;
  reader->unsure |=
      !span.words[at].quoted && !acies_span_breaks (span, end) && match_rank (span, end) > 0;
  while (end > at + 1 && acies_span_term (span, end - 1, "filler") > 0)
    end--;

  AciesSpan name = acies_span_slice (span, at, end);
  for (guint i = 0; i < name.n; i++)
    if (acies_span_is_misspelt (name, i, ACIES_GENERAL_BITS)
        || acies_span_match (name, i, ACIES_KIND_QUALITY, NULL) != NULL)
      reader->reading.clear = FALSE;
  if (acies_span_names_troop (name))
    reader->reading.clear = FALSE;
  acies_name_append (&reader->reading.general->name, name);
  return end - at;
}

AciesGeneralReading
acies_read_general (AciesSpan span)
{
  static guint (*const steps[]) (Reader *, guint) = { read_rank, read_trait, read_host, read_spare,
                                                      read_name };
  Reader reader = { span, { acies_general_new (NULL), .clear = TRUE, .count = 1 } };
  AciesGeneral *general = reader.reading.general;

  for (guint at = 0, n = 0; at < span.n; at += n, n = 0)
    for (gsize i = 0; n == 0 && i < G_N_ELEMENTS (steps); i++)
      n = steps[i](&reader, at);

  if (!reader.reading.titled && (general->options == NULL || reader.reading.count > 1))
    reader.reading.clear = FALSE;
  if (general->grade == NULL && reader.unsure)
    reader.reading.clear = FALSE;
  if (reader.singular && acies_span_term (span, 1, "times") == 0)
    reader.reading.count = 1;
  return reader.reading;
}

void
acies_general_reading_clear (AciesGeneralReading *reading)
{
  g_clear_pointer (&reading->general, acies_general_free);
}

guint
acies_span_find_general (AciesSpan span)
{
  for (guint at = 0; at < span.n; at++)
    {
      const AciesPhrase *trait = match_trait (span, at);
      gboolean grade = trait != NULL && trait->kind == ACIES_KIND_GRADE
                       && !acies_word_is (&span.words[at], ACIES_TRAIT_BITS)
                       && !acies_span_is_in_troop (span, at);
      const AciesPhrase *option = acies_span_match (span, at, ACIES_KIND_OPTION, NULL);

      if (!grade && !is_included (trait) && match_rank (span, at) == 0)
        {
          /* Troops that "may hold the general" bring none. */
          at += option != NULL ? option->n - 1 : 0;
          continue;
        }
      /* "Ordinary" and "allied" may be said of troops too, but not just before "general". */
      while (!acies_span_breaks (span, at) && match_trait (span, at - 1) != NULL)
        at--;
      return at;
    }
  return span.n;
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

void
acies_name_append (char **name, AciesSpan span)
{
  g_autofree char *text = acies_span_dup_text (span);
  g_autofree char *joined = *name != NULL ? g_strjoin (", ", *name, text, NULL) : NULL;

  acies_set_text (name, joined != NULL ? joined : text);
}
