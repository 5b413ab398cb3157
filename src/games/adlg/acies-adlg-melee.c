#include "games/adlg/acies-adlg-melee.h"

#include <glib/gi18n.h>

#include "games/adlg/acies-adlg-fight.h"
#include "rules/army/acies-ratings.h"
#include "rules/charts/acies-odds-grid.h"

typedef AciesAdlgFighter Fighter;

static AciesAdlgFigures
read_figures (const AciesGame *game)
{
  static const char *const losses[ACIES_ADLG_N_MARGINS] = { "1", "2", "3", "routs" };
  const char *before = "melee-modifiers";
  const char *after = "melee-abilities";
  AciesAdlgFigures figures = {
    .support = acies_game_get_modifier (game, before, "support"),
    .melee_support = acies_game_get_modifier (game, before, "melee-support"),
    .flank = acies_game_get_modifier (game, before, "flank"),
    .higher = acies_game_get_modifier (game, before, "higher"),
    .led = acies_game_get_modifier (game, before, "led"),
    .fortified = acies_game_get_modifier (game, before, "fortified"),
    .across_works = acies_game_get_modifier (game, before, "across-works"),
    .impact = acies_game_get_modifier (game, before, "impact"),
    .foot_impact = acies_game_get_modifier (game, before, "foot-impact"),
    .uncontrolled = acies_game_get_modifier (game, before, "uncontrolled"),
    .disordered = acies_game_get_modifier (game, before, "disordered"),
    .panic = acies_game_get_modifier (game, before, "panic"),
    .polearm = acies_game_get_modifier (game, before, "polearm"),
    .two_handed = acies_game_get_modifier (game, after, "two-handed"),
    .missile_support = acies_game_get_modifier (game, after, "missile-support"),
    .armour = acies_game_get_modifier (game, after, "armour"),
    .furious = acies_game_get_modifier (game, after, "furious"),
  };

  for (int i = 0; i < ACIES_ADLG_N_MARGINS; i++)
    figures.margins[i] = acies_figure_get_value (
        acies_entry_figure (acies_game_get_row (game, "melee-losses", losses[i]), "margin"));
  return figures;
}

static AciesAdlgSituation
read_situation (const AciesMatchUp *match_up, gboolean attacks)
{
  const char *flanker = attacks ? "attacker-flanker" : "defender-flanker";

  return (AciesAdlgSituation){
    .higher = acies_match_up_get (match_up, attacks ? "attacker-higher" : "defender-higher"),
    .led = acies_match_up_get (match_up, attacks ? "attacker-led" : "defender-led"),
    .disordered =
        acies_match_up_get (match_up, attacks ? "attacker-disordered" : "defender-disordered"),
    .supports = acies_match_up_get (match_up, attacks ? "attacker-supports" : "defender-supports"),
    .has_flanker = acies_ratings_get (match_up->circumstances, flanker) != NULL,
    .flanker = acies_match_up_get (match_up, flanker),
  };
}

static AciesAdlgMelee
read_melee (const AciesGame *game, const AciesMatchUp *match_up, AciesOutcome *outcome)
{
  return (AciesAdlgMelee){
    read_figures (game),
    { read_situation (match_up, TRUE), read_situation (match_up, FALSE) },
    match_up->aspect,
    .charge = !acies_match_up_get (match_up, "no-charge"),
    .uncontrolled = acies_match_up_get (match_up, "uncontrolled"),
    .fortified = acies_match_up_get (match_up, "fortified"),
    .works =
        acies_match_up_get (match_up, "fortified") || acies_match_up_get (match_up, "obstacle"),
    .light_flanker = acies_match_up_get (match_up, "light-flanker"),
    .outcome = outcome,
  };
}

/* Returns: what marks better armour. */
static const char *
get_armour_mark (void)
{
  /* Translators: this letter stands for better armour, here and in the key to the grid. */
  return C_ ("better armour", "a");
}

/* Sets @brief to the factors of the first round, and @later to those of the others. */
static void
abridge (const Fighter fighters[2], const char *armour, char **brief, char **later)
{
  const char *left = fighters[0].better_armour ? armour : "";
  const char *right = fighters[1].better_armour ? armour : "";

  if (fighters[0].destroyed)
    *brief = g_strdup_printf ("× : %d%s", fighters[1].first, right);
  else if (fighters[1].destroyed)
    *brief = g_strdup_printf ("%d%s : ×", fighters[0].first, left);
  else
    {
      *brief = g_strdup_printf ("%d%s : %d%s", fighters[0].first, left, fighters[1].first, right);
      *later = g_strdup_printf ("%d : %d", fighters[0].later, fighters[1].later);
    }
}

static void
add_slices (AciesOutcome *outcome, const Fighter fighters[2])
{
  const AciesDistribution *results = &outcome->results;
  int own = acies_adlg_fighter_get_cohesion (&fighters[0]);
  int other = acies_adlg_fighter_get_cohesion (&fighters[1]);

  acies_outcome_add_slice (outcome, acies_distribution_get_between (results, other, G_MAXINT), 3,
                           _ ("Defender routs"));
  for (int loss = other - 1; loss > 0; loss--)
    acies_outcome_add_slice (outcome, acies_distribution_get (results, loss), MIN (loss, 2),
                             _ ("Defender loses %d"), loss);
  acies_outcome_add_slice (outcome, outcome->chances.draw, 0, _ ("Draw"));
  for (int loss = 1; loss < own; loss++)
    acies_outcome_add_slice (outcome, acies_distribution_get (results, -loss), -MIN (loss, 2),
                             _ ("Attacker loses %d"), loss);
  acies_outcome_add_slice (outcome, acies_distribution_get_between (results, G_MININT, -own), -3,
                           _ ("Attacker routs"));
}

