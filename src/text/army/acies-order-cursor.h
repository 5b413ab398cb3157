#pragma once

#include "text/army/acies-order.h"

/* Steps through the words of a typed order of battle. A call that takes something moves past it. */

#define ACIES_ORDER_NAME_WORDS 8

/* The words of one item, and how far they have been read. */
typedef struct
{
  const AciesGame *game;
  AciesSpan span;
  guint at;
} AciesOrderCursor;

/* Returns: (transfer full): the @n words at the cursor, with any star after them. */
char *acies_order_dup_words (const AciesOrderCursor *cursor, guint n);

/* How many words are typed as one, as in "HI-HO". */
guint acies_order_measure_code (const AciesOrderCursor *cursor);

/* The most words under @n that may be one name: they end where a code does. */
guint acies_order_shorten (const AciesOrderCursor *cursor, guint n);

#define FOR_EACH_LENGTH(n, cursor)                                                                 \
  for (guint n = acies_order_shorten (cursor, ACIES_ORDER_NAME_WORDS + 1); (n) > 0;                \
       (n) = acies_order_shorten (cursor, n))

/* "2712", "G10" or "G10/3". */
gboolean acies_order_is_hex (const char *text);
gboolean acies_order_is_bracketed (const AciesOrderCursor *cursor);
gboolean acies_order_is_number (const AciesOrderCursor *cursor);

/* Adds the next code, or the words in brackets, to @field. */
void acies_order_take_text (AciesOrderCursor *cursor, char **field);

/* "TQ 5", or "10/6" for the first ratings of @owner in turn. */
gboolean acies_order_take_ratings (AciesOrderCursor *cursor, const char *owner, GStrv *ratings);

gboolean acies_order_take_options (AciesOrderCursor *cursor, AciesUnit *unit);

/* "4", "4x", "x4" or "four"; if @marked, only with the "x". Returns: -1 where there is none. */
int acies_order_take_count (AciesOrderCursor *cursor, gboolean marked);

/* "at" is a word, and only "AT" is a code. */
gboolean acies_order_is_plain_word (const AciesOrderCursor *cursor);

/* Returns: (transfer full): one unit of the type that comes next, or NULL. */
AciesUnit *acies_order_take_type (AciesOrderCursor *cursor, gboolean counted);

/* Whether a type comes next, with or without a count before it. */
gboolean acies_order_starts_unit (AciesOrderCursor ahead);

/* acies-order-unit.c */

/* Returns: (transfer full): a row of counters, or NULL if the words may mean something else. */
AciesUnit *acies_order_take_unit (AciesOrderCursor *cursor);

/* An item ends at the latest at a comma that a count, or another type, follows. */
guint acies_order_find_next_unit (const AciesGame *game, AciesSpan span);
