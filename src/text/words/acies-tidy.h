#pragma once

#include <glib.h>

/* Cleans pasted or loaded text before it is cut into words or cells. */

/* Stands for a line break inside a cell, so that a row stays on one line. It is U+2028. */
#define ACIES_CELL_BREAK "\xe2\x80\xa8"

/* Returns: (transfer full): @text with plain line ends, spaces and digits, and nothing invisible.
 * Each line of a passage that is struck out is struck out by itself. */
char *acies_text_tidy (const char *text);
