#pragma once

#include <glib.h>

/* Turns the text and numbers in a workbook's cells into the text that Acies reads. */

/* While a cell is being read, one of these starts each run of its text that has another font. XML
 * cannot hold them. */
typedef enum
{
  ACIES_RUN_AS_CELL = 1,
  ACIES_RUN_PLAIN,
  ACIES_RUN_STRUCK,
} AciesRunMark;

gboolean acies_cell_text_is_blank (const char *runs);

/* Sets @text to @runs with U+2028 for each inner line break, and "~~" around what is struck out on
 * each line. @struck is whether the cell's own font is. */
void acies_cell_text_finish (GString *text, const char *runs, gboolean struck);

/* Rewrites the number in @text as a spreadsheet shows it. Other text is left as it is. */
void acies_cell_text_round (GString *text);

/* Cuts the time off an ISO 8601 date. */
void acies_cell_text_drop_time (GString *text);
