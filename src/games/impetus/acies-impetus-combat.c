#include "games/impetus/acies-impetus-combat.h"

#include <glib/gi18n.h>

#include "rules/army/acies-ratings.h"
#include "rules/army/acies-troops.h"
#include "rules/charts/acies-chart-rows.h"

#define MOST_VBU 12

typedef struct
{
  const AciesGame *game;
  const AciesMatchUp *match_up;
  AciesOutcome *outcome;
  const AciesUnit *unit;
  gboolean attacks;
  int vbu; /* What it has left. */
  int dice;
  int test; /* Added to its VBU less the damage, for the number that its die must not exceed. */
  gboolean outflanked;
  gboolean floored;         /* The lowest number for a test changes what it can lose. */
  AciesDistribution damage; /* That it takes, */
  AciesDistribution losses; /* and the VBU that this costs it. */
} Fighter;

/* Returns: the player's answer for the side of @fighter, such as to "attacker-dice"; or NULL. */
static const char *
get_own (const Fighter *fighter, const char *what)
{
  g_autofree char *id = g_strconcat (fighter->attacks ? "attacker-" : "defender-", what, NULL);

  return acies_ratings_get (fighter->match_up->circumstances, id);
}

static int
get_own_number (const Fighter *fighter, const char *what)
{
  return get_own (fighter, what) != NULL ? (int) g_ascii_strtoll (get_own (fighter, what), NULL, 10)
                                         : 0;
}

static gboolean
is (const Fighter *fighter, const char *category)
{
  const AciesEntry *own = acies_unit_get_category (fighter->game, fighter->unit);

  return own != NULL && g_str_equal (own->id, category);
}

static gboolean
is_mounted (const Fighter *fighter)
{
  return acies_entry_flag (acies_unit_get_category (fighter->game, fighter->unit), "mounted");
}

static gboolean
has_pikes (const Fighter *fighter)
{
  return is (fighter, "FP") && acies_unit_has_option (fighter->game, fighter->unit, "pike");
}

/* Whether the defender's terrain has this going. */
static gboolean
is_fought_in (const Fighter *fighter, const char *going)
{
  const AciesFigure *figure = acies_entry_figure (fighter->match_up->terrain, "going");

  if (figure == NULL || !g_str_equal (figure->text, going))
    return FALSE;
  fighter->outcome->chances.unconfirmed |= figure->standing == ACIES_STANDING_UNCONFIRMED;
  return TRUE;
}

static void
tell (const Fighter *fighter, const char *label, const char *value)
{
  g_autofree char *whose =
      g_strdup_printf (fighter->attacks ? _ ("Attacker: %s") : _ ("Defender: %s"), label);

  acies_tallies_add (fighter->outcome->sums, whose, "%s", value);
}

static int
count (const Fighter *fighter, const char *label, AciesValue value)
{
  g_autofree char *text = acies_value_format (value);

  fighter->outcome->chances.unconfirmed |= value.unconfirmed;
  tell (fighter, label, text);
  return value.number;
}

static void
modify_dice (Fighter *fighter, const char *label, const char *row)
{
  fighter->dice +=
      count (fighter, label, acies_game_get_modifier (fighter->game, "combat-dice", row));
}

static void
modify_test (Fighter *fighter, const char *label, const char *row)
{
  fighter->test +=
      count (fighter, label, acies_game_get_modifier (fighter->game, "cohesion-test", row));
}

static void
add_impetus (Fighter *fighter, const Fighter *enemy)
{
  int impetus = acies_ratings_get_int (fighter->unit->ratings, "i");
  const char *label = _ ("impetus dice");
  gboolean cancelled = is (fighter, "EL")     ? is (enemy, "S")
                       : is (fighter, "CF")   ? FALSE
                       : is_mounted (fighter) ? has_pikes (enemy)
                                              : is_mounted (enemy);

  if (impetus == 0 || acies_match_up_get (fighter->match_up, "no-charge"))
    return;
  if (get_own_number (fighter, "lost") > 0)
    tell (fighter, label, _ ("not Fresh"));
  else if (cancelled)
    tell (fighter, label, _ ("cancelled"));
  else if (!(is (fighter, "FL")
             && acies_unit_has_option (fighter->game, fighter->unit, "impetuous"))
           && (is_fought_in (fighter, "broken") || is_fought_in (fighter, "difficult")))
    tell (fighter, label, _ ("only in the open"));
  else
    fighter->dice += count (fighter, label, (AciesValue){ impetus, TRUE });
}

