#include "text/troops/acies-attempt-private.h"

/* Decides whether the words that a row's troop leaves over can only be its name, or an aside. */

/* A clause with this many unknown words in small letters is a comment. */
#define COMMENT_WORDS 2

static guint
find_clause_start (AciesSpan span, guint at)
{
  while (!acies_span_breaks (span, at))
    at--;
  return at;
}

/* An aside in brackets runs to their end, and any other to the end of its clause. */
static guint
find_aside_end (AciesSpan span, guint at)
{
  guint depth = span.words[at].depth;

  for (at++; at < span.n && (!acies_span_breaks (span, at) || span.words[at].before == ','); at++)
    if (acies_span_breaks (span, at) && (depth == 0 || span.words[at].depth < depth))
      break;
  return at;
}

gboolean
acies_span_has_count_or_quality (AciesSpan span)
{
  return acies_span_has_count (span) || acies_span_has_quality (span);
}

/* "(using my archer figures)", "(old Essex figures)", "- they were useless last time". */
static void
mark_aside (Attempt *attempt, guint at)
{
  AciesSpan span = attempt->span;
  gboolean leads = acies_span_term (span, at, "aside") > 0;
  gboolean chatter =
      acies_word_is_lower (&span.words[at]) && acies_span_term (span, at, "chatter") > 0;

  if (!leads && !chatter && acies_span_term (span, at, "figures") == 0)
    return;

  guint clause = find_clause_start (span, at);
  guint from = leads
                       && (clause == 0
                           || acies_span_has_count_or_quality (acies_span_slice (span, clause, at)))
                   ? at
                   : clause;
  AciesSpan aside = acies_span_slice (span, from, find_aside_end (span, at));
  if (from == 0 || (!leads && !chatter && acies_span_has_count_or_quality (aside)))
    {
      acies_attempt_doubt (attempt, chatter, ACIES_DOUBT_WORD);
      return;
    }
  attempt->reading.aside = aside;
  acies_attempt_mark (attempt, from, aside.n, ROLE_ASIDE);
}

