#include <glib/gi18n.h>

#include "games/gboh/acies-gboh.h"
#include "rules/army/acies-ratings.h"
#include "rules/charts/acies-chart-rows.h"

static gboolean
is (const AciesGame *game, const AciesUnit *unit, const char *type)
{
  return g_str_equal (acies_unit_get_chart_type (game, unit)->id, type);
}

static gboolean
is_heavy (const AciesGame *game, const AciesUnit *unit)
{
  return is (game, unit, "PH") || is (game, unit, "HI");
}

static int
sum_defenders_modifiers (const AciesGame *game, const AciesMatchUp *match_up)
{
  gboolean chariots = is (game, match_up->attacker, "CH");
  int sum = 0;

  if (is (game, match_up->attacker, "EL"))
    sum += acies_game_get_modifier (game, "pre-shock", "elephants").number;
  if (chariots && acies_match_up_get (match_up, "long-run"))
    sum += acies_game_get_modifier (game, "pre-shock", "long-run").number;
  if (chariots && is_heavy (game, match_up->defender))
    sum += acies_game_get_modifier (game, "pre-shock", "steady").number;
  return sum;
}

static void
add_check (AciesOutcome *outcome, const AciesUnit *unit, gboolean attacks, gboolean excused,
           int modifier)
{
  int quality = acies_ratings_get_int (unit->ratings, "tq");
  g_autofree char *plus = acies_format_signed (modifier);
  g_autofree char *label = g_strdup_printf (attacks ? _ ("Attacker hit before shock (TQ %d)")
                                                    : _ ("Defender hit before shock (TQ %d)"),
                                            quality);
  AciesDistribution excess;
  double mean = 0;

  if (quality <= 0)
    return;
  acies_gboh_init_die (&excess, modifier - quality);
  for (int hits = 1; !excused && hits <= excess.highest; hits++)
    mean += hits * acies_distribution_get (&excess, hits);

  double chance = excused ? 0 : acies_distribution_get_between (&excess, 1, G_MAXINT);
  g_autofree char *text = acies_format_chance (chance, 0, FALSE);
  acies_tallies_add (outcome->odds, label, "%s", excused ? _ ("excused") : text);
  if (chance > 0)
    acies_tallies_add (outcome->odds, _ ("Mean hits in that check"), "%.1f", mean);
  if (!excused && modifier != 0)
    acies_tallies_add (outcome->sums, _ ("Defender’s check before shock"), _ ("%s to the die"),
                       plus);
  g_variant_dict_insert (outcome->figures, attacks ? "attacker_check" : "defender_check", "md",
                         TRUE, chance);
  g_variant_dict_insert (outcome->figures, attacks ? "attacker_check_hits" : "defender_check_hits",
                         "md", TRUE, mean);
}

void
acies_gboh_add_pre_shock (const AciesGame *game, const AciesMatchUp *match_up,
                          AciesOutcome *outcome)
{
  add_check (outcome, match_up->attacker, TRUE,
             is (game, match_up->attacker, "CH") || is (game, match_up->defender, "SK"), 0);
  add_check (outcome, match_up->defender, FALSE,
             is_heavy (game, match_up->defender) && is (game, match_up->attacker, "LI")
                 && match_up->aspect == ACIES_ASPECT_FRONT,
             sum_defenders_modifiers (game, match_up));
}
