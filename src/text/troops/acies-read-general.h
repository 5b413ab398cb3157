#pragma once

#include "text/troops/acies-read-troop.h"

/* Reads some words as a general, or as several who are alike. */

#define ACIES_GENERAL_BITS                                                                         \
  (ACIES_KIND_BIT (ACIES_KIND_GRADE) | ACIES_KIND_BIT (ACIES_KIND_STATUS)                          \
   | ACIES_KIND_BIT (ACIES_PHRASE_GENERAL))

#define ACIES_MAX_NAMED 4

typedef struct
{
  AciesGeneral *general; /* His grade is NULL where none is named. */
  gboolean clear;
  gboolean titled; /* He has a grade, or a word such as "general". */
  gboolean sub;    /* He is said not to be the commander-in-chief. */
  guint count;
  gboolean all;   /* It speaks of generals without counting them: "Generals, all ordinary". */
  AciesSpan host; /* What he is said to be included in. */
  AciesSpan names[ACIES_MAX_NAMED]; /* Where several are named, the name of each. */
  guint n_names;
  int figures[ACIES_MAX_FIGURES]; /* Numbers that are no count, such as his price. */
  guint n_figures;
} AciesGeneralReading;

AciesGeneralReading acies_read_general (AciesSpan span);
void acies_general_reading_clear (AciesGeneralReading *reading);

/* Where the words begin to speak of a general; the span's length if they never do. */
guint acies_span_find_general (AciesSpan span);

/* How many of the words are about the first general, where they may name several. */
guint acies_span_measure_general (AciesSpan span);

/* The grade at word @at, unless the word is the quality or the type of some troops. */
const AciesPhrase *acies_span_match_grade (AciesSpan span, guint at);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (AciesGeneralReading, acies_general_reading_clear)
