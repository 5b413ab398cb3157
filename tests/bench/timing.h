#pragma once

#include <glib.h>

#define COMMAND(...) ((const char *[]){ __VA_ARGS__, NULL })

/* How many times as much as another run one may take. */
typedef struct
{
  double milliseconds;
  double megabytes; /* The most that was resident. */
} Cost;

/* Returns: the milliseconds that @argv took. It must succeed. */
double timing_run (const char *const *argv);

/* Sorts @times, which are doubles. */
double timing_find_median (GArray *times);

/* Prints @ours as a ratio of @theirs. Returns: whether that is within @most. */
gboolean timing_report (const char *name, double ours, double theirs, const char *unit,
                        double most);

/* Runs the two in turn, so that both meet the same load, and reports on their medians. Memory is
 * left out where its limit is zero. */
gboolean timing_compare (const char *name, const char *const *work, const char *const *beside,
                         Cost most);
