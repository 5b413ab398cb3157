#include "text/troops/acies-attempt-private.h"

/* Reads the numbers in a row: its count, and prices. */

/* A name may come before the count without a colon, if it is no longer than this. */
#define LONGEST_LEADING_NAME 3

static gboolean
is_times (AciesSpan span, guint at)
{
  return acies_span_term (span, at, "times") > 0
         && !(span.words[at].end[0] == '-' && g_ascii_isalpha (span.words[at].end[1]));
}

static gboolean
is_ordinal (AciesSpan span, guint at)
{
  return acies_span_term (span, at + 1, "ordinal") > 0 && span.words[at].end[0] != ' ';
}

/* The 1 of "CP1". */
static gboolean
ends_troop_code (AciesSpan span, guint at)
{
  const AciesPhrase *code = at > 0 && span.words[at - 1].end == span.words[at].start
                                ? acies_span_match (span, at - 1, ACIES_KIND_TROOP, NULL)
                                : NULL;

  return code != NULL && code->n > 1;
}

void
acies_attempt_mark_numbers (Attempt *attempt)
{
  AciesSpan span = attempt->span;

  for (guint i = 0; i < span.n; i++)
    {
      guint n = MAX (acies_span_figure (span, i), acies_span_measure_count (span, i));
      const AciesPhrase *trait = acies_attempt_find_trait (attempt, i);

      /* "2HW", "arme à 2 mains". */
      i += trait != NULL ? trait->n - 1 : 0;
      if (n == 0 || trait != NULL || attempt->roles[i] != ROLE_LEFT || is_ordinal (span, i)
          || ends_troop_code (span, i) || acies_span_term (span, i, "filler") > n)
        continue;
      acies_attempt_mark (attempt, i, n + (is_times (span, i + n) ? 1 : 0), ROLE_NUMBER);
      if (i > 0 && is_times (span, i - 1))
        acies_attempt_mark (attempt, i - 1, 1, ROLE_NUMBER);
      i += n - 1;
    }
}

static void
take_figure (Attempt *attempt, int figure)
{
  AciesTroopReading *reading = &attempt->reading;

  acies_attempt_doubt (attempt, reading->n_figures == ACIES_MAX_FIGURES, ACIES_DOUBT_NUMBER);
  if (reading->n_figures < ACIES_MAX_FIGURES)
    reading->figures[reading->n_figures++] = figure;
}

static void
take_price (Attempt *attempt, guint at)
{
  AciesSpan span = attempt->span;
  AciesTroopReading *reading = &attempt->reading;

  if (reading->price > 0)
    {
      take_figure (attempt, span.words[at].number);
      return;
    }
  reading->price = span.words[at].number;
  reading->summed = span.words[at].before == '=';
  reading->each = span.words[at].before == '@' || acies_span_term (span, at + 1, "each") > 0
                  || acies_span_term (span, at + 2, "each") > 0;
}

/* In "58 - Knights x2" the first number turns out to be a price. */
static void
take_count (Attempt *attempt, int count, gboolean set_off)
{
  AciesTroopReading *reading = &attempt->reading;

  if (reading->counted && reading->set_off && !set_off && reading->price == 0
      && (gint64) reading->unit->count > 2 * (gint64) count)
    {
      reading->price = (int) reading->unit->count;
      reading->price_leads = TRUE;
    }
  else if (reading->counted)
    {
      acies_attempt_doubt (attempt, TRUE, ACIES_DOUBT_NUMBER);
      return;
    }
  reading->unit->count = (guint) count;
  reading->counted = TRUE;
  reading->set_off = set_off;
}

/* "Scara 6 heavy cavalry" is a row, but "we faced 6 heavy cavalry" is not. */
static gboolean
follows_prose (const Attempt *attempt, guint at)
{
  guint n = 0;
  gboolean named = FALSE;
  gboolean lower = FALSE;

  for (; !acies_span_breaks (attempt->span, at - n); n++)
    {
      named |= attempt->roles[at - n - 1] == ROLE_LEFT;
      lower |= acies_word_is_lower (&attempt->span.words[at - n - 1]);
    }
  return (named && lower) || n > LONGEST_LEADING_NAME;
}

/* In "4 heavy cavalry 2 elite" and "4 heavy cavalry 2 Galatians" the 2 is no price. */
static gboolean
counts_next_word (const Attempt *attempt, guint at)
{
  AciesSpan span = attempt->span;
  guint next = at + 1;
  guint first = at;

  /* A typed profile is followed by one unit's cost, and perhaps the row's. */
  while (first > 0 && span.words[first - 1].ratings == NULL && span.words[first - 1].number >= 0)
    first--;
  if (first > 0 && span.words[first - 1].ratings != NULL)
    return FALSE;
  while (!acies_span_breaks (span, next)
         && (attempt->roles[next] == ROLE_SPARE || is_times (span, next)))
    next++;
  return !acies_span_breaks (span, next) && attempt->roles[next] != ROLE_NUMBER
         && !span.words[next].quoted;
}

static void
read_number (Attempt *attempt, guint at, guint n)
{
  AciesSpan span = attempt->span;
  const AciesTroopReading *reading = &attempt->reading;
  const AciesWord *word = &span.words[at];
  int number = acies_span_number (span, at, "count-");
  gboolean follows_x = at > 0 && is_times (span, at - 1);
  gboolean product = (follows_x && at > 1 && span.words[at - 2].number >= 0)
                     || (is_times (span, at + 1) && at + 2 < span.n && word[2].number >= 0);
  gboolean marked = acies_span_term (span, at + n, "units") > 0
                    || (!product && (follows_x || is_times (span, at + n)));
  gboolean leads = attempt->troop != NULL ? at < attempt->first : at == 0;

  if (word->number >= 0
      && (word->before == '=' || word->before == '@'
          || acies_span_term (span, at + 1, "points") > 0))
    take_price (attempt, at);
  else if (leads || (marked && (!reading->counted || reading->set_off)))
    {
      acies_attempt_doubt (attempt, leads && !marked && follows_prose (attempt, at),
                           ACIES_DOUBT_NUMBER);
      /* "1 of the elephants is elite" adds none. */
      acies_attempt_doubt (attempt, acies_span_term (span, at + n, "of-the") > 0, ACIES_DOUBT_PART);
      take_count (attempt, number, at == 0 && !marked && acies_span_breaks (span, n));
    }
  else
    {
      acies_attempt_doubt (attempt, reading->counted && counts_next_word (attempt, at),
                           ACIES_DOUBT_PART);
      acies_attempt_doubt (attempt,
                           word->number < 0 ? reading->counted || counts_next_word (attempt, at)
                                            : marked && (guint) number != reading->unit->count,
                           ACIES_DOUBT_NUMBER);
      take_figure (attempt, number);
    }
}

void
acies_attempt_read_numbers (Attempt *attempt)
{
  AciesSpan span = attempt->span;
  AciesTroopReading *reading = &attempt->reading;

  for (guint i = 0; i < span.n; i++)
    {
      guint n = attempt->roles[i] == ROLE_NUMBER ? acies_span_measure_count (span, i) : 0;

      if (n > 0)
        read_number (attempt, i, n);
      i += MAX (n, 1) - 1;
    }

  /* "An elephant". */
  if (!reading->counted && reading->n_figures == 0 && reading->n_parts == 0 && span.n > 1
      && attempt->roles[0] == ROLE_SPARE && acies_span_term (span, 0, "article") > 0)
    reading->counted = TRUE;
}
