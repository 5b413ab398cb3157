#include "text/army/acies-span-kinds.h"

#include "text/troops/acies-read-general.h"

#define LAST_BARE_PLACE 9

gboolean
acies_span_speaks_of_general (AciesSpan span)
{
  for (guint i = 0; i < span.n; i++)
    if (acies_span_is_misspelt (span, i, ACIES_KIND_BIT (ACIES_KIND_GRADE)))
      return !acies_span_names_troop (span);
  return acies_span_find_general (span) < span.n;
}

gboolean
acies_span_is_graded_general (AciesSpan span)
{
  g_auto (AciesGeneralReading) reading =
      acies_read_general (acies_span_slice (span, 0, acies_span_measure_general (span)));

  return reading.clear && reading.general->grade != NULL;
}

guint
acies_span_measure_lead_in (AciesSpan span)
{
  guint at = 0;
  gboolean leads = FALSE;

  for (guint n = 1; n > 0 && acies_span_measure_count (span, at) == 0; at += n)
    {
      n = MAX (acies_span_term (span, at, "pronoun"), acies_span_term (span, at, "lead-in"));
      n = MAX (n, MAX (acies_span_term (span, at, "and"), acies_span_term (span, at, "joint")));
      leads |= n > 0;
      if (n == 0 && acies_span_term (span, at, "article") == 0)
        n = acies_span_term (span, at, "filler");
      if (n > 0 && acies_span_is_in_troop (acies_span_slice (span, at, at + n), 0))
        n = 0;
    }
  return leads
                 && (at == span.n || acies_span_measure_count (span, at) > 0
                     || acies_span_term (span, at, "article") + acies_span_term (span, 0, "pronoun")
                            > 0)
             ? at
             : 0;
}

gboolean
acies_span_says_total (AciesSpan span)
{
  for (guint i = 0; i < span.n; i++)
    if (acies_span_term (span, i, "label-total") > 0
        || acies_span_match_terms (span, i, "label-derived") != NULL
        || (acies_span_figure (span, i) > 1 && i + 2 == span.n && i == 0))
      return TRUE;
  return FALSE;
}

guint
acies_span_match_place (AciesSpan span, guint at, int *number)
{
  guint sign = acies_span_term (span, at, "label-number");

  *number = MAX (acies_span_number (span, at + sign, "place-"),
                 acies_span_number (span, at + sign, "count-"));
  if (*number < 0 || acies_span_figure (span, at + sign) > 1)
    return 0;
  return sign + 1 + acies_span_term (span, at + sign + 1, "ordinal");
}

AciesCommandHeading
acies_span_match_numbered_command (AciesSpan span)
{
  AciesCommandHeading heading = { 0 };
  guint word = acies_span_term (span, 0, "command");
  guint place = acies_span_match_place (span, word, &heading.number);

  /* "A corps" is any corps, and the 4 in "Corps: 4 pikemen" is their count. */
  if (word == 0 && place > 0 && heading.number <= LAST_BARE_PLACE
      && !acies_span_breaks (span, place) && acies_span_term (span, 0, "article") == 0)
    word = acies_span_term (span, place, "command");
  else if (word > 0 && place == 1 && acies_span_breaks (span, word)
           && !acies_span_breaks (span, word + 1))
    place = 0;
  heading.n = word > 0 && place > 0 && !acies_span_is_in_troop (span, 0) ? word + place : 0;
  return heading;
}

int
acies_span_read_command_number (AciesSpan span)
{
  AciesCommandHeading heading = acies_span_match_numbered_command (span);

  return heading.n > 0 ? heading.number : -1;
}
