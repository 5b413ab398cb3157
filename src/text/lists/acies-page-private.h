#pragma once

#include "text/lists/acies-page.h"

/* Declares what the parts of the reader of pages share. */

#define PAGE_MAX_WORDS 64
#define PAGE_MAX_FIGURES 3

typedef struct
{
  const AciesGame *game;
  AciesList *list;
  const AciesPageRequest *request;
  AciesReview *review;
  AciesItem *last;   /* What the next row follows. */
  const char *label; /* The term of the heading that the rows are under, such as Allies. */
  gboolean begun;    /* A row of troops has been read. */
  gboolean titled;
  gboolean dated;
  gboolean broken;     /* The row above is in doubt, so nothing may be added to its line. */
  AciesItem *replaced; /* The line that a row of its own said the next one replaces, */
  gboolean some;       /* and whether only in part. */
  guint line;          /* Where the row that is being read begins, */
  const char *source;  /* and its words as they were typed. */
} PageReader;

/* A row of troops or an upgrade, with its figures taken out. */
typedef struct
{
  AciesWord words[PAGE_MAX_WORDS]; /* The other words. They belong to the row's AciesLine. */
  guint n;
  const AciesVocabulary *vocabulary;
  AciesRange bounds;
  AciesShare share;
  AciesYears years;
  int price; /* One that is marked by a sign or a word; otherwise ACIES_UNSET. */
  int bare[PAGE_MAX_FIGURES];
  guint n_bare;
  gboolean starred;
  gboolean limited; /* It has a sign, or a word such as "max", as upgrades do. */
  gboolean unclear; /* It has too many words or figures. */
} PageRow;

/* acies-page-figures.c */

void acies_page_row_init (PageRow *row, AciesSpan span);
AciesSpan acies_page_row_get_span (const PageRow *row);
void acies_page_row_remove (PageRow *row, guint at, guint n);
gboolean acies_page_row_has_figures (const PageRow *row);

/* Whether each figure can be a price or a bound. */
gboolean acies_page_row_figures_fit (const PageRow *row);

/* Makes the bare figures a price and bounds. @usual is the game's price. */
void acies_page_row_settle (PageRow *row, int usual);

/* Returns: (transfer full): @text with one kind of dash, and digits for the letters that text
 * recognition mistakes for them. @mended is set if a letter was changed. */
char *acies_page_mend (const char *text, gboolean *mended);

/* acies-page-troops.c */

typedef enum
{
  PAGE_ROW_OTHER,
  PAGE_ROW_FIGURES, /* Nothing else. */
  PAGE_ROW_TRAITS,  /* A quality or options, without a word such as "upgrade". */
  PAGE_ROW_UPGRADE,
  PAGE_ROW_TROOP,
  PAGE_ROW_NAMED_TROOP,
} PageRowKind;

PageRowKind acies_page_row_classify (const PageRow *row);

/* Each of these returns FALSE, having changed nothing in the list, unless it is such a row. */
gboolean acies_page_read_troops (PageReader *reader, AciesSpan span);
gboolean acies_page_read_upgrade (PageReader *reader, AciesSpan span);

/* acies-page-rules.c */

/* The line that the most words from @at name. @n is set to how many they are. */
AciesItem *acies_page_find_line (PageReader *reader, AciesSpan span, guint at, guint *n);

/* Adds the rule that @span states to @holder. */
gboolean acies_page_read_rule (PageReader *reader, AciesSpan span, AciesItem *holder);

/* Adds each sentence as a rule, or else as a note. */
void acies_page_read_notes (PageReader *reader, AciesSpan span);

/* acies-page-header.c */

/* The label, such as "Terrain:", at word @at; or NULL. */
const AciesPhrase *acies_page_match_label (AciesSpan span, guint at);

gboolean acies_page_read_labels (PageReader *reader, AciesSpan span);
gboolean acies_page_read_field (PageReader *reader, const char *label, AciesSpan span);
gboolean acies_page_read_title (PageReader *reader, AciesSpan span);
gboolean acies_page_read_years (PageReader *reader, AciesSpan span);

/* Reads "Only Edward from 1296 to 1307" as an option, and a block that needs it. */
gboolean acies_page_read_condition (PageReader *reader, AciesSpan span);

/* Reads "Scottish allies (list 210)", which is under no heading. */
gboolean acies_page_read_ally (PageReader *reader, AciesSpan span);

/* Returns: (nullable): why @span is no part of the list, as a running head is not. */
const char *acies_page_explain_aside (const PageReader *reader, AciesSpan span);

/* acies-page-lines.c */

/* A line that is not blank. */
typedef struct
{
  guint number;
  const char *typed;
  char *text; /* Mended. */
  gboolean mended;
  AciesLine *words;
  PageRowKind kind;
  gboolean figures;
  gboolean heading; /* It has a label, or is years. */
} PageSource;

void acies_page_source_clear (gpointer data);

PageSource acies_page_source_new (const AciesGame *game, guint number, const char *typed);

/* Returns: (transfer full): @n lines as one, mended or as they were typed. */
char *acies_page_join (const PageSource *sources, guint n, gboolean typed);

/* How many of the @n lines belong to the row that the first begins. */
guint acies_page_measure_row (const PageReader *reader, const PageSource *sources, guint n);

/* How many lines a field or a note takes: it runs on after a comma, or in mid-sentence. */
guint acies_page_measure_text (const PageSource *sources, guint n, gboolean note);

gboolean acies_page_is_number (const PageSource *sources, guint index, guint n);

/* acies-page-record.c */

/* These add an entry to the review for the row that is being read. */
AciesReviewItem *acies_page_record (PageReader *reader, AciesFate fate, const char *meaning);
AciesReviewItem *acies_page_record_item (PageReader *reader, const AciesItem *item);

/* Keeps @text as a note, which is in doubt. */
AciesReviewItem *acies_page_keep_unread (PageReader *reader, const char *text);
