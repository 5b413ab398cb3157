#pragma once

#include "text/cells/acies-headings.h"

/* Works out what each column holds, in a spreadsheet of an army for a measured table. */

/* The columns of which a sheet has one each. */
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

/* How the cells of any other column are read. */
typedef enum
{
  ACIES_COLUMN_USE_UNKNOWN, /* Only a cell of qualities and options is read. */
  ACIES_COLUMN_USE_IGNORED, /* The same, and its numbers are known not to be counts. */
  ACIES_COLUMN_USE_GENERAL,
  ACIES_COLUMN_USE_TICK, /* It is headed by an option or a quality. */
  ACIES_COLUMN_USE_TRAITS,
  ACIES_COLUMN_USE_NOTES,
  ACIES_COLUMN_USE_PRICE,
} AciesColumnUse;

typedef struct
{
  AciesLine *heading;
  AciesColumnUse use;
  const AciesEntry *field; /* The rating that it holds, or NULL. */
  gboolean each;           /* Its prices are of one unit. */
} AciesColumnInfo;

typedef struct
{
  const AciesCellRow *header; /* NULL where the sheet has none. */
  guint at[ACIES_N_COLUMNS];
  AciesColumnInfo *info; /* One for each cell of the header. */
  guint width;           /* Up to the last column whose heading is known. */
  gboolean has_cost;     /* A rating gives each unit's cost. */
} AciesTableColumns;

/* Whether row @index of @rows is a row of headings. */
gboolean acies_rows_are_headings (const AciesGame *game, GPtrArray *rows, guint index);

/* The same; and if so, it sets @columns, which must then be cleared. */
gboolean acies_table_columns_read (AciesTableColumns *columns, const AciesGame *game,
                                   GPtrArray *rows, guint index);
void acies_table_columns_clear (AciesTableColumns *columns);

/* Never NULL, even past the last heading. */
const AciesColumnInfo *acies_table_columns_get (const AciesTableColumns *columns, guint column);

/* For a sheet without headings, where only a first column of commands can be told. */
AciesTableColumns acies_table_columns_infer (const AciesGame *game, GPtrArray *rows);

/* Finds commands that stand side by side: a row that heads several, or that repeats its columns'
 * headings.
 *
 * Returns: (transfer full) (nullable) (element-type guint): the first column of each block. @first
 * is set to the row that they begin in. */
GArray *acies_table_columns_find_blocks (const AciesGame *game, GPtrArray *rows, guint *first);

/* Whether the words are all qualities, options, grades and the like. */
gboolean acies_span_is_traits (AciesSpan span);

/* Whether the first filled cell of @row is the label of a header field or a total. */
gboolean acies_cell_row_has_label (const AciesGame *game, const AciesCellRow *row);
