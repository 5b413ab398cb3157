#pragma once

#include "rules/game/acies-game.h"
#include "text/cells/acies-cells.h"

/* Works out what the cells hold, in a spreadsheet of bases and terrain. */

typedef enum
{
  ACIES_CELL_NAME,
  ACIES_CELL_COUNT,
  ACIES_CELL_NUMBER, /* The count, unless another column says so more plainly. */
  ACIES_CELL_TYPE,
  ACIES_CELL_OPTIONS,
  ACIES_CELL_ALSO, /* What else it may stand for. */
  ACIES_CELL_SIZE,
  ACIES_CELL_LENGTH,
  ACIES_CELL_WIDTH,
  ACIES_N_CELLS,
} AciesCellKind;

/* One row's cells, by what they hold. None is NULL. */
typedef struct
{
  char *cells[ACIES_N_CELLS];
  double unit;      /* The centimetres in a length that names no unit; zero where nothing says. */
  gboolean counted; /* The sheet has a column of counts, */
  gboolean typed;   /* and one of types. */
} AciesRecord;

/* Returns: (transfer full) (nullable) (element-type AciesCellKind): what each column holds, with
 * ACIES_N_CELLS for one that is of no use; NULL unless @row is a row of headings. */
GArray *acies_record_read_header (const AciesGame *game, const AciesCellRow *row);

AciesRecord acies_record_read (const AciesGame *game, const AciesCellRow *header,
                               const GArray *columns, const AciesCellRow *row);

/* For a sheet without headings, by the look of each cell. */
AciesRecord acies_record_guess (const AciesGame *game, const AciesCellRow *row);

void acies_record_clear (AciesRecord *record);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (AciesRecord, acies_record_clear)
