#pragma once

#include <glib.h>

/* Recognises what a spreadsheet leaves in a cell in place of the figure that was meant. */

/* Whether @text is a date as spreadsheets write them: 2026-10-06, 06/10/2026, 06-Oct or Oct-06.
 * If so, @day and @month are set where they can be told, and are otherwise zero. */
gboolean acies_text_is_date (const char *text, guint *day, guint *month);

/* Returns: (transfer full) (nullable): a sentence that says why @cell is no figure, where it is a
 * date, a formula that was never calculated, or a formula's error. */
char *acies_cell_dup_fault (const char *cell);
