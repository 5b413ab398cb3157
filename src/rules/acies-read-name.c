#include "rules/acies-attempt-private.h"

/* The words that a row's troop leaves over, and whether they can only be its name. */

void
acies_attempt_mark_names (Attempt *attempt)
{
  for (guint i = 0; i < attempt->span.n; i++)
    acies_attempt_mark (attempt, i, acies_span_term (attempt->span, i, "name"), ROLE_NAME);
}

static gboolean
in_name (const Attempt *attempt, guint at)
{
  Role role = attempt->roles[at];

  return !attempt->span.words[at].quoted && (role == ROLE_LEFT || role >= ROLE_NAME);
}

static gboolean
touches_troop (const Attempt *attempt, guint at)
{
  return acies_attempt_shares_clause (attempt, at) && at + 1 >= attempt->first;
}

/* Whether the words @from up to @to, which the troop leaves over, can only be a name. */
static gboolean
is_name (const Attempt *attempt, guint from, guint to)
{
  AciesSpan span = attempt->span;
  gboolean beside = acies_attempt_shares_clause (attempt, from);
  gboolean unknown = memchr (attempt->roles + from, ROLE_NAME, to - from) != NULL;
  gboolean echoed = memchr (attempt->roles + from, ROLE_ECHO, to - from) != NULL;
  gboolean stray = FALSE;
  /* A weapon alone stands for its troop, but "Huns (bow)" need not be bowmen. */
  gboolean weak = attempt->phrase->n == 1
                  && acies_span_match (acies_span_slice (span, 0, attempt->last + 1), attempt->last,
                                       ACIES_KIND_OPTION, NULL)
                         != NULL;

  for (guint i = from; i < to; i++)
    {
      const AciesWord *word = &span.words[i];
      gboolean known = acies_word_is (word, ACIES_TROOP_BITS | ACIES_TRAIT_BITS);

      if (attempt->roles[i] != ROLE_LEFT)
        continue;
      if (acies_span_is_misspelt (span, i, ACIES_TRAIT_BITS | ACIES_KIND_BIT (ACIES_KIND_TROOP))
          || (g_ascii_isdigit (word->text[0]) && word->number < 0)
          || (known && touches_troop (attempt, i)))
        return FALSE;
      stray |= known;
      unknown |= !known;
    }
  if (weak && (stray || !(beside || echoed)))
    return FALSE;
  /* "Levy (heavy spearmen)" and "Levy: heavy spearmen" give a name and then the troop. */
  return unknown
         || (!beside && to <= attempt->first && strchr ("([:-|\t", span.words[to].before) != NULL);
}

static void
read_run (Attempt *attempt, guint from, guint to)
{
  while (from < to && attempt->roles[to - 1] == ROLE_SPARE)
    to--;
  while (from < to && attempt->roles[from] == ROLE_SPARE
         && !g_ascii_isupper (attempt->span.words[from].start[0]))
    from++;
  if (memchr (attempt->roles + from, ROLE_LEFT, to - from) == NULL
      && memchr (attempt->roles + from, ROLE_NAME, to - from) == NULL)
    return;
  attempt->doubt |= !is_name (attempt, from, to);
  acies_name_append (&attempt->unit->name, acies_span_slice (attempt->span, from, to));
}

void
acies_attempt_read_name (Attempt *attempt)
{
  for (guint i = 0; i < attempt->span.n; i++)
    {
      guint from = i;

      if (attempt->span.words[i].quoted)
        acies_name_append (&attempt->unit->name, acies_span_slice (attempt->span, i, i + 1));
      if (!in_name (attempt, i))
        continue;
      while (i + 1 < attempt->span.n && in_name (attempt, i + 1)
             && (!acies_span_breaks (attempt->span, i + 1)
                 || attempt->span.words[i + 1].before == '&'))
        i++;
      read_run (attempt, from, i + 1);
    }
}
