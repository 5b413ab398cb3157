#include "rules/charts/acies-distribution.h"

#include <string.h>

void
acies_distribution_init (AciesDistribution *self, int lowest, int highest)
{
  g_assert (lowest <= highest && highest - lowest < ACIES_MOST_RESULTS);

  self->lowest = lowest;
  self->highest = highest;
  memset (self->chances, 0, (gsize) (highest - lowest + 1) * sizeof self->chances[0]);
}

void
acies_distribution_init_die (AciesDistribution *self, const int *faces, int n_faces)
{
  int lowest = faces[0];
  int highest = faces[0];

  for (int i = 1; i < n_faces; i++)
    {
      lowest = MIN (lowest, faces[i]);
      highest = MAX (highest, faces[i]);
    }
  acies_distribution_init (self, lowest, highest);
  for (int i = 0; i < n_faces; i++)
    acies_distribution_add (self, faces[i], 1.0 / n_faces);
}

void
acies_distribution_init_sum (AciesDistribution *self, const AciesDistribution *a, int sign,
                             const AciesDistribution *b)
{
  acies_distribution_init (self, a->lowest + (sign > 0 ? b->lowest : -b->highest),
                           a->highest + (sign > 0 ? b->highest : -b->lowest));
  for (int i = a->lowest; i <= a->highest; i++)
    for (int j = b->lowest; j <= b->highest; j++)
      self->chances[i + sign * j - self->lowest] +=
          a->chances[i - a->lowest] * b->chances[j - b->lowest];
}

void
acies_distribution_init_total (AciesDistribution *self, const AciesDistribution *die, int count)
{
  acies_distribution_init_die (self, (const int[]){ 0 }, 1);
  for (int i = 0; i < count; i++)
    {
      AciesDistribution before = *self;

      acies_distribution_init_sum (self, &before, 1, die);
    }
}

void
acies_distribution_add (AciesDistribution *self, int result, double chance)
{
  g_assert (result >= self->lowest && result <= self->highest);

  self->chances[result - self->lowest] += chance;
}

double
acies_distribution_get (const AciesDistribution *self, int result)
{
  return result >= self->lowest && result <= self->highest ? self->chances[result - self->lowest]
                                                           : 0;
}

double
acies_distribution_get_between (const AciesDistribution *self, int least, int most)
{
  double inside = 0;
  double outside = 0;

  for (int i = self->lowest; i <= self->highest; i++)
    if (i >= least && i <= most)
      inside += self->chances[i - self->lowest];
    else
      outside += self->chances[i - self->lowest];
  return outside > 0 ? inside : inside > 0;
}

double
acies_distribution_get_mean (const AciesDistribution *self)
{
  double mean = 0;

  for (int i = self->lowest; i <= self->highest; i++)
    mean += i * self->chances[i - self->lowest];
  return mean;
}