void
acies_attempt_mark_names (Attempt *attempt)
{
  for (guint i = 0; i < attempt->span.n; i++)
    {
      if (attempt->reading.aside.n == 0)
        mark_aside (attempt, i);
      if (attempt->roles[i] == ROLE_LEFT)
        acies_attempt_mark (attempt, i, acies_span_term (attempt->span, i, "name"), ROLE_NAME);
    }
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

/* "Sacred Band" is a period name, whatever its words look like. */
static gboolean
is_known_name (const Attempt *attempt, guint from, guint to, guint at)
{
  AciesNameMatch match = { 0 };

  if (attempt->names != NULL && !touches_troop (attempt, at))
    match = acies_names_find (attempt->names, acies_span_slice (attempt->span, from, to));
  return match.units != NULL && from + match.from <= at && at < from + match.to;
}

static gboolean
is_doubtful_word (const Attempt *attempt, guint from, guint to, guint at)
{
  AciesSpan span = attempt->span;
  const AciesWord *word = &span.words[at];

  if (g_ascii_isdigit (word->text[0]) && word->number < 0)
    return TRUE;
  if (acies_word_is (word, ACIES_TROOP_BITS | ACIES_TRAIT_BITS))
    return touches_troop (attempt, at);

  /* Troops "for corps 1 and 2" are not all in this one. */
  if (acies_span_term (span, at, "command") > 0 && acies_span_number (span, at + 1, "place-") > 0)
    return TRUE;

  /* "Magyar allies" is a name, but only a general is unreliable. */
  const AciesPhrase *status = acies_span_match (span, at, ACIES_KIND_STATUS, NULL);
  if (status != NULL && !g_str_equal (status->entry->id, ACIES_OPTION_ALLIED))
    return TRUE;
  if (acies_span_term (span, at, "yes") > 0 && !g_ascii_isupper (word->start[0]))
    return TRUE;
  return acies_span_is_misspelt (span, at, ACIES_TRAIT_BITS | ACIES_KIND_BIT (ACIES_KIND_TROOP))
         && !is_known_name (attempt, from, to, at);
}

/* The El of "El Cid". */
static gboolean
is_particle (AciesSpan span, guint at, guint end)
{
  const AciesWord *word = &span.words[at];

  return at + 1 < end && word->end - word->start == 2 && g_ascii_islower (word->start[1]);
}

/* Whether the words @from up to @to hold a troop type that is not the row's own. */
static gboolean
holds_other_troop (const Attempt *attempt, guint from, guint to)
{
  AciesSpan span = attempt->span;

  for (guint i = from; i < to; i++)
    if (attempt->roles[i] == ROLE_LEFT && !is_particle (span, i, to)
        && acies_span_is_in_troop (acies_span_slice (span, from, to), i - from))
      return TRUE;
  return FALSE;
}

/* Only a name that opens the row may: "4 Greek levy: heavy spearmen". */
static gboolean
is_second_troop (const Attempt *attempt, guint from, guint to)
{
  gboolean opens = from < attempt->first && memchr (attempt->roles, ROLE_LEFT, from) == NULL
                   && memchr (attempt->roles, ROLE_ECHO, from) == NULL
                   && !acies_attempt_shares_clause (attempt, from);

  return !opens && holds_other_troop (attempt, from, to);
}

/* Where lists print a code and then any name: "FP Warband", "FP Spears 5 4 1 2". Half the name of
 * a weapon is still in doubt, unless it stands before the profile or says the troop again. */
static gboolean
is_printed_name (const Attempt *attempt, guint from, guint to)
{
  const AciesWord *words = attempt->span.words;
  gboolean anything = words[to - 1].ratings != NULL || attempt->roles[from] == ROLE_ECHO;

  if (attempt->span.vocabulary->profiles == NULL || !acies_attempt_is_coded (attempt))
    return FALSE;
  for (guint i = from; i < to; i++)
    if (attempt->roles[i] == ROLE_LEFT
        && ((acies_word_is (&words[i], ACIES_TRAIT_BITS) && !anything)
            || (!acies_word_is (&words[i], ACIES_TROOP_BITS | ACIES_TRAIT_BITS)
                && is_doubtful_word (attempt, from, to, i))
            || (acies_word_is (&words[i], ACIES_KIND_BIT (ACIES_KIND_TROOP))
                && g_ascii_isupper (words[i].end[-1]))))
      return FALSE;
  return TRUE;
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

  for (guint i = from; i < to; i++)
    {
      gboolean known = acies_word_is (&span.words[i], ACIES_TROOP_BITS | ACIES_TRAIT_BITS);

      if (attempt->roles[i] != ROLE_LEFT)
        continue;
      if (is_doubtful_word (attempt, from, to, i))
        return FALSE;
      stray |= known;
      unknown |= !known;
    }
  /* A weapon alone stands for its troop, but "Huns (bow)" need not be bowmen. */
  if ((acies_attempt_is_weak (attempt) && (stray || !(beside || echoed)))
      || (stray && attempt->reading.named.units != NULL) || is_second_troop (attempt, from, to))
    return FALSE;
  if (unknown || beside || to > attempt->first)
    return unknown;
  /* "Levy (heavy spearmen)" and "Foot, heavy spearmen" give a name and then the troop. */
  return acies_span_gap_has (span, to, "([:-|\t")
         || !acies_span_names_troop (acies_span_slice (span, from, to));
}

static void
read_run (Attempt *attempt, guint from, guint to)
{
  while (from < to && attempt->roles[to - 1] == ROLE_SPARE)
    to--;
  while (from < to && attempt->roles[from] == ROLE_SPARE
         && (!g_ascii_isupper (attempt->span.words[from].start[0])
             || acies_span_term (attempt->span, from, "article") > 0))
    from++;
  if (memchr (attempt->roles + from, ROLE_LEFT, to - from) == NULL
      && memchr (attempt->roles + from, ROLE_NAME, to - from) == NULL)
    return;

  gboolean printed = attempt->troop != NULL && is_printed_name (attempt, from, to);
  acies_attempt_doubt (attempt, attempt->troop != NULL && !printed && !is_name (attempt, from, to),
                       ACIES_DOUBT_WORD);
  if (!printed && holds_other_troop (attempt, from, to))
    attempt->reading.other_troop = acies_span_slice (attempt->span, from, to);
  acies_span_append_name (acies_span_slice (attempt->span, from, to), &attempt->reading.unit->name);
}

/* "(too dear as elite)" does not make the troops elite. */
static void
check_comments (Attempt *attempt)
{
  guint unknown = 0;
  gboolean trait = FALSE;

  for (guint i = attempt->last + 1; attempt->troop != NULL && i < attempt->span.n; i++)
    {
      if (acies_span_breaks (attempt->span, i))
        {
          unknown = 0;
          trait = FALSE;
        }
      unknown += attempt->roles[i] == ROLE_LEFT && acies_word_is_lower (&attempt->span.words[i]);
      trait |= attempt->roles[i] == ROLE_TRAIT;
      acies_attempt_doubt (attempt, trait && unknown >= COMMENT_WORDS, ACIES_DOUBT_WORD);
    }
}

void
acies_attempt_read_name (Attempt *attempt)
{
  check_comments (attempt);
  for (guint i = 0; i < attempt->span.n; i++)
    {
      guint from = i;

      if (attempt->span.words[i].quoted && attempt->roles[i] != ROLE_ASIDE)
        acies_span_append_name (acies_span_slice (attempt->span, i, i + 1),
                                &attempt->reading.unit->name);
      if (!in_name (attempt, i))
        continue;
      while (i + 1 < attempt->span.n && in_name (attempt, i + 1)
             && (!acies_span_breaks (attempt->span, i + 1)
                 || attempt->span.words[i + 1].before == '&'))
        i++;
      read_run (attempt, from, i + 1);
    }
}
