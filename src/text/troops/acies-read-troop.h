#pragma once

#include "text/troops/acies-names.h"

/* Reads some words as one row of troops. */

#define ACIES_TRAIT_BITS (ACIES_KIND_BIT (ACIES_KIND_QUALITY) | ACIES_KIND_BIT (ACIES_KIND_OPTION))
#define ACIES_TROOP_BITS (ACIES_KIND_BIT (ACIES_KIND_TROOP) | ACIES_KIND_BIT (ACIES_PHRASE_UNCLEAR))

/* More words than this are never one row. */
#define ACIES_MAX_ROW_WORDS 128
#define ACIES_MAX_FIGURES 3
#define ACIES_MAX_PARTS 6
#define ACIES_MAX_PART_TRAITS 4

/* Why a row is in doubt. */
typedef enum
{
  ACIES_DOUBT_NONE,
  ACIES_DOUBT_TROOP,  /* It names no troop type, or several. */
  ACIES_DOUBT_WORD,   /* A word is misspelt, or does not fit the troop type. */
  ACIES_DOUBT_NUMBER, /* A number may or may not be the count. */
  ACIES_DOUBT_PART,   /* Some of the units differ, and how many is not clear. */
} AciesDoubt;

/* Some units of a row that differ from the rest, as in "8 pikemen, 2 elite". */
typedef struct
{
  guint count;
  gboolean added; /* They come on top of the row's count: "6 pikemen and 2 elite". */
  const AciesEntry *traits[ACIES_MAX_PART_TRAITS];
  guint n_traits;
  AciesSpan name;
} AciesRowPart;

typedef struct
{
  AciesUnit *unit; /* As much as was clear. Its troop is NULL where none is named. */
  gboolean clear;  /* The troop is named, and nothing else leaves a doubt. */
  AciesDoubt doubt;
  gboolean counted;               /* Otherwise the unit's count is 1. */
  gboolean set_off;               /* The count begins the row, with a dash or the like after it. */
  int price;                      /* The first number marked as points. */
  gboolean each;                  /* It is marked as the price of one unit. */
  gboolean summed;                /* It follows an equals sign. */
  gboolean each_guessed;          /* It might as well be the row's. */
  gboolean price_leads;           /* It stands before the troop, and the count elsewhere. */
  int figures[ACIES_MAX_FIGURES]; /* Other numbers after the troop: a count, or prices. */
  guint n_figures;
  AciesRowPart parts[ACIES_MAX_PARTS];
  guint n_parts;
  gboolean halved;       /* It has several weapons, and the parts share them out evenly. */
  AciesSpan passed;      /* A weapon after "or", which was not taken. */
  AciesSpan aside;       /* A remark, such as which figures stand in, that was not read. */
  AciesSpan other_troop; /* A name, such as "Levy", that is another troop type as well. */
  gboolean coded;        /* The troop is named by a short code in capitals. */
  AciesNameMatch named;  /* Where the troop was found by a name, and not by its type. */
  gboolean ambiguous;    /* That name has other meanings which fit the words as well. */
} AciesTroopReading;

AciesTroopReading acies_read_troop (AciesSpan span);
/* The same, without the troop's usual options. */
AciesTroopReading acies_read_troop_as_typed (AciesSpan span);

/* Names whose meanings are typed rows of troops. See acies_names_new_full(). */
AciesNames *acies_names_new (const AciesGame *game, const AciesList *list, GKeyFile *answers);

/* The same as acies_read_troop(), but a name in @names may stand for the troop. */
AciesTroopReading acies_read_named_troop (AciesSpan span, AciesNames *names);
void acies_troop_reading_clear (AciesTroopReading *reading);

/* Returns: (transfer full) (element-type AciesUnit): a row for the units in no part, and then one
 * for each part. With @added, every part comes on top of the count. */
GPtrArray *acies_troop_reading_list_rows (const AciesGame *game, const AciesTroopReading *reading,
                                          gboolean added);

gboolean acies_span_has_count_or_quality (AciesSpan span);

/* Whether every word fits @unit, as "the elite swordsmen" fits elite heavy swordsmen. */
gboolean acies_span_describes (AciesSpan span, const AciesUnit *unit);

/* Returns: (transfer full): one unit of a troop's phrase, with a variant's options but without the
 * usual ones. */
AciesUnit *acies_phrase_new_unit (const AciesPhrase *phrase);

/* Gives @unit each usual option of its troop that it has no rival for, but for those @refused. */
void acies_unit_add_usual_options (const AciesGame *game, AciesUnit *unit, char *const *refused);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (AciesTroopReading, acies_troop_reading_clear)
