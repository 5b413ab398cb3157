#pragma once

#include <glib.h>

/* Works out the exact chance of each result of some dice, by counting every roll. */

/* The results of a distribution span at most this many whole numbers. */
#define ACIES_MOST_RESULTS 64

typedef struct
{
  int lowest;
  int highest;
  double chances[ACIES_MOST_RESULTS]; /* Of lowest, lowest + 1, and so on. */
} AciesDistribution;

/* Makes room for the results from @lowest to @highest, and gives each no chance. */
void acies_distribution_init (AciesDistribution *self, int lowest, int highest);
/* One roll of a fair die that shows @faces. */
void acies_distribution_init_die (AciesDistribution *self, const int *faces, int n_faces);
/* The result of @a plus @sign times that of @b, when they are rolled apart. @sign is 1 or -1, and
 * @self is neither of the others. */
void acies_distribution_init_sum (AciesDistribution *self, const AciesDistribution *a, int sign,
                                  const AciesDistribution *b);
/* The total of @count rolls of @die. */
void acies_distribution_init_total (AciesDistribution *self, const AciesDistribution *die,
                                    int count);

/* Adds @chance to that of @result, for which there must be room. */
void acies_distribution_add (AciesDistribution *self, int result, double chance);

double acies_distribution_get (const AciesDistribution *self, int result);
/* The chance of a result from @least to @most. It is exactly 1 when no other is possible. */
double acies_distribution_get_between (const AciesDistribution *self, int least, int most);
double acies_distribution_get_mean (const AciesDistribution *self);
