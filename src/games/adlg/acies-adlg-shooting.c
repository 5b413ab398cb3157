#include "games/adlg/acies-adlg-shooting.h"

#include <glib/gi18n.h>

#include "games/adlg/acies-adlg-profile.h"
#include "rules/army/acies-ratings.h"
#include "rules/army/acies-troops.h"

#define MODIFIERS "shooting-modifiers"
#define PROTECTION "protection"

typedef struct
{
  const AciesGame *game;
  const AciesMatchUp *match_up;
  AciesOutcome *outcome;
  gboolean artillery; /* The shooter is artillery, */
  gboolean engine;    /* or that or else uses incendiaries. */
  gboolean in_cover;
  int modifier;
  int protection;
} Shot;

gboolean
acies_adlg_can_shoot (const AciesGame *game, const AciesUnit *unit)
{
  return acies_unit_get_shooting_range (game, unit) != NULL;
}

static gboolean
shooter_is (const Shot *shot, const char *term)
{
  return acies_entry_applies_to (shot->game, acies_game_find (shot->game, ACIES_KIND_TERM, term),
                                 shot->match_up->attacker);
}

/* Whether the row suits both the shooter and the target. */
static gboolean
applies (const Shot *shot, const char *chart, const char *id)
{
  const AciesEntry *row = acies_game_get_row (shot->game, chart, id);
  char *const *against = acies_entry_words (row, "against");

  return acies_entry_applies_to (shot->game, row, shot->match_up->attacker)
         && (against == NULL
             || acies_words_name_troop (
                 shot->game, against, acies_unit_get_troop (shot->game, shot->match_up->defender)));
}

static gboolean
names_terrain (const Shot *shot, const char *row, const AciesEntry *terrain)
{
  return terrain != NULL
         && acies_set_has (
             acies_entry_words (acies_game_get_row (shot->game, MODIFIERS, row), "in-terrain"),
             terrain->id);
}

static void
add (Shot *shot, int *sum, const char *label, AciesValue value)
{
  g_autofree char *text = acies_value_format (value);

  *sum += value.number;
  shot->outcome->chances.unconfirmed |= value.unconfirmed;
  acies_tallies_add (shot->outcome->sums, label, "%s", text);
}

static void
modify (Shot *shot, const char *label, const char *row)
{
  add (shot, &shot->modifier, label, acies_game_get_modifier (shot->game, MODIFIERS, row));
}

static void
add_supports (Shot *shot)
{
  int count = acies_match_up_get (shot->match_up, "shooters")
              + (acies_match_up_get (shot->match_up, "light-shooters") + 1) / 2;
  int most = acies_entry_int (acies_game_get_row (shot->game, MODIFIERS, "support"), "most");
  AciesValue value = acies_game_get_modifier (shot->game, MODIFIERS, "support");

  value.number *= MIN (count, most);
  if (count > 0)
    add (shot, &shot->modifier, _ ("Shooter: supports"), value);
}

static void
add_modifiers (Shot *shot)
{
  const AciesMatchUp *match_up = shot->match_up;
  const AciesEntry *own =
      acies_game_find (shot->game, ACIES_KIND_TERRAIN,
                       acies_ratings_get (match_up->circumstances, "shooter-terrain"));

  add_supports (shot);
  if (applies (shot, MODIFIERS, "at-mounted"))
    modify (shot, _ ("Shooter: formed foot at mounted"), "at-mounted");
  if (shot->engine && applies (shot, MODIFIERS, "at-large"))
    modify (shot, _ ("Shooter: at elephants or wagons"), "at-large");
  if (shot->in_cover)
    modify (shot, _ ("Shooter: at a target in cover"), "cover");
  if (names_terrain (shot, "from-cover", own))
    modify (shot, _ ("Shooter: from cover"), "from-cover");
  else if (acies_adlg_get_hindrance (shot->game, own) == 2)
    modify (shot, _ ("Shooter: from difficult ground"), "from-difficult");
  if (acies_match_up_get (match_up, "to-the-rear") && shooter_is (shot, "rear-shooters"))
    modify (shot, _ ("Shooter: to its rear"), "from-cover");
  if (applies (shot, MODIFIERS, "light"))
    modify (shot, _ ("Shooter: light troops"), "light");
  if (acies_match_up_get (match_up, "attacker-disordered"))
    modify (shot, _ ("Shooter: disordered"), "disordered");
}

/* Returns: the row that gives the protection in place of the troop's own, or NULL. */
static const AciesEntry *
find_special_protection (const Shot *shot)
{
  static const char *const for_engines[] = { "artillery-light", "artillery" };
  static const char *const for_others[] = { "bolts-elephant", "bolts-wagon" };
  const char *const *rows = shot->engine ? for_engines : for_others;

  for (int i = 0; i < 2; i++)
    if (applies (shot, PROTECTION, rows[i]))
      return acies_game_get_row (shot->game, PROTECTION, rows[i]);
  return NULL;
}

