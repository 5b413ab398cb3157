#pragma once

#include "text/cells/acies-cells.h"
#include "text/words/acies-span.h"

/* Matches the headings of a spreadsheet's columns, and finds the table that they head. */

#define ACIES_NO_COLUMN G_MAXUINT

/* Finds the term that @span is a heading for, among those whose ids begin with @id_prefix. Words in
 * brackets, and a second wording after a slash, make no difference.
 *
 * Returns: (nullable): the term's id. */
const char *acies_heading_match (AciesSpan span, const char *id_prefix);

/* Whether that term is @id. */
gboolean acies_heading_is (AciesSpan span, const char *id);

/* Says whether row @index of @rows is a row of headings. */
typedef gboolean (*AciesHeadingsFunc) (const AciesGame *game, GPtrArray *rows, guint index);

typedef struct
{
  GPtrArray *rows; /* AciesCellRow; NULL where the text is not cells. */
  char separator;
  gboolean headed;
  guint head;     /* The first row of headings, if it is headed. */
  guint bad_line; /* Where a quotation mark opens and does not close; otherwise zero. */
} AciesCellTable;

/* Cuts @text into cells, at the separator that gives it a row of headings or, failing that, at one
 * that makes most of its lines look like a table's. */
AciesCellTable acies_cell_table_find (const AciesGame *game, const char *text,
                                      AciesHeadingsFunc is_headings);
void acies_cell_table_clear (AciesCellTable *table);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (AciesCellTable, acies_cell_table_clear)
