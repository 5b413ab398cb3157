#pragma once

#include "text/words/acies-span.h"

/* Tells what kind of thing some words of a list are, without adding them to an army. */

typedef struct
{
  guint n; /* Its words; zero where there is no heading. */
  int number;
  AciesSpan name;
} AciesCommandHeading;

/* Whether the words are about a general, even a misspelt one. */
gboolean acies_span_speaks_of_general (AciesSpan span);
gboolean acies_span_is_graded_general (AciesSpan span);

gboolean acies_span_says_total (AciesSpan span);

/* The number of words, such as "I took" or "and also", that only lead up to the first item. */
guint acies_span_measure_lead_in (AciesSpan span);

/* The words that a command's number takes at @at: "2", "II", "2nd", "second", "two", "#2". */
guint acies_span_match_place (AciesSpan span, guint at, int *number);

/* "Corps 2" or "2nd corps", whatever follows. */
AciesCommandHeading acies_span_match_numbered_command (AciesSpan span);

/* The number of such a heading; otherwise -1. */
int acies_span_read_command_number (AciesSpan span);
