#include "text/troops/acies-read-general.h"

/* A larger number before a bare grade is a price. */
#define MOST_BARE_GENERALS 4
/* The "old" of "old Tash" is no slip for "ord". */
#define LONGEST_EPITHET 3

typedef struct
{
  AciesSpan span;
  AciesGeneralReading reading;
  gboolean singular; /* "Commander" was typed, so a number before it is not a count. */
  gboolean plural;
  gboolean counted;
  gboolean ranked; /* A word such as "general" is there. */
  gboolean wordy;  /* So are several in small letters, as in "a brilliant game all round". */
  gboolean unsure; /* Something stands where a grade would: "Great general", "General +2". */
} Reader;

static guint
match_rank (AciesSpan span, guint at)
{
  return MAX (MAX (acies_span_term (span, at, "general"), acies_span_term (span, at, "led-by")),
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

static gboolean
is_known (AciesSpan span, guint at)
{
  return match_rank (span, at) > 0 || match_trait (span, at) != NULL;
}

/* The "(b)" of "Hannibal (b)". */
static const AciesEntry *
match_initial (AciesSpan span, guint at)
{
  if (at == 0 || span.words[at].depth == 0 || strlen (span.words[at].text) > 1
      || !acies_span_breaks (span, at) || !acies_span_breaks (span, at + 1))
    return NULL;

  const AciesEntry *grade = acies_span_expand (span, at, ACIES_KIND_GRADE);
  return grade != NULL ? grade : acies_span_expand (span, at, ACIES_KIND_STATUS);
}

/* Each of these returns how many words it took at @at. */

static guint
read_rank (Reader *reader, guint at)
{
  AciesSpan span = reader->span;
  guint n = match_rank (span, at);

  if (n > 0 && n > acies_span_term (span, at, "led-by"))
    {
      const char *text = span.words[at + n - 1].text;
      g_autofree char *stem = acies_vocabulary_stem (span.vocabulary, text);

      reader->singular = g_str_equal (stem, text);
      reader->plural |= !reader->singular && !g_str_has_suffix (stem, "'");
      reader->reading.general->chief |= acies_span_term (span, at, "chief") > 0;
      reader->reading.sub |= acies_span_term (span, at, "sub") > 0;
    }
  reader->ranked |= n > 0;
  reader->reading.titled |= n > 0;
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
  const AciesEntry *trait = phrase != NULL ? phrase->entry : match_initial (reader->span, at);

  if (trait == NULL
      || (negation > 0
          && (acies_span_breaks (reader->span, at + negation)
              || acies_span_gap_has (reader->span, at + negation, "."))))
    return 0;
  if (trait->kind == ACIES_KIND_GRADE)
    {
      if (negation > 0 || (general->grade && !g_str_equal (general->grade, trait->id)))
        reader->reading.clear = FALSE;
      reader->reading.titled = TRUE;
      acies_set_text (&general->grade, trait->id);
    }
  else if (negation == 0)
    acies_set_add (&general->options, trait->id);
  return phrase != NULL ? negation + phrase->n : 1;
}

/* Takes what follows "included" as the host, up to the next word about the general himself. */
static guint
read_host (Reader *reader, guint at)
{
  AciesSpan span = reader->span;
  guint link = acies_span_term (span, at, "in");
  guint end = at + link;
  gboolean troops = FALSE;
  gboolean included = acies_set_has (reader->reading.general->options, ACIES_OPTION_INCLUDED);
  AciesSpan rest = acies_span_skip (span, end);

  /* "A general in the heavy cavalry" is included in them. */
  if (!(included
        || (link > 0 && reader->reading.titled
            && (acies_span_names_troop (rest) || acies_span_mentions (rest, "units"))))
      || reader->reading.host.n > 0 || acies_span_term (span, end, "filler") > 1)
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
      troops |= acies_word_is (word, ACIES_KIND_BIT (ACIES_KIND_TROOP))
                && acies_span_term (span, end, "times") == 0;
    }
  if (link == 0 && !troops)
    return 0;
  /* He is in one unit, so any other number there would be lost. */
  for (guint i = at; i < end; i++)
    reader->reading.clear &= acies_span_number (span, i, "count-") <= 1
                             || acies_span_match (span, i, ACIES_KIND_OPTION, NULL) != NULL;
  acies_set_add (&reader->reading.general->options, ACIES_OPTION_INCLUDED);
  reader->reading.host = acies_span_slice (span, at + link, end);
  return end - at;
}

/* "3rd general", "second commander", "General 2". */
static guint
read_place (Reader *reader, guint at)
{
  AciesSpan span = reader->span;
  int number = span.words[at].number;

  if (number > 0 && acies_span_term (span, at + 1, "ordinal") > 0)
    return 2;
  if (number < 0 && acies_span_number (span, at, "place-") > 0 && match_rank (span, at + 1) > 0)
    return 1;
  return number > 0 && number <= MOST_BARE_GENERALS && !acies_span_breaks (span, at)
         && acies_span_term_before (span, at, "general") > 0 && reader->singular
         && reader->reading.general->grade == NULL;
}

static guint
read_count (Reader *reader, guint at)
{
  AciesSpan span = reader->span;
  guint n = acies_span_measure_count (span, at);
  guint times = acies_span_term (span, at + n, "times");
  gboolean follows_x = acies_span_term_before (span, at, "times") > 0;

  if (acies_span_term (span, at, "all-generals") > 0)
    {
      reader->plural = TRUE;
      return acies_span_term (span, at, "all-generals");
    }
  if (n == 0 || reader->counted || acies_span_figure (span, at) > 1
      || acies_span_term (span, at, "filler") > n
      || !(follows_x || (!acies_span_breaks (span, at + n) && is_known (span, at + n + times))))
    return 0;
  reader->reading.count = (guint) acies_span_number (span, at, "count-");
  reader->counted = TRUE;
  reader->plural |= times > 0 || follows_x;
  return n + times;
}

static guint
read_spare (Reader *reader, guint at)
{
  AciesSpan span = reader->span;
  AciesGeneralReading *reading = &reader->reading;
  guint figure = acies_span_figure (span, at);

  if (figure == 0)
    return MAX (MAX (acies_span_term (span, at, "filler"), acies_span_term (span, at, "times")),
                acies_span_term (span, at, "independent"));
  reader->unsure |= figure == 1 && span.words[at].number > 0 && span.words[at].before == '+';
  /* "3 Thracians, ordinary" are troops. */
  if (reading->n_figures == ACIES_MAX_FIGURES
      || (at == 0 && figure == 1 && span.words[at].number > 1 && !acies_span_breaks (span, 1)))
    reading->clear = FALSE;
  else
    reading->figures[reading->n_figures++] = span.words[at].number;
  return figure;
}

/* In "his cousin Arslan, also brilliant" the name is the part in capitals. */
static AciesSpan
trim_name (AciesSpan name)
{
  guint from = 0;
  guint to = name.n;

  while (from < to && acies_word_is_lower (&name.words[from]))
    from++;
  while (from < to && acies_word_is_lower (&name.words[to - 1]))
    to--;
  return from < to ? acies_span_slice (name, from, to) : name;
}

static void
add_name (Reader *reader, guint at, AciesSpan name)
{
  AciesGeneralReading *reading = &reader->reading;
  gboolean joined =
      acies_span_term_before (reader->span, at, "and") > 0 || reader->span.words[at].before == '&';

  acies_span_append_name (name, &reading->general->name);
  reader->plural |= joined && reading->n_names > 0 && !reader->singular;
  if (reading->n_names < ACIES_MAX_NAMED
      && (reading->n_names == 0 || joined || reader->span.words[at].before == ','))
    reading->names[reading->n_names++] = name;
}

static guint
read_name (Reader *reader, guint at)
{
  AciesSpan span = reader->span;
  guint end = at + 1;

  while (!span.words[at].quoted && !acies_span_breaks (span, end) && !span.words[end].quoted
         && !is_known (span, end) && span.words[end].number < 0
         && acies_span_term (span, end, "and") == 0)
    end++;
  reader->unsure |= !span.words[at].quoted && !acies_span_breaks (span, end)
                    && acies_span_term (span, end, "general") > 0;
  while (end > at + 1 && acies_span_term (span, end - 1, "filler") > 0)
    end--;

  AciesSpan name = acies_span_slice (span, at, end);
  for (guint i = 0; i < name.n; i++)
    if ((acies_span_is_misspelt (name, i, ACIES_GENERAL_BITS)
         && (name.n == 1 || strlen (name.words[i].text) > LONGEST_EPITHET))
        || acies_span_match (name, i, ACIES_KIND_QUALITY, NULL) != NULL
        || acies_span_match (name, i, ACIES_KIND_OPTION, NULL) != NULL
        || acies_span_measure_count (name, i) > 0)
      reader->reading.clear = FALSE;
  reader->wordy |= name.n > 1 && acies_word_is_lower (&trim_name (name).words[0]);
  if (acies_span_names_troop (name))
    reader->reading.clear = FALSE;
  add_name (reader, at, trim_name (name));
  return end - at;
}

static void
settle_count (Reader *reader)
{
  AciesGeneralReading *reading = &reader->reading;

  if (reader->counted && !reader->plural
      && (reader->singular || reading->count > MOST_BARE_GENERALS))
    {
      reading->clear &= reading->n_figures < ACIES_MAX_FIGURES;
      if (reading->count > 1 && reading->n_figures < ACIES_MAX_FIGURES)
        reading->figures[reading->n_figures++] = (int) reading->count;
      reading->count = 1;
    }
  if (reader->plural && !reader->counted && reading->n_names > 1)
    reading->count = reading->n_names;
  if (reading->n_names != reading->count || reading->count == 1)
    reading->n_names = 0;
  /* "Generals: Hannibal, brilliant" is one man. */
  reading->all = reader->plural && !reader->counted && reading->general->name == NULL;
}

AciesGeneralReading
acies_read_general (AciesSpan span)
{
  static guint (*const steps[]) (Reader *, guint) = { read_rank,  read_trait, read_host, read_place,
                                                      read_count, read_spare, read_name };
  Reader reader = { span, { acies_general_new (NULL), .clear = TRUE, .count = 1 } };
  AciesGeneral *general = reader.reading.general;

  for (guint at = 0, n = 0; at < span.n; at += n, n = 0)
    for (gsize i = 0; n == 0 && i < G_N_ELEMENTS (steps); i++)
      n = steps[i](&reader, at);

  if (!reader.reading.titled && (general->options == NULL || reader.reading.count > 1))
    reader.reading.clear = FALSE;
  if ((general->grade == NULL && reader.unsure) || (reader.wordy && !reader.ranked))
    reader.reading.clear = FALSE;
  settle_count (&reader);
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
      /* "Including 2 elite" is about the troops. */
      gboolean included = is_included (trait)
                          && (acies_span_measure_count (span, at + trait->n) == 0
                              || acies_span_term (span, at, "of-which") == 0);
      const AciesPhrase *option = acies_span_match (span, at, ACIES_KIND_OPTION, NULL);

      if (!grade && !included && match_rank (span, at) == 0)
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

const AciesPhrase *
acies_span_match_grade (AciesSpan span, guint at)
{
  const AciesPhrase *grade = acies_span_match (span, at, ACIES_KIND_GRADE, NULL);

  if (grade == NULL || match_rank (span, at + grade->n) > 0)
    return grade;
  if (acies_span_is_in_troop (span, at))
    return NULL;
  if (!acies_word_is (&span.words[at], ACIES_TRAIT_BITS))
    return grade;
  return (at > 0 && acies_word_is (&span.words[at - 1], ACIES_TROOP_BITS))
                 || (!acies_span_breaks (span, at + 1)
                     && acies_word_is (&span.words[at + 1], ACIES_TROOP_BITS))
             ? NULL
             : grade;
}

static guint
find_grade (AciesSpan span, guint from)
{
  while (from < span.n && acies_span_match_grade (span, from) == NULL
         && (match_initial (span, from) == NULL
             || match_initial (span, from)->kind != ACIES_KIND_GRADE))
    from++;
  return from;
}

/* Whether the clause at @at only adds a status, a title or a price to the general before it. */
static gboolean
continues_general (AciesSpan span, guint at, guint next_grade)
{
  guint end = at + 1;

  while (!acies_span_breaks (span, end) && acies_span_term (span, end, "and") == 0)
    end++;
  at += acies_span_term (span, at, "and");
  return end <= next_grade
         && (acies_span_match (span, at, ACIES_KIND_STATUS, NULL) != NULL
             || at + acies_span_term (span, at, "chief") >= end
             || at + acies_span_figure (span, at) >= end);
}

guint
acies_span_measure_general (AciesSpan span)
{
  guint first = find_grade (span, 0);
  guint second = find_grade (span, first + 1);
  guint end = 0;

  if (second >= span.n)
    return span.n;
  for (guint at = first + 1; at <= second; at++)
    {
      gboolean joined = acies_span_term (span, at, "and") > 0;

      if (span.words[at].depth > span.words[0].depth || !(joined || acies_span_breaks (span, at)))
        continue;
      if (acies_span_gap_has (span, at, ";"))
        return at;
      if (end == 0 && !acies_span_gap_has (span, at, ":-") && !continues_general (span, at, second))
        end = at;
    }
  return end > 0 ? end : second;
}