static void
add_shooting_dice (Fighter *fighter)
{
  if (acies_match_up_get (fighter->match_up, "moved"))
    modify_dice (fighter, _ ("dice for moving"), "moved");
  if (acies_entry_flag (fighter->match_up->terrain, "wood"))
    modify_dice (fighter, _ ("dice for a wood"), "wood");
  /* The firing table is missing from the sum. */
  fighter->outcome->chances.unconfirmed = TRUE;
  tell (fighter, _ ("dice for weapon and range"), _ ("not known†"));
}

static void
find_dice (Fighter *fighter, const Fighter *enemy)
{
  gboolean is_set = get_own (fighter, "dice") != NULL;
  g_autofree char *start = NULL;

  fighter->dice = is_set ? get_own_number (fighter, "dice") : fighter->vbu;
  start = g_strdup_printf ("%d", fighter->dice);
  tell (fighter, is_set ? _ ("dice, as you set them") : _ ("dice for its VBU"), start);
  if (is_set)
    return;
  if (fighter->match_up->combat == ACIES_COMBAT_SHOOTING)
    add_shooting_dice (fighter);
  else
    {
      if (fighter->attacks)
        add_impetus (fighter, enemy);
      if ((is_mounted (fighter) || has_pikes (fighter)) && is_fought_in (fighter, "difficult"))
        modify_dice (fighter, _ ("dice in difficult ground"), "difficult");
    }
  if (get_own (fighter, "disordered") != NULL)
    modify_dice (fighter, _ ("dice for disorder"), "disordered");
  fighter->dice = CLAMP (fighter->dice, 0, ACIES_IMPETUS_MOST_DICE);
}

static void
find_test (Fighter *fighter)
{
  if (get_own (fighter, "disordered") != NULL)
    modify_test (fighter, _ ("test, for disorder"), "disordered");
  if (get_own (fighter, "led") != NULL)
    modify_test (fighter, _ ("test, for a general"), "general");
  if (get_own (fighter, "higher") != NULL)
    modify_test (fighter, _ ("test, for higher ground"), "higher");
  if (get_own_number (fighter, "test") != 0)
    fighter->test += count (fighter, _ ("test, as you set it"),
                            (AciesValue){ get_own_number (fighter, "test"), TRUE });
  if (fighter->outflanked)
    tell (fighter, _ ("a failed test"), _ ("destroys it"));
}

void
acies_impetus_count_damage (const AciesGame *game, int dice, AciesDistribution *damage)
{
  int halves[6] = { 0 }; /* Of a point of damage, for each face. */
  AciesDistribution die;
  AciesDistribution total;

  for (int face = 5; face <= 6; face++)
    {
      int needed = acies_entry_int (acies_game_get_row (game, "damage", face == 5 ? "5" : "6"),
                                    "dice-for-damage");

      halves[face - 1] = needed > 0 ? 2 / needed : 0;
    }
  acies_distribution_init_die (&die, halves, 6);
  acies_distribution_init_total (&total, &die, CLAMP (dice, 0, ACIES_IMPETUS_MOST_DICE));
  acies_distribution_init (damage, 0, total.highest / 2);
  for (int sum = total.lowest; sum <= total.highest; sum++)
    acies_distribution_add (damage, sum / 2, acies_distribution_get (&total, sum));
}

static AciesValue
get_test_figure (const Fighter *fighter, const char *row)
{
  return acies_figure_get_value (
      acies_entry_figure (acies_game_get_row (fighter->game, "cohesion-test", row), "test-figure"));
}

