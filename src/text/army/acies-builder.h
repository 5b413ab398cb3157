#pragma once

#include "text/army/acies-army-reader.h"
#include "text/army/acies-span-kinds.h"
#include "text/cells/acies-cells.h"
#include "text/troops/acies-read-general.h"

/* Holds an army while its list is being read. The readers of lines and cells say what each item is;
 * the builder decides which command it belongs to, and records it in the review. */

/* The ids of the warnings that reading can give. */
#define ACIES_RULE_SET_ASIDE "text.set-aside"
#define ACIES_RULE_GUESSED "text.guessed"
#define ACIES_RULE_STATED_TOTAL "army.stated-total"
#define ACIES_RULE_UNSPLIT "army.unsplit"

/* What the list has said about a command, beyond what the army holds. */
typedef struct
{
  AciesCommand *command;
  int number; /* Zero unless its heading gave one. */
  gboolean headed;
  gboolean titled;         /* Its general was more than a word such as "allies". */
  gboolean sub;            /* He is not the commander-in-chief. */
  gboolean general_unread; /* A line that was not understood seems to be him. */
  gboolean boxed;          /* It is a block of a form, which may have been left empty. */
  AciesUnit *host;
  char *host_text;
  AciesReviewItem *general_item;
} AciesBuilderCommand;

/* Readings that the list's own totals may overturn. */
typedef enum
{
  ACIES_GUESS_PARTS_WITHIN = 1 << 0, /* "8 pikemen, 2 elite" are eight in all. */
  ACIES_GUESS_BARE_NUMBER = 1 << 1,  /* Whether the 4 in "Pikemen 4" is a count or a price. */
  ACIES_GUESS_ONE_IS_TICK = 1 << 2,  /* A 1 under "Elite" is about the whole row. */
  ACIES_GUESS_BARE_COST = 1 << 3,    /* Whether a bare cost is of one unit or of the row. */
} AciesGuess;

/* What only the whole list can tell. Where that matters, the list is read a second time. */
typedef struct
{
  gboolean needed;         /* Some line's reading depended on these. */
  gboolean headed;         /* Its commands have headings. */
  gboolean generals_trail; /* Without headings, each general comes after his troops. */
  int counts_lead; /* Above zero, a bare number after a troop is a price; else it is a count. */
  gboolean prices_lead; /* Lines begin with their price. */
  guint guesses;        /* AciesGuess: those that were made, */
  guint reversed;       /* and those to make the other way. */
} AciesListHabits;

/* Several lines that are set aside together. */
typedef enum
{
  ACIES_BLOCK_NONE,
  ACIES_BLOCK_SWAP,
  ACIES_BLOCK_PIVOT,
} AciesAsideBlock;

typedef struct _AciesBuilder AciesBuilder;

/* Reads a typed line into the army. */
typedef void (*AciesLineFunc) (AciesBuilder *builder, const char *text);

struct _AciesBuilder
{
  const AciesReadRequest *request;
  AciesLineFunc read_answer;
  const AciesGame *game;
  AciesNames *names;
  AciesArmyReading *reading;
  AciesArmy *army;
  AciesReview *review;
  guint line;
  GError *error;
  AciesListHabits known;
  AciesListHabits seen;

  GPtrArray *commands; /* AciesBuilderCommand, in the army's order. */
  AciesBuilderCommand *current;
  gboolean started;          /* The header is over. */
  gboolean above_headings;   /* The line is a row above the headings of a table. */
  gboolean titled;           /* The army's name came from a title, and yields to a labelled one. */
  gboolean led;              /* A general came before any troops. */
  gboolean replaces_general; /* The next general takes the place of the current one. */
  AciesGeneral *rest;        /* What the generals are who are not listed one by one. */
  AciesUnit *shared_host;    /* A row that several generals are included in, */
  guint n_hosted;            /* and how many. */

  int bullet; /* The number of the last numbered line. */
  AciesAsideBlock block;
  guint block_line; /* The last line in it. */
  gboolean block_filled;
  guint answer_depth;
  GString *notes;
  GString *facts; /* What the title or the field that is being read has said. */
  GArray *stated; /* Private to acies-totals.c. */

  guint n_read; /* Rows and generals. */
  guint n_unread;
  guint n_counted_doubts; /* Unread items that begin with a count. */
  guint n_titles;
  guint n_units;
};

/* Adds to the army and the review of @reading, which it does not own. @read_answer reads what
 * the player has typed in place of an item. */
AciesBuilder *acies_builder_new (const AciesReadRequest *request, AciesArmyReading *reading,
                                 AciesLineFunc read_answer);
void acies_builder_free (AciesBuilder *builder);

/* Records the first error, as "NAME:LINE: cause". */
void acies_builder_fail (AciesBuilder *builder, AciesError code, const char *format, ...)
    G_GNUC_PRINTF (3, 4);

/* Fails once so many lines are titles or not understood that this is no army list. */
void acies_builder_check_strays (AciesBuilder *builder);

