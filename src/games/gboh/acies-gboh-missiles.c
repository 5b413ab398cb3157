#include <glib/gi18n.h>

#include "games/gboh/acies-gboh.h"
#include "rules/army/acies-troops.h"
#include "rules/charts/acies-chart-rows.h"

#define MOST_RANGE 7

typedef struct
{
  const AciesGame *game;
  const AciesMatchUp *match_up;
  AciesOutcome *outcome;
  const AciesEntry *weapon; /* Its row of the table. */
  const AciesEntry *target; /* Its type on the charts. */
  int range;
  int modifier;
} Volley;

void
acies_gboh_init_die (AciesDistribution *die, int plus)
{
  int faces[10];

  for (int i = 0; i < 10; i++)
    faces[i] = i + plus;
  acies_distribution_init_die (die, faces, 10);
}

gboolean
acies_gboh_can_shoot (const AciesGame *game, const AciesUnit *unit)
{
  return acies_unit_find_row (game, unit, "missiles") != NULL;
}

static gboolean
is (const AciesEntry *entry, const char *id)
{
  return entry != NULL && g_str_equal (entry->id, id);
}

static AciesValue
get_strength (const Volley *volley, int range)
{
  g_autofree char *field = g_strdup_printf ("r%d", range);

  return acies_figure_get_value (acies_entry_figure (volley->weapon, field));
}

/* The range that the player gave, or else the shortest whose strength is known. */
static int
find_range (const Volley *volley)
{
  if (acies_match_up_get (volley->match_up, "distance") > 0)
    return acies_match_up_get (volley->match_up, "distance");
  for (int range = 1; range <= MOST_RANGE; range++)
    if (get_strength (volley, range).known)
      return range;
  return 1;
}

static void
modify (Volley *volley, const char *label, const char *row)
{
  AciesValue value = acies_game_get_modifier (volley->game, "missile-modifiers", row);
  g_autofree char *text = acies_value_format (value);

  volley->modifier += value.number;
  volley->outcome->chances.unconfirmed |= value.unconfirmed;
  acies_tallies_add (volley->outcome->sums, label, _ ("%s to the die"), text);
}

static void
add_modifiers (Volley *volley)
{
  const AciesMatchUp *match_up = volley->match_up;
  const AciesUnit *target = match_up->defender;
  gboolean bow = is (volley->weapon, "bow") || is (volley->weapon, "mounted-bow");
  gboolean artillery = is (acies_unit_get_troop (volley->game, match_up->attacker), "AT");
  gboolean armoured = acies_unit_has_option (volley->game, target, "cataphracted")
                      || acies_unit_has_option (volley->game, target, "heavy")
                      || is (acies_unit_get_troop (volley->game, target), "elCH");
  gboolean heavy = is (volley->target, "HI") || is (volley->target, "PH");

  if (acies_match_up_get (match_up, "moved") && !is (volley->weapon, "javelin"))
    modify (volley, _ ("The firer moves"), "moved");
  if (is (match_up->terrain, "forest"))
    modify (volley, match_up->terrain->name, "forest");
  if (armoured && !artillery)
    modify (volley, _ ("The target’s armour"), bow ? "armour-bows" : "armour");
  if (heavy && (bow || is (volley->weapon, "sling")) && volley->range == 1
      && match_up->aspect == ACIES_ASPECT_FRONT)
    modify (volley, _ ("The front of adjacent HI or PH"), "shields");
  else if (heavy && !is (volley->weapon, "long-bow"))
    modify (volley, _ ("The target is HI or PH"), "heavy");
  if (is (volley->target, "SK"))
    modify (volley, _ ("The target is SK"), "skirmishers");
}

static void
count_rolls (const Volley *volley, int strength)
{
  AciesOutcome *outcome = volley->outcome;
  int hits = is (volley->target, "EL") ? 2 : 1;
  AciesDistribution die;

  acies_gboh_init_die (&die, volley->modifier);
  acies_distribution_init (&outcome->results, 0, hits);
  acies_distribution_add (&outcome->results, hits,
                          acies_distribution_get_between (&die, G_MININT, strength));
  acies_distribution_add (&outcome->results, 0,
                          acies_distribution_get_between (&die, strength + 1, G_MAXINT));
  acies_chances_set (&outcome->chances, &outcome->results);
  acies_outcome_add_slice (outcome, outcome->chances.win, 1 + hits,
                           ngettext ("%d hit", "%d hits", (gulong) hits), hits);
  acies_outcome_add_slice (outcome, outcome->chances.draw, 0, _ ("No effect"));
  /* Translators: a range in hexes, in a cell of a grid. */
  outcome->brief = g_strdup_printf (_ ("at %d"), volley->range);
  g_variant_dict_insert (outcome->figures, "hits", "mi", TRUE, hits);
}

static void
refuse (AciesOutcome *outcome, const char *brief, const char *verdict)
{
  outcome->brief = g_strdup (brief);
  outcome->verdict = g_strdup (verdict);
}

void
acies_gboh_shoot (const AciesGame *game, const AciesMatchUp *match_up, AciesOutcome *outcome)
{
  Volley volley = { game, match_up, outcome,
                    acies_unit_find_row (game, match_up->attacker, "missiles"),
                    acies_unit_get_chart_type (game, match_up->defender) };

  volley.range = find_range (&volley);

  AciesValue strength = get_strength (&volley, volley.range);
  if (volley.weapon == NULL)
    refuse (outcome, "–", _ ("These troops do not shoot"));
  else if (is (volley.weapon, "long-bow") && acies_match_up_get (match_up, "moved"))
    refuse (outcome, "–", _ ("Long bows cannot move and fire"));
  else if (strength.known)
    {
      outcome->chances.unconfirmed = strength.unconfirmed;
      acies_tallies_add (outcome->sums, volley.weapon->name, _ ("strength %d"), strength.number);
      add_modifiers (&volley);
      count_rolls (&volley, strength.number);
      outcome->verdict = g_strdup_printf (_ ("At range %d, the die must be at most %d"),
                                          volley.range, strength.number - volley.modifier);
    }
  else if (acies_entry_flag (volley.weapon, "incomplete"))
    {
      refuse (outcome, "?", _ ("The strength at this range is not known"));
      acies_outcome_note (outcome, _ ("Enter it from your rulebook in Rules and Sources."));
    }
  else if (acies_match_up_get (match_up, "downhill")
           && get_strength (&volley, volley.range - 1).known)
    {
      count_rolls (&volley, 0);
      outcome->verdict = g_strdup (_ ("At the extra hex downhill, only a natural 0 hits"));
    }
  else
    refuse (outcome, "–", _ ("The target is out of range"));
}
