#pragma once

#include "model/acies-years.h"
#include "text/words/acies-words.h"

/* Looks for a game's phrases, terms and numbers in a run of words. A position may be past the end,
 * where nothing is found. */

AciesSpan acies_span_slice (AciesSpan span, guint from, guint to);

/* The span without its first @n words. */
AciesSpan acies_span_skip (AciesSpan span, guint n);

/* Returns: (transfer full): the words as typed, with the brackets that they open. One word in
 * quotes comes without them. */
char *acies_span_dup_text (AciesSpan span);

/* Returns: (transfer full): the same with its quotes and typed profiles, so that it reads the same
 * again. */
char *acies_span_dup_source (AciesSpan span);

/* Adds the words to the name in *@name, after a comma. */
void acies_span_append_name (AciesSpan span, char **name);

/* Whether a clause, or the span, ends just before word @at. */
gboolean acies_span_breaks (AciesSpan span, guint at);

/* Whether one of the @signs stands between word @at and the one before it. At the span's length,
 * it looks at the punctuation after the last word. */
gboolean acies_span_gap_has (AciesSpan span, guint at, const char *signs);

/* How many words from @at are typed without a space, a comma or a bracket between them, as in
 * "HI-HO" or "D9/1". */
guint acies_span_measure_joined (AciesSpan span, guint at);

/* These look for a phrase that begins at word @at. The longest wins. A non-NULL @troop narrows the
 * search to that troop's phrases. */
const AciesPhrase *acies_span_match (AciesSpan span, guint at, AciesKind kind,
                                     const AciesEntry *troop);
const AciesPhrase *acies_span_match_terms (AciesSpan span, guint at, const char *id_prefix);

/* The number of words that the term @id takes at @at; zero when it is not there. */
guint acies_span_term (AciesSpan span, guint at, const char *id);

/* The same for a term that ends just before word @end. */
guint acies_span_term_before (AciesSpan span, guint end, const char *id);

/* Where the term @id first stands; the span's length if it is not there. */
guint acies_span_find_term (AciesSpan span, const char *id);
gboolean acies_span_mentions (AciesSpan span, const char *id);

/* Whether the whole of @span, but for any words in brackets, is the term @id. */
gboolean acies_span_is_term (AciesSpan span, const char *id);

/* The number at @at in digits, or spelt as one of the terms @id_prefix; otherwise -1. */
int acies_span_number (AciesSpan span, guint at, const char *id_prefix);

/* The number of words that a count takes at @at: "4", "four", "half a dozen". */
guint acies_span_measure_count (AciesSpan span, guint at);

/* The number of words that a price or a sum takes at @at: "12", "26 pts", "9 units". */
guint acies_span_figure (AciesSpan span, guint at);

gboolean acies_span_has_count (AciesSpan span);
gboolean acies_span_has_quality (AciesSpan span);

/* Whether the words hold the whole name of some troop, in any order. */
gboolean acies_span_names_troop (AciesSpan span);

/* Whether word @at is in such a name. */
gboolean acies_span_is_in_troop (AciesSpan span, guint at);

/* The one entry of @kind whose name word @at is the first few letters of, or NULL. */
const AciesEntry *acies_span_expand (AciesSpan span, guint at, AciesKind kind);

/* Whether word @at could be a slip for a word of one of @kinds. */
gboolean acies_span_is_misspelt (AciesSpan span, guint at, guint kinds);
