#pragma once

#include "io/acies-cells.h"
#include "rules/acies-words.h"

/* What the columns of a player's spreadsheet hold. */

#define ACIES_NO_COLUMN G_MAXUINT

typedef enum
{
  ACIES_COLUMN_COMMAND,
  ACIES_COLUMN_GENERAL,
  ACIES_COLUMN_COUNT,
  ACIES_COLUMN_NAME,
  ACIES_COLUMN_TROOP,
  ACIES_COLUMN_QUALITY,
  ACIES_COLUMN_OPTIONS,
  ACIES_N_COLUMNS,
} AciesColumn;

typedef struct
{
  const AciesRow *header; /* NULL where the sheet has none. */
  guint at[ACIES_N_COLUMNS];
} AciesColumns;

/* Sets @columns if row @index of @rows is a row of headings. */
gboolean acies_columns_read_header (AciesColumns *columns, const AciesGame *game, GPtrArray *rows,
                                    guint index);

/* For a sheet without headings, where only a first column of commands can be told. */
AciesColumns acies_columns_infer (const AciesGame *game, GPtrArray *rows);

/* Finds commands that stand side by side: a row that heads several, or that repeats its columns'
 * headings.
 *
 * Returns: (transfer full) (nullable) (element-type guint): the first column of each block. @first
 * is set to the row that they begin in. */
GArray *acies_columns_find_blocks (const AciesGame *game, GPtrArray *rows, guint *first);

/* Whether most of @rows look like a table's, and not like typed lines with commas in them. */
gboolean acies_rows_are_table (GPtrArray *rows);

/* Whether the whole of @span, but for any words in brackets, is the term @id. */
gboolean acies_span_is_term (AciesSpan span, const char *id);

/* The number in "Corps 2" or "2nd corps", whatever follows; otherwise -1. */
int acies_span_read_command_number (AciesSpan span);
