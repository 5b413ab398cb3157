#include "text/army/acies-title-name.h"

#include "text/words/acies-span.h"

static gboolean
is_chat (AciesSpan span, guint at)
{
  return acies_span_term (span, at, "greeting") > 0
         || (acies_span_term (span, at, "pronoun") > 0
             && (at == 0 || acies_word_is_lower (&span.words[at])));
}

static gboolean
may_begin_name (AciesSpan span, guint at)
{
  return !acies_word_is_lower (&span.words[at]) && span.words[at].number < 0 && !is_chat (span, at)
         && acies_span_term (span, at, "pronoun") == 0;
}

/* The first words in capitals, with any small words between them, unless a place or an event is
 * being named: "for the Lyon open". */
static char *
dup_name_in_chat (AciesSpan span)
{
  guint from = 0;

  while (from < span.n && !may_begin_name (span, from))
    from++;
  if (from == span.n
      || (from > 0 && acies_span_term_before (span, from, "filler") > 0
          && acies_span_mentions (span, "greeting")))
    return NULL;

  guint to = from + 1;
  for (guint at = to; !acies_span_breaks (span, at); at++)
    if (!acies_word_is_lower (&span.words[at]))
      to = at + 1;
    else if (acies_span_term (span, at, "filler") == 0)
      break;
  return acies_span_dup_text (acies_span_slice (span, from, to));
}

char *
acies_title_dup_name (const AciesGame *game, const char *title)
{
  g_autoptr (AciesLine) line = acies_line_new (game, title);
  AciesSpan span = line->span;

  if (span.n > 1 && is_chat (span, 0))
    {
      char *name = dup_name_in_chat (span);

      if (name != NULL || acies_span_mentions (span, "greeting"))
        return name;
    }

  /* What is left of "Gauls for Impetus". */
  guint end = span.n;
  while (end > 1 && acies_word_is_lower (&span.words[end - 1])
         && acies_span_term (span, end - 1, "filler") > 0)
    end--;
  return end < span.n ? acies_span_dup_text (acies_span_slice (span, 0, end)) : g_strdup (title);
}
