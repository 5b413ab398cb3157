#include "rules/charts/acies-chances.h"

#include <glib/gi18n.h>
#include <math.h>

/* Keeps a chance that is exactly half a step from being rounded down by an error in its last bit.
 */
#define ROUNDING_SLACK 1e-9

void
acies_chances_set (AciesChances *chances, const AciesDistribution *results)
{
  chances->known = TRUE;
  chances->win = acies_distribution_get_between (results, 1, G_MAXINT);
  chances->draw = acies_distribution_get_between (results, 0, 0);
  chances->lose = acies_distribution_get_between (results, G_MININT, -1);
}

const char *
acies_doubt_get_mark (gboolean unconfirmed)
{
  return unconfirmed ? "†" : "";
}

char *
acies_format_chance (double chance, int decimals, gboolean unconfirmed)
{
  double steps = 100 * pow (10, decimals);
  double rounded = round (chance * steps + ROUNDING_SLACK);
  double shown = chance > 0 && chance < 1 ? CLAMP (rounded, 1, steps - 1) : rounded;
  /* Translators: a percentage. */
  g_autofree char *number = g_strdup_printf (_ ("%.*f%%"), decimals, shown * 100 / steps);

  return g_strconcat (shown > rounded   ? "<"
                      : shown < rounded ? ">"
                                        : "",
                      number, acies_doubt_get_mark (unconfirmed), NULL);
}