/* Returns: the VBU that a test against @number costs on @roll. @passed is the cost of passing. */
static int
find_loss (const Fighter *fighter, int number, int roll, int passed)
{
  int excess = roll == 1 ? 0 : MAX (roll - number, roll == 6);

  if (excess > 0 && fighter->outflanked)
    return fighter->vbu;
  return CLAMP (excess > 0 ? excess : passed, 0, fighter->vbu);
}

static void
take_dice (Fighter *fighter, int dice)
{
  AciesValue lowest = get_test_figure (fighter, "lowest");
  int passed = get_own (fighter, "disordered") != NULL
                   ? get_test_figure (fighter, "passed-disordered").number
                   : 0;

  acies_impetus_count_damage (fighter->game, dice, &fighter->damage);
  acies_distribution_init (&fighter->losses, 0, fighter->vbu);
  acies_distribution_add (&fighter->losses, 0, acies_distribution_get (&fighter->damage, 0));
  for (int damage = 1; damage <= fighter->damage.highest; damage++)
    {
      int number = fighter->vbu - damage + fighter->test;

      for (int roll = 1; roll <= 6; roll++)
        {
          int loss = find_loss (fighter, MAX (number, lowest.number), roll, passed);

          fighter->floored |= loss != find_loss (fighter, number, roll, passed);
          acies_distribution_add (&fighter->losses, loss,
                                  acies_distribution_get (&fighter->damage, damage) / 6);
        }
    }
}

/* Adds the lowest number for a test to the sum, if it matters to either of @both. */
static void
tell_floor (const Fighter both[2])
{
  AciesValue lowest = get_test_figure (both, "lowest");

  if (!both[0].floored && !both[1].floored)
    return;
  both->outcome->chances.unconfirmed |= lowest.unconfirmed;
  acies_tallies_add (both->outcome->sums, _ ("A test’s number is at least"), "%d%s", lowest.number,
                     acies_doubt_get_mark (lowest.unconfirmed));
}

/* Returns: whether both have a VBU; if not, @outcome says so. */
static gboolean
meet (const AciesGame *game, const AciesMatchUp *match_up, AciesOutcome *outcome, Fighter both[2])
{
  for (int i = 0; i < 2; i++)
    {
      both[i] = (Fighter){ game, match_up, outcome,
                           i == 0 ? match_up->attacker : match_up->defender, .attacks = i == 0 };
      both[i].vbu = MIN (acies_ratings_get_int (both[i].unit->ratings, "vbu"), MOST_VBU)
                    - get_own_number (&both[i], "lost");
    }
  both[1].outflanked = match_up->combat == ACIES_COMBAT_MELEE
                       && match_up->aspect != ACIES_ASPECT_FRONT && !is (&both[1], "W");
  if (both[0].vbu > 0 && both[1].vbu > 0)
    return TRUE;
  outcome->verdict = g_strdup (_ ("Each unit needs a VBU of at least 1"));
  outcome->brief = g_strdup ("–");
  return FALSE;
}

static void
add_chance (const Fighter *fighter, const char *label, double chance)
{
  g_autofree char *text = acies_format_chance (chance, 1, fighter->outcome->chances.unconfirmed);

  acies_tallies_add (fighter->outcome->odds, label, "%s", text);
}

static void
describe_harm (const Fighter *fighter)
{
  gboolean attacks = fighter->attacks;

  add_chance (fighter, attacks ? _ ("Attacker takes damage") : _ ("Defender takes damage"),
              acies_distribution_get_between (&fighter->damage, 1, G_MAXINT));
  add_chance (fighter, attacks ? _ ("Attacker loses VBU") : _ ("Defender loses VBU"),
              acies_distribution_get_between (&fighter->losses, 1, G_MAXINT));
  add_chance (fighter, attacks ? _ ("Attacker routs") : _ ("Defender routs"),
              acies_distribution_get (&fighter->losses, fighter->vbu));
}

