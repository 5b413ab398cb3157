#include "rules/acies-attempt-private.h"

/* The numbers in a row: its count, and prices. */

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

void
acies_attempt_mark_numbers (Attempt *attempt)
{
  AciesSpan span = attempt->span;

  for (guint i = 0; i < span.n; i++)
    {
      guint n = acies_span_figure (span, i);
      const AciesPhrase *trait = acies_attempt_find_trait (attempt, i);

      /* "2HW", "arme à 2 mains". */
      i += trait != NULL ? trait->n - 1 : 0;
      if (n == 0 || trait != NULL || is_ordinal (span, i))
        continue;
      acies_attempt_mark (attempt, i, n + (is_times (span, i + n) ? 1 : 0), ROLE_NUMBER);
      if (i > 0 && is_times (span, i - 1))
        acies_attempt_mark (attempt, i - 1, 1, ROLE_NUMBER);
    }
}

static void
take_count (AciesTroopReading *reading, Attempt *attempt, int count)
{
  attempt->doubt |= reading->counted;
  if (!reading->counted)
    attempt->unit->count = (guint) count;
  reading->counted = TRUE;
}

static void
read_number (AciesTroopReading *reading, Attempt *attempt, guint at)
{
  AciesSpan span = attempt->span;
  const AciesWord *word = &span.words[at];
  gboolean follows_x = at > 0 && is_times (span, at - 1);
  gboolean product = (follows_x && at > 1 && span.words[at - 2].number >= 0)
                     || (is_times (span, at + 1) && at + 2 < span.n && word[2].number >= 0);
  gboolean times = !product && (follows_x || is_times (span, at + 1));
  gboolean is_price =
      word->before == '=' || word->before == '@' || acies_span_term (span, at + 1, "points") > 0;
  gboolean leads = attempt->phrase != NULL ? at < attempt->first : at == 0;

  if (is_price && reading->price > 0)
    return;
  if (is_price)
    {
      reading->price = word->number;
      reading->each = word->before == '@' || acies_span_term (span, at + 1, "each") > 0
                      || acies_span_term (span, at + 2, "each") > 0;
    }
  else if (leads || (!reading->counted && (times || acies_span_term (span, at + 1, "units") > 0)))
    take_count (reading, attempt, word->number);
  else if (reading->n_figures < ACIES_MAX_FIGURES)
    reading->figures[reading->n_figures++] = word->number;
}

void
acies_attempt_read_numbers (Attempt *attempt, AciesTroopReading *reading)
{
  AciesSpan span = attempt->span;

  for (guint i = 0; i < span.n; i++)
    {
      int number = acies_span_number (span, i, "count-");
      guint next = i + 1;

      if (number < 0 || (attempt->roles[i] != ROLE_NUMBER && attempt->roles[i] != ROLE_LEFT))
        continue;
      while (!acies_span_breaks (span, next) && next > attempt->last
             && (attempt->roles[next] == ROLE_SPARE || is_times (span, next)))
        next++;

      /* "6 heavy cavalry (2 elite)" is two rows. */
      attempt->doubt |= i > attempt->last && !acies_span_breaks (span, next)
                        && (attempt->roles[next] == ROLE_TRAIT || attempt->roles[next] == ROLE_ECHO)
                        && (reading->counted || acies_span_breaks (span, i));
      if (attempt->roles[i] == ROLE_NUMBER)
        read_number (reading, attempt, i);
      else if (span.words[i].number < 0 && !reading->counted && i <= attempt->first
               && acies_span_breaks (span, i))
        {
          take_count (reading, attempt, number);
          attempt->roles[i] = ROLE_NUMBER;
        }
    }
}
