#pragma once

#include "model/acies-army.h"
#include "rules/acies-words.h"

/* What some words say about a row of troops, or about a general. */

#define ACIES_TRAIT_BITS (ACIES_KIND_BIT (ACIES_KIND_QUALITY) | ACIES_KIND_BIT (ACIES_KIND_OPTION))
#define ACIES_TROOP_BITS (ACIES_KIND_BIT (ACIES_KIND_TROOP) | ACIES_KIND_BIT (ACIES_PHRASE_UNCLEAR))
#define ACIES_GENERAL_BITS                                                                         \
  (ACIES_KIND_BIT (ACIES_KIND_GRADE) | ACIES_KIND_BIT (ACIES_KIND_STATUS)                          \
   | ACIES_KIND_BIT (ACIES_PHRASE_GENERAL))

#define ACIES_MAX_FIGURES 3

typedef struct
{
  AciesUnit *unit;                /* As much as was clear. Its troop is NULL where none is named. */
  gboolean clear;                 /* The troop is named, and nothing else leaves a doubt. */
  gboolean counted;               /* Otherwise the unit's count is 1. */
  int price;                      /* The first number marked as points. */
  gboolean each;                  /* It is marked as the price of one unit. */
  int figures[ACIES_MAX_FIGURES]; /* Bare numbers after the troop: a count, or prices. */
  guint n_figures;
} AciesTroopReading;

AciesTroopReading acies_read_troop (AciesSpan span);
/* The same, without the troop's usual options. */
AciesTroopReading acies_read_troop_as_typed (AciesSpan span);
void acies_troop_reading_clear (AciesTroopReading *reading);

/* Whether the words hold the name of some troop. */
gboolean acies_span_names_troop (AciesSpan span);

/* Whether every word fits @unit, as "the elite swordsmen" fits elite heavy swordsmen. */
gboolean acies_span_describes (AciesSpan span, const AciesUnit *unit);

/* Returns: (transfer full): one unit of a troop's phrase, with a variant's options but without the
 * usual ones. */
AciesUnit *acies_phrase_new_unit (const AciesPhrase *phrase);

/* Gives @unit each usual option of its troop that it has no rival for, but for those @refused. */
void acies_unit_add_usual_options (const AciesGame *game, AciesUnit *unit, char *const *refused);

typedef struct
{
  AciesGeneral *general; /* His grade is NULL where none is named. */
  gboolean clear;
  gboolean titled; /* He has a grade, or a word such as "general". */
  gboolean sub;    /* He is said not to be the commander-in-chief. */
  guint count;
  AciesSpan host; /* What he is said to be included in. */
} AciesGeneralReading;

AciesGeneralReading acies_read_general (AciesSpan span);
void acies_general_reading_clear (AciesGeneralReading *reading);

/* Where the words begin to speak of a general; the span's length if they never do. */
guint acies_span_find_general (AciesSpan span);

/* The number of words that a price or a sum takes at @at: "12", "26 pts", "9 units". */
guint acies_span_figure (AciesSpan span, guint at);

/* Adds the words to the name in *@name. */
void acies_name_append (char **name, AciesSpan span);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (AciesTroopReading, acies_troop_reading_clear)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (AciesGeneralReading, acies_general_reading_clear)