void
acies_impetus_match_up (const AciesGame *game, const AciesMatchUp *match_up, AciesOutcome *outcome)
{
  Fighter both[2];

  if (!meet (game, match_up, outcome, both))
    return;
  for (int i = 0; i < 2; i++)
    {
      find_dice (&both[i], &both[1 - i]);
      find_test (&both[i]);
    }
  take_dice (&both[0], both[1].dice);
  take_dice (&both[1], both[0].dice);
  tell_floor (both);
  acies_distribution_init_sum (&outcome->results, &both[1].losses, -1, &both[0].losses);
  acies_chances_set (&outcome->chances, &outcome->results);
  acies_outcome_add_slice (outcome, outcome->chances.win, 2, _ ("Defender loses more"));
  acies_outcome_add_slice (outcome, outcome->chances.draw, 0, _ ("Level"));
  acies_outcome_add_slice (outcome, outcome->chances.lose, -2, _ ("Attacker loses more"));
  describe_harm (&both[1]);
  describe_harm (&both[0]);
  outcome->verdict = g_strdup_printf (_ ("Dice: %d against %d"), both[0].dice, both[1].dice);
  outcome->brief = g_strdup_printf ("%d : %d", both[0].dice, both[1].dice);
  g_variant_dict_insert (outcome->figures, "attacker_dice", "mi", TRUE, both[0].dice);
  g_variant_dict_insert (outcome->figures, "defender_dice", "mi", TRUE, both[1].dice);
  if (acies_ratings_get_int (match_up->attacker->ratings, "i") == 0)
    acies_outcome_note (outcome, _ ("With few exceptions, a unit whose I is 0 cannot charge."));
  if (get_own (&both[0], "dice") == NULL || get_own (&both[1], "dice") == NULL)
    acies_outcome_note (outcome, _ ("Depth, supports, pila and long spears are not counted. Where "
                                    "they apply, set the dice."));
}

gboolean
acies_impetus_can_shoot (const AciesGame *game, const AciesUnit *unit)
{
  return acies_unit_sum (game, unit, "shoots") > 0 || acies_unit_has_option (game, unit, "javelin")
         || acies_unit_has_option (game, unit, "various-weapons");
}

static void
add_shooting_slices (const Fighter *target)
{
  AciesOutcome *outcome = target->outcome;
  const AciesDistribution *losses = &target->losses;
  double untouched = acies_distribution_get (&target->damage, 0);

  acies_outcome_add_slice (outcome, acies_distribution_get (losses, target->vbu), 3,
                           _ ("Target routs"));
  for (int loss = target->vbu - 1; loss > 0; loss--)
    acies_outcome_add_slice (outcome, acies_distribution_get (losses, loss), 2,
                             _ ("Target loses %d"), loss);
  acies_outcome_add_slice (outcome, acies_distribution_get (losses, 0) - untouched, 1,
                           _ ("Only disordered"));
  acies_outcome_add_slice (outcome, untouched, 0, _ ("No effect"));
}

void
acies_impetus_shoot (const AciesGame *game, const AciesMatchUp *match_up, AciesOutcome *outcome)
{
  Fighter both[2];

  if (!meet (game, match_up, outcome, both))
    return;
  if (!acies_impetus_can_shoot (game, match_up->attacker) && get_own (&both[0], "dice") == NULL)
    {
      outcome->verdict = g_strdup (_ ("These troops do not shoot"));
      outcome->brief = g_strdup ("–");
      return;
    }
  find_dice (&both[0], &both[1]);
  find_test (&both[1]);
  take_dice (&both[1], both[0].dice);
  tell_floor (both);
  outcome->results = both[1].damage;
  acies_chances_set (&outcome->chances, &outcome->results);
  add_shooting_slices (&both[1]);
  outcome->verdict = g_strdup_printf (_ ("Dice: %d, at a VBU of %d"), both[0].dice, both[1].vbu);
  outcome->brief = g_strdup_printf ("%d", both[0].dice);
  g_variant_dict_insert (outcome->figures, "attacker_dice", "mi", TRUE, both[0].dice);
  if (get_own (&both[0], "dice") == NULL)
    acies_outcome_note (outcome, _ ("The firing table is not known. Set the dice that your "
                                    "rulebook gives for the weapon and range."));
}
