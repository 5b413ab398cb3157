#pragma once

#include "rules/charts/acies-chart.h"

/* Parses the tables and notes that a player types for the reference sheet. A line that starts with
 * "#" is a heading, one with "|" or tabs is a row of a table, and any other is part of a note. */

#define ACIES_MOST_OWN_COLUMNS 16

/* Cells past the last column are joined to it. A chart may have no heading, and no rows.
 *
 * Returns: (transfer full) (element-type AciesChart) */
GPtrArray *acies_own_charts_parse (const char *text);