/* Returns: whether the protection is known. */
static gboolean
add_protection (Shot *shot)
{
  const AciesUnit *target = shot->match_up->defender;
  const AciesEntry *special = find_special_protection (shot);
  AciesValue armour = acies_unit_sum_options (shot->game, target, "protection");
  AciesValue longbow = acies_game_get_modifier (shot->game, PROTECTION, "longbow");
  AciesValue own = acies_figure_get_value (
      special != NULL
          ? acies_entry_figure (special, "becomes")
          : acies_entry_figure (acies_unit_get_troop (shot->game, target), "protection"));

  if (!own.known)
    return FALSE;
  add (shot, &shot->protection,
       special != NULL ? _ ("Target: protection against this weapon") : _ ("Target: protection"),
       own);
  if (special == NULL && armour.number > 0 && shooter_is (shot, "bolts"))
    acies_tallies_add (shot->outcome->sums, _ ("Target: armour"), "%s", _ ("no help"));
  else if (special == NULL && armour.number > 0)
    add (shot, &shot->protection, _ ("Target: armour"), armour);
  longbow.number = MAX (longbow.number, -shot->protection);
  if (longbow.number != 0 && applies (shot, PROTECTION, "longbow"))
    add (shot, &shot->protection, _ ("Target: against longbows"), longbow);
  if (!shot->engine && !shot->in_cover && acies_unit_has_option (shot->game, target, "pavise"))
    add (shot, &shot->protection, _ ("Target: pavise"),
         acies_game_get_modifier (shot->game, PROTECTION, "pavise"));
  return TRUE;
}

static void
take_die (const Shot *shot, const AciesUnit *unit, const char *label, int plus,
          AciesDistribution *die)
{
  int faces[6];
  gboolean unconfirmed = acies_adlg_get_faces (shot->game, unit, ACIES_COMBAT_SHOOTING, faces);

  shot->outcome->chances.unconfirmed |= unconfirmed;
  acies_adlg_tell_faces (shot->outcome, label, faces, unconfirmed);
  for (int i = 0; i < 6; i++)
    faces[i] += plus;
  acies_distribution_init_die (die, faces, 6);
}

static void
count_rolls (const Shot *shot)
{
  AciesOutcome *outcome = shot->outcome;
  AciesDistribution shooter;
  AciesDistribution target;
  AciesDistribution margins;

  take_die (shot, shot->match_up->attacker, _ ("Shooter: its die"), shot->modifier, &shooter);
  take_die (shot, shot->match_up->defender, _ ("Target: its die"), shot->protection, &target);
  acies_distribution_init_sum (&margins, &shooter, -1, &target);
  acies_distribution_init (&outcome->results, 0, 1);
  acies_distribution_add (&outcome->results, 0,
                          acies_distribution_get_between (&margins, G_MININT, 0));
  acies_distribution_add (&outcome->results, 1,
                          acies_distribution_get_between (&margins, 1, G_MAXINT));
  acies_chances_set (&outcome->chances, &outcome->results);
  acies_outcome_add_slice (outcome, outcome->chances.win, 2, _ ("Target loses %d"), 1);
  acies_outcome_add_slice (outcome, outcome->chances.draw, 0, _ ("No effect"));
}

void
acies_adlg_shoot (const AciesGame *game, const AciesMatchUp *match_up, AciesOutcome *outcome)
{
  const AciesFigure *range = acies_unit_get_shooting_range (game, match_up->attacker);
  Shot shot = { game, match_up, outcome };

  if (range == NULL)
    {
      outcome->verdict = g_strdup (_ ("These troops do not shoot"));
      outcome->brief = g_strdup ("–");
      return;
    }
  shot.artillery = shooter_is (&shot, "engines") || shooter_is (&shot, "gun-wagons");
  shot.engine = shot.artillery || shooter_is (&shot, "incendiaries");
  shot.in_cover = names_terrain (&shot, "cover", match_up->terrain)
                  || (acies_match_up_get (match_up, "fortified") && !shot.artillery);
  acies_tallies_add (outcome->sums, _ ("Range"), "%s %s%s", range->text, game->unit,
                     acies_doubt_get_mark (range->standing == ACIES_STANDING_UNCONFIRMED));
  add_modifiers (&shot);

  gboolean known = add_protection (&shot);
  g_variant_dict_insert (outcome->figures, "modifier", "mi", TRUE, shot.modifier);
  g_variant_dict_insert (outcome->figures, "protection", "mi", known, shot.protection);
  if (!known)
    {
      outcome->verdict = g_strdup (_ ("The target’s protection against this weapon is not known"));
      outcome->brief = g_strdup_printf ("%d : ?", shot.modifier);
      outcome->chances.unconfirmed = FALSE;
      acies_outcome_note (outcome, _ ("Enter it from your rulebook in Rules and Sources."));
      return;
    }
  count_rolls (&shot);
  outcome->verdict =
      g_strdup_printf (_ ("%d against a protection of %d"), shot.modifier, shot.protection);
  outcome->brief = g_strdup_printf ("%d : %d", shot.modifier, shot.protection);
}
