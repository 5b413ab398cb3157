#include "text/army/acies-order-cursor.h"

#include "rules/army/acies-ratings.h"

char *
acies_order_dup_words (const AciesOrderCursor *cursor, guint n)
{
  AciesSpan words = acies_span_slice (cursor->span, cursor->at, cursor->at + n);
  g_autofree char *text = acies_span_dup_source (words);

  return g_strconcat (text, words.n > 0 && words.words[words.n - 1].starred ? "*" : "", NULL);
}

guint
acies_order_measure_code (const AciesOrderCursor *cursor)
{
  return acies_span_measure_joined (cursor->span, cursor->at);
}

guint
acies_order_shorten (const AciesOrderCursor *cursor, guint n)
{
  guint fits = 0;

  for (guint next = acies_order_measure_code (cursor); next > fits && next < n;
       next += acies_span_measure_joined (cursor->span, cursor->at + next))
    fits = next;
  return fits;
}

gboolean
acies_order_is_hex (const char *text)
{
  gsize letters = strspn (text, "ABCDEFGHIJKLMNOPQRSTUVWXYZ");
  gsize digits = strspn (text + letters, "0123456789");
  const char *rest = text + letters + digits;

  return (letters == 0 ? digits == 4 : letters <= 2 && digits >= 1 && digits <= 2)
         && (*rest == '\0' || (*rest == '/' && rest[1] != '\0' && strlen (rest) <= 3));
}

gboolean
acies_order_is_bracketed (const AciesOrderCursor *cursor)
{
  return cursor->span.words[cursor->at].depth > cursor->span.words[0].depth;
}

void
acies_order_take_text (AciesOrderCursor *cursor, char **field)
{
  guint end = cursor->at + acies_order_measure_code (cursor);

  while (acies_order_is_bracketed (cursor) && end < cursor->span.n
         && cursor->span.words[end].depth >= cursor->span.words[cursor->at].depth)
    end++;

  g_autofree char *text = acies_span_dup_text (acies_span_slice (cursor->span, cursor->at, end));
  g_autofree char *all = *field != NULL ? g_strjoin (" ", *field, text, NULL) : g_strdup (text);
  acies_set_text (field, all);
  cursor->at = end;
}

gboolean
acies_order_take_ratings (AciesOrderCursor *cursor, const char *owner, GStrv *ratings)
{
  g_autoptr (GPtrArray) fields = acies_game_list_ratings (cursor->game, owner);
  g_autofree char *figures = acies_order_dup_words (cursor, acies_order_measure_code (cursor));

  for (guint n = MIN (cursor->span.n - cursor->at - 1, ACIES_ORDER_NAME_WORDS / 2); n > 0; n--)
    {
      AciesOrderCursor next = { cursor->game, cursor->span, cursor->at + n };
      g_autofree char *label = acies_order_dup_words (cursor, n);
      g_autofree char *value = acies_order_dup_words (&next, acies_order_measure_code (&next));

      if (acies_order_read_rating (ratings, acies_game_find_rating (cursor->game, owner, label),
                                   value))
        {
          cursor->at = next.at + acies_order_measure_code (&next);
          return TRUE;
        }
    }
  if (!acies_order_read_figures (ratings, fields, figures))
    return FALSE;
  cursor->at += acies_order_measure_code (cursor);
  return TRUE;
}

gboolean
acies_order_is_number (const AciesOrderCursor *cursor)
{
  const AciesWord *word = &cursor->span.words[cursor->at];

  return !word->quoted
         && (g_ascii_isdigit (word->text[0])
             || acies_span_measure_count (cursor->span, cursor->at) > 0)
         && acies_span_term (cursor->span, cursor->at + 1, "ordinal") == 0;
}

gboolean
acies_order_take_options (AciesOrderCursor *cursor, AciesUnit *unit)
{
  FOR_EACH_LENGTH (n, cursor)
  {
    g_autofree char *text = acies_order_dup_words (cursor, n);

    if (acies_order_read_options (cursor->game, unit, text))
      {
        cursor->at += n;
        return TRUE;
      }
  }
  return FALSE;
}

int
acies_order_take_count (AciesOrderCursor *cursor, gboolean marked)
{
  AciesSpan span = cursor->span;
  guint before = acies_span_term (span, cursor->at, "times");
  guint n = acies_span_measure_count (span, cursor->at + before);
  guint after = before == 0 ? acies_span_term (span, cursor->at + n, "times") : 0;
  int count = acies_span_number (span, cursor->at + before, "count-");

  if (n == 0 || (marked && before + after == 0)
      || (after == 0 && acies_order_measure_code (cursor) > before + n))
    return -1;
  cursor->at += before + n + after;
  return count;
}

/* A type that the game lacks must be in capitals, and follow a count or come before figures. */
static gboolean
may_be_own_type (const AciesOrderCursor *cursor, const char *text, gboolean counted)
{
  AciesOrderCursor next = { cursor->game, cursor->span,
                            cursor->at + acies_order_measure_code (cursor) };
  g_autofree char *after = acies_order_dup_words (&next, acies_order_measure_code (&next));

  return g_ascii_isupper (text[0]) && g_ascii_isupper (text[1])
         && acies_game_find_called (cursor->game, ACIES_KIND_OPTION, text) == NULL
         && (*after == '\0' ? counted : g_ascii_isdigit (*after) || acies_order_is_hex (after))
         && !acies_order_is_hex (text);
}

gboolean
acies_order_is_plain_word (const AciesOrderCursor *cursor)
{
  return acies_span_term (cursor->span, cursor->at, "order-word") > 0
         && g_ascii_islower (cursor->span.words[cursor->at].end[-1]);
}

AciesUnit *
acies_order_take_type (AciesOrderCursor *cursor, gboolean counted)
{
  if (acies_order_is_plain_word (cursor))
    return NULL;
  FOR_EACH_LENGTH (n, cursor)
  {
    g_autofree char *text = acies_order_dup_words (cursor, n);
    AciesUnit *unit = acies_order_read_type (cursor->game, text,
                                             n == acies_order_measure_code (cursor)
                                                 && may_be_own_type (cursor, text, counted));

    if (unit != NULL)
      {
        cursor->at += n;
        return unit;
      }
  }
  return NULL;
}

gboolean
acies_order_starts_unit (AciesOrderCursor ahead)
{
  gboolean counted = acies_order_take_count (&ahead, FALSE) >= 0;
  g_autoptr (AciesUnit) unit = acies_order_take_type (&ahead, counted);

  return unit != NULL;
}
