#pragma once

#include "text/words/acies-vocabulary.h"

/* Cuts a typed line, or a cell, into words, and records what the punctuation said about them. */

/* The rest of a longer line is not read. */
#define ACIES_MAX_WORDS 1024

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
  gboolean starred; /* A star follows it. */

  /* What follows it of a typed profile, which makes no words of its own. */
  GStrv ratings;
  char *notes;
  const char *tail; /* Where that ends; otherwise the same as @end. */
} AciesWord;

/* Some words of a line. See acies-span.h. */
typedef struct
{
  const AciesVocabulary *vocabulary;
  const AciesWord *words;
  guint n;
} AciesSpan;

typedef struct
{
  AciesSpan span;
  char *text; /* With blanks in place of forum markup and struck-out words. */
  GArray *words;
  gboolean too_long; /* The span holds only its beginning. */
  GString *struck;   /* What was struck out, and so is not in the span; NULL for nothing. */
} AciesLine;

/* Without a @vocabulary, no word has a key. A tick is the word "yes", and a cross is "no". */
AciesLine *acies_line_scan (const AciesVocabulary *vocabulary, const char *text);

/* The same, with the vocabulary of @game, which may be NULL. */
AciesLine *acies_line_new (const AciesGame *game, const char *text);
void acies_line_free (AciesLine *line);

/* Whether the word is in a phrase of one of @kinds. */
gboolean acies_word_is (const AciesWord *word, guint kinds);

/* Whether it was typed with a small first letter. */
gboolean acies_word_is_lower (const AciesWord *word);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AciesLine, acies_line_free)
