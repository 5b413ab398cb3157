#include <math.h>

#include "games/impetus/acies-impetus-army.h"
#include "rules/army/acies-ratings.h"
#include "rules/army/acies-troops.h"

#define TERM "term"

/* Adds the term for one value of a rating. Returns whether there is one. */
static gboolean
add_step (const AciesGame *game, const char *rating, const char *value, int *sum)
{
  g_autofree char *chart = g_strconcat ("estimate-", rating, NULL);
  const AciesEntry *row =
      acies_entry_child (acies_game_find (game, ACIES_KIND_CHART, chart), ACIES_KIND_ROW, value);

  *sum += acies_entry_int (row, TERM);
  return row != NULL;
}

/* Returns FALSE for troops that are known only by their weapon, and have another. */
static gboolean
add_notes (const AciesGame *game, const AciesEntry *troop, const AciesUnit *unit, int *sum)
{
  gboolean known = !acies_entry_flag (troop, "term-needs-weapon");

  for (gsize i = 0; unit->options != NULL && unit->options[i] != NULL; i++)
    {
      const AciesEntry *own = acies_entry_child (troop, ACIES_KIND_OPTION, unit->options[i]);
      gboolean has_own = acies_entry_figure (own, TERM) != NULL;

      known |= has_own;
      *sum += acies_entry_int (
          has_own ? own : acies_game_find (game, ACIES_KIND_OPTION, unit->options[i]), TERM);
    }
  return known;
}

int
acies_impetus_estimate (const AciesGame *game, const AciesUnit *unit, gboolean rear)
{
  const AciesEntry *rule = acies_game_find (game, ACIES_KIND_RULE, "estimate");
  const AciesEntry *troop = acies_unit_get_troop (game, unit);
  const char *vbu = acies_ratings_get (unit->ratings, "vbu");
  const char *discipline = acies_ratings_get (unit->ratings, "d");
  gboolean slow =
      acies_entry_figure (troop, "slow-move") != NULL
      && g_strcmp0 (acies_ratings_get (unit->ratings, "m"), acies_entry_text (troop, "slow-move"))
             == 0;
  int sum = acies_entry_int (troop, slow ? "slow-term" : TERM)
            + acies_entry_int (rule, "per-impetus") * acies_ratings_get_int (unit->ratings, "i");

  if (acies_entry_figure (troop, TERM) == NULL || vbu == NULL || !add_step (game, "vbu", vbu, &sum)
      || (discipline != NULL && !add_step (game, "d", discipline, &sum))
      || !add_notes (game, troop, unit, &sum))
    return ACIES_UNSET;
  return rear ? (int) round (sum * acies_entry_number (rule, "rear-percent") / 100) : sum;
}