/* Records what the words became. Returns: (transfer none): the review's new item. */
AciesReviewItem *acies_builder_record (AciesBuilder *builder, AciesSpan span, AciesFate fate,
                                       const char *meaning);

/* Returns: (transfer full): a row as the review shows it: "4 × Pikemen, elite · Argyraspides". */
char *acies_builder_describe_row (const AciesBuilder *builder, const AciesUnit *unit);

/* Whether the words hold troops, by their type or by a name. */
gboolean acies_builder_finds_troops (AciesBuilder *builder, AciesSpan span);

/* If the player has chosen how to read the item @text, reads that and returns TRUE. */
gboolean acies_builder_take_answer (AciesBuilder *builder, const char *text);

/* Leaves @text out, unless the player has chosen otherwise. With @warn, the reason is a warning. */
void acies_builder_set_aside (AciesBuilder *builder, const char *text, const char *reason,
                              gboolean warn);

/* Keeps @text as a row without a troop. */
void acies_builder_add_unread (AciesBuilder *builder, const char *text, const char *cause,
                               gboolean is_general);

void acies_builder_add_note (AciesBuilder *builder, const char *text);

/* Opens a command after the current one. */
void acies_builder_open_command (AciesBuilder *builder);

/* Goes to the command with this @number or else @name, or to a new one. Either may be absent. */
void acies_builder_enter (AciesBuilder *builder, int number, const char *name);

/* Takes @unit. */
void acies_builder_add_unit (AciesBuilder *builder, AciesUnit *unit);

/* @host, which may be NULL, is a row of the same item that is yet to be added. */
void acies_builder_add_general (AciesBuilder *builder, const AciesGeneralReading *reading,
                                AciesReviewItem *item, AciesUnit *host);

/* acies-builder-finish.c. Settles what had to wait for the last line: generals who were given as a
 * group, hosts, the commander-in-chief and the camp. Hosts are linked once the rows have ids. */
void acies_builder_finish (AciesBuilder *builder);
void acies_builder_link_hosts (const AciesBuilder *builder);

/* acies-read-line.c */
void acies_builder_read_line (AciesBuilder *builder, const char *text);

/* acies-read-heading.c. The first returns FALSE for words that head no command. The second is for
 * words that are known to, as in a spreadsheet's column of commands. */
gboolean acies_builder_read_heading (AciesBuilder *builder, AciesSpan span);
void acies_builder_read_command (AciesBuilder *builder, AciesSpan span);

/* acies-split-items.c. Reads troops and generals, any number of them. */
void acies_builder_read_items (AciesBuilder *builder, AciesSpan span);

/* acies-read-item.c */
void acies_builder_read_item (AciesBuilder *builder, AciesSpan span);

/* acies-read-fields.c. Returns FALSE for words that are not labelled fields. */
gboolean acies_builder_read_fields (AciesBuilder *builder, AciesSpan span);

/* acies-facts.c. Takes the year, the edition and the like. The rest is the army's name, if it
 * @may_name the army and nothing has yet, and otherwise a note. */
void acies_builder_read_title (AciesBuilder *builder, AciesSpan span, gboolean may_name);

/* acies-totals.c. The first returns FALSE for words that are not only totals; with @of_command,
 * they are the current command's. The second takes one labelled total at word @at of a title, and
 * returns its length. */
gboolean acies_builder_read_totals (AciesBuilder *builder, AciesSpan span, gboolean of_command);
guint acies_builder_take_total (AciesBuilder *builder, AciesSpan span, guint at);
int acies_builder_limit_points (AciesBuilder *builder, int points);
void acies_builder_check_totals (AciesBuilder *builder);

/* acies-asides.c. Each returns TRUE if it has set the words or the row aside. */
gboolean acies_builder_skip_footer (AciesBuilder *builder, AciesSpan span);
gboolean acies_builder_skip_swap (AciesBuilder *builder, AciesSpan span);
gboolean acies_builder_skip_chatter (AciesBuilder *builder, AciesSpan span);
gboolean acies_builder_skip_pivot (AciesBuilder *builder, const AciesCellRow *row);
gboolean acies_builder_skip_pivot_line (AciesBuilder *builder, AciesSpan span);

/* acies-read-table.c and acies-order-table.c. These return FALSE, having read nothing, if @text is
 * not rows of cells. */
gboolean acies_builder_read_table (AciesBuilder *builder, const char *text);
gboolean acies_builder_read_order_table (AciesBuilder *builder, const char *text);

/* acies-loose-row.c. Reads a row that does not follow the columns, but for the column @skipped, as
 * a typed line. */
void acies_builder_read_loose_row (AciesBuilder *builder, const AciesCellRow *row, guint skipped);

/* acies-read-form.c. Takes out of @rows the boxes of a form that say nothing. */
void acies_builder_tidy_form (AciesBuilder *builder, GPtrArray *rows);
/* Reads a general who is given in labelled boxes, from row @index. Returns: how many rows that
 * took, or zero. */
guint acies_builder_read_boxes (AciesBuilder *builder, GPtrArray *rows, guint index);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AciesBuilder, acies_builder_free)
