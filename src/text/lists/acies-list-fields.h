#pragma once

#include "model/acies-list.h"
#include "text/words/acies-span.h"

/* Reads the fields of a list's header, for a page of a book and for a spreadsheet of headers. */

/* Finds a list by its id, number or name. Without @find, none is found. */
typedef struct
{
  const AciesList *(*find) (gpointer book, const AciesGame *game, const char *wanted);
  gpointer book;
} AciesListFinder;

/* A strategist, an ally or an enemy. */
typedef struct
{
  char *name;
  char *number; /* Of its list; may be NULL. */
  AciesYears years;
} AciesMention;

/* Whether all of @span is a year or years: "320 BC to 63 BC", "after 167 BC", "-310". */
gboolean acies_span_read_years (AciesSpan span, AciesYears *years);

/* The same, but only with a word or a figure that no price or bounds would have. */
gboolean acies_span_read_plain_years (AciesSpan span, AciesYears *years);

/* Adds the regions in @span to @regions. Returns: the first word that is none, or its length. */
guint acies_span_read_regions (AciesSpan span, GStrv *regions);

/* Reads "+3". */
gboolean acies_span_read_command_value (AciesSpan span, int *value);

/* Reads "Hannibal (218-201 BC), Hamilcar" or "Hill League (list 42) after 279 BC".
 *
 * Returns: (transfer full) (element-type AciesMention): NULL if a figure in it is not understood.
 */
GArray *acies_span_read_mentions (AciesSpan span);

/* The list that @mention stands for, or NULL. An unofficial one is never taken for the book's. */
const AciesList *acies_mention_find_list (const AciesMention *mention, const AciesGame *game,
                                          AciesListFinder finder);

/* Gives @item the years of @mention, and @list or else the name and number as they were typed. */
void acies_item_set_mention (AciesItem *item, const AciesMention *mention, const AciesList *list);
