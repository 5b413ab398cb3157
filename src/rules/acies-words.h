#pragma once

#include "model/acies-years.h"
#include "rules/acies-vocabulary.h"

/* A typed line as words, with what the punctuation said about them. Forum markup is left out. */

/* A longer line is prose, and is not searched for troops. */
#define ACIES_MAX_WORDS 128

typedef struct
{
  char *text;          /* Folded; verbatim for a name in quotes. */
  const AciesKey *key; /* NULL where the game does not know the word. */
  const char *start;   /* Where it stands in the line. */
  const char *end;
  int number;   /* -1 for anything but a whole number in digits. */
  guint clause; /* Goes up at each comma, bracket, dash and the like, */
  char before;  /* the last of which is kept on the word that follows. */
  guint depth;  /* In brackets. */
  gboolean quoted;

  /* What follows it of a typed profile, which makes no words of its own. */
  GStrv ratings;
  char *notes;
  gboolean starred;
} AciesWord;

/* Some words of a line. */
typedef struct
{
  const AciesVocabulary *vocabulary;
  const AciesWord *words;
  guint n;
} AciesSpan;

typedef struct
{
  AciesSpan span;
  char *text;
  GArray *words;
  gboolean too_long; /* The span holds only its beginning. */
  GString *bare;     /* The text without its typed profiles. */
} AciesLine;

/* Without a @game, no word has a key. */
AciesLine *acies_line_new (const AciesGame *game, const char *text);
void acies_line_free (AciesLine *line);

/* Returns: (transfer full): @text in lower case, without accents. */
char *acies_word_fold (const char *text, gssize length);

/* Returns: (transfer full): @text in quotes, so that it reads back as one verbatim word. */
char *acies_word_quote (const char *text);

/* Whether the word is in a phrase of one of @kinds. */
gboolean acies_word_is (const AciesWord *word, guint kinds);

AciesSpan acies_span_slice (AciesSpan span, guint from, guint to);

/* Returns: (transfer full): the words as typed, with the brackets that they open. */
char *acies_span_dup_text (AciesSpan span);

/* Whether a clause, or the span, ends just before word @at. */
gboolean acies_span_breaks (AciesSpan span, guint at);

/* These look for a phrase that begins at word @at, which may be past the end. The longest wins. A
 * non-NULL @troop narrows the search to that troop's phrases. */
const AciesPhrase *acies_span_match (AciesSpan span, guint at, AciesKind kind,
                                     const AciesEntry *troop);
const AciesPhrase *acies_span_match_terms (AciesSpan span, guint at, const char *id_prefix);

/* The number of words that the term @id takes at @at; zero when it is not there. */
guint acies_span_term (AciesSpan span, guint at, const char *id);

/* The number at @at in digits, or spelt as one of the terms @id_prefix; otherwise -1. */
int acies_span_number (AciesSpan span, guint at, const char *id_prefix);

/* Whether word @at is in the name of a troop whose other words are all in the span too. */
gboolean acies_span_is_in_troop (AciesSpan span, guint at);

/* The one quality that word @at is the first few letters of, or NULL. */
const AciesEntry *acies_span_expand_quality (AciesSpan span, guint at);

/* Whether word @at could be a slip for a word of one of @kinds. */
gboolean acies_span_is_misspelt (AciesSpan span, guint at, guint kinds);

/* Like acies_years_parse(), with the game's words for BC and AD as well. */
gboolean acies_read_years (const AciesGame *game, const char *text, AciesYears *years);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AciesLine, acies_line_free)
