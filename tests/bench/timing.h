#pragma once

#include <glib.h>

#define COMMAND(...) ((const char *[]){ __VA_ARGS__, NULL })

/* Returns: the milliseconds that a whole run of @argv takes. It must succeed. @output may be NULL.
 */
double timing_run (const char *const *argv, char **output);

/* Sorts @times, which are doubles. */
double timing_find_median (GArray *times);

/* Runs the two in turn, so that both meet the same load, and prints the ratio of their medians.
 * Returns: whether that is within @most. */
gboolean timing_compare (const char *name, const char *const *work, const char *const *beside,
                         double most);