static void
add_ending (AciesOutcome *outcome, const Fighter fighters[2], AciesValue disordered)
{
  const AciesChances *chances = &outcome->chances;
  g_autofree char *end = acies_format_chance (chances->end, 1, chances->end_unconfirmed);
  g_autofree char *penalty = acies_value_format (disordered);

  g_variant_dict_insert (outcome->figures, "to_the_end", "md", chances->has_end, chances->end);
  if (fighters[0].destroyed || fighters[1].destroyed)
    return;
  if (chances->has_end)
    {
      acies_tallies_add (outcome->sums, _ ("Either: after its first loss"), "%s", penalty);
      acies_tallies_add (outcome->odds, _ ("Attacker wins if fought to the end"), "%s", end);
    }
  else if (!fighters[1].faces)
    acies_outcome_note (outcome, _ ("The defender will turn, so the end is not worked out."));
  if (fighters[0].two_handed && fighters[1].two_handed)
    acies_outcome_note (outcome, _ ("The rule for 2HW on both sides is not known. Here the winner "
                                    "adds his, and a draw stays a draw."));
}

static void
conclude (AciesOutcome *outcome, const Fighter *attacker, const Fighter *defender)
{
  const char *destroyed = attacker->destroyed   ? "attacker"
                          : defender->destroyed ? "defender"
                                                : NULL;

  if (destroyed != NULL)
    outcome->verdict = g_strdup (attacker->destroyed ? _ ("The attacker is destroyed")
                                                     : _ ("The defender is destroyed"));
  else
    outcome->verdict =
        g_strdup_printf (_ ("%d against %d in the first round, then %d against %d"),
                         attacker->first, defender->first, attacker->later, defender->later);
  g_variant_dict_insert (outcome->figures, "attacker", "mi", TRUE, attacker->first);
  g_variant_dict_insert (outcome->figures, "defender", "mi", TRUE, defender->first);
  g_variant_dict_insert (outcome->figures, "attacker_later", "mi", TRUE, attacker->later);
  g_variant_dict_insert (outcome->figures, "defender_later", "mi", TRUE, defender->later);
  g_variant_dict_insert (outcome->figures, "destroyed", "ms", destroyed);
}

void
acies_adlg_match_up (const AciesGame *game, const AciesMatchUp *match_up, AciesOutcome *outcome)
{
  AciesAdlgMelee melee = read_melee (game, match_up, outcome);
  AciesAdlgProfile profiles[2];
  Fighter fighters[2] = { { &profiles[0] }, { &profiles[1] } };

  acies_adlg_profile_init (&profiles[0], game, match_up->attacker, match_up->terrain);
  acies_adlg_profile_init (&profiles[1], game, match_up->defender, match_up->terrain);
  acies_adlg_sum_factors (&melee, fighters);
  acies_adlg_count_rolls (&melee, fighters, &outcome->results, &outcome->chances);
  abridge (fighters, get_armour_mark (), &outcome->brief, &outcome->later);
  conclude (outcome, &fighters[0], &fighters[1]);
  add_slices (outcome, fighters);
  add_ending (outcome, fighters, melee.figures.disordered);
}

/* Returns: (transfer full): one for each of @kinds. */
static AciesAdlgProfile *
new_profiles (const AciesGame *game, const GPtrArray *kinds, const AciesEntry *terrain)
{
  AciesAdlgProfile *profiles = g_new (AciesAdlgProfile, kinds->len);

  for (guint i = 0; i < kinds->len; i++)
    acies_adlg_profile_init (&profiles[i], game, ((const AciesTroopKind *) kinds->pdata[i])->unit,
                             terrain);
  return profiles;
}

void
acies_adlg_fill_melee_grid (const AciesGame *game, const AciesMatchUp *match_up,
                            const GPtrArray *attackers, const GPtrArray *defenders, GArray *cells)
{
  AciesAdlgMelee melee = read_melee (game, match_up, NULL);
  g_autofree AciesAdlgProfile *rows = new_profiles (game, attackers, match_up->terrain);
  g_autofree AciesAdlgProfile *columns = new_profiles (game, defenders, match_up->terrain);
  const char *armour = get_armour_mark ();

  for (guint i = 0; i < cells->len; i++)
    {
      AciesOddsCell *cell = &g_array_index (cells, AciesOddsCell, i);
      Fighter fighters[2] = { { &rows[i / defenders->len] }, { &columns[i % defenders->len] } };
      AciesDistribution results;

      acies_adlg_sum_factors (&melee, fighters);
      acies_adlg_count_rolls (&melee, fighters, &results, &cell->chances);
      abridge (fighters, armour, &cell->brief, &cell->later);
    }
}
