#pragma once

#include "rules/acies-reading.h"

/* An army while its list is being read. The readers say what each line is; the draft decides which
 * command that belongs to. */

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
  char *general_text; /* His line, */
  guint general_line; /* and its number. */
} AciesDraftCommand;

/* What only the whole list can tell. A list is read twice, and the second reading starts from the
 * first one's habits. */
typedef struct
{
  const char *edition;     /* The id that the list names. */
  gboolean headed;         /* Its commands have headings. */
  gboolean generals_trail; /* Without headings, each general comes after his troops. */
  int counts_lead; /* Above zero, a bare number after a troop is a price; else it is a count. */
} AciesListHabits;

typedef struct
{
  const AciesGame *game;
  AciesArmy *army;
  const char *name; /* What errors call the list. */
  guint line;
  GError *error;
  AciesListHabits known;
  AciesListHabits seen;
  GPtrArray *commands; /* AciesDraftCommand, in the army's order. */
  AciesDraftCommand *current;
  gboolean started; /* The header is over. */
  gboolean titled;  /* The army's name came from a title, and yields to a labelled one. */
  gboolean led;     /* A general came before any troops. */
  int bullet;       /* The number of the last numbered line. */
  GString *notes;
  guint n_read; /* Rows and generals. */
  guint n_unread;
  guint n_titles;
  guint n_units;
  guint n_totals;
  int largest_total;
} AciesDraft;

/* Adds to @army, which it does not own. */
AciesDraft *acies_draft_new (const AciesGame *game, AciesArmy *army, const char *name);
void acies_draft_free (AciesDraft *draft);

/* Records the first error, as "NAME:LINE: cause". */
void acies_draft_fail (AciesDraft *draft, AciesError code, const char *format, ...)
    G_GNUC_PRINTF (3, 4);

/* Fails once so many lines are titles or not understood that this is no army list. */
void acies_draft_check_strays (AciesDraft *draft);

/* Goes to the command with this @number or else @name, or to a new one. Either may be absent. */
void acies_draft_enter (AciesDraft *draft, int number, const char *name);

/* Takes @unit. */
void acies_draft_add_unit (AciesDraft *draft, AciesUnit *unit);
void acies_draft_add_unread (AciesDraft *draft, const char *text, gboolean is_general);

/* @text is his line. @host, which may be NULL, is a row of that line that is yet to be added. */
void acies_draft_add_general (AciesDraft *draft, const AciesGeneralReading *reading,
                              const char *text, AciesUnit *host);

/* Settles what had to wait for the last line: hosts, the commander-in-chief, the total, the camp.
 */
void acies_draft_finish (AciesDraft *draft);

/* acies-import-line.c */
void acies_draft_read_line (AciesDraft *draft, const char *text);

/* Reads words that are known to stand for a command, as in a spreadsheet's column of them. */
void acies_draft_read_command (AciesDraft *draft, AciesSpan span);

/* acies-import-header.c. The first two return FALSE for words that are something else. */
gboolean acies_draft_read_fields (AciesDraft *draft, AciesSpan span);
gboolean acies_draft_read_sums (AciesDraft *draft, AciesSpan span);
void acies_draft_read_title (AciesDraft *draft, AciesSpan span, const char *text);

/* acies-import-form.c. Takes out of @rows the boxes of a form that say nothing. */
void acies_form_tidy (const AciesGame *game, GPtrArray *rows);

/* Reads a general who is given in labelled boxes, from row @index. Returns: how many rows that
 * took, or zero. */
guint acies_draft_read_boxes (AciesDraft *draft, GPtrArray *rows, guint index);

/* acies-import-cells.c. Returns FALSE, having read nothing, if @text is not rows of cells. */
gboolean acies_draft_read_cells (AciesDraft *draft, const char *text);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AciesDraft, acies_draft_free)
