#include <glib/gi18n.h>

#include "games/adlg/acies-adlg-fight.h"

typedef AciesAdlgFighter Fighter;
typedef AciesAdlgMelee Melee;

/* How closely one of the lists of @fighter names its enemy. */
static int
names_enemy (const Fighter *fighter, AciesAdlgList list)
{
  return acies_adlg_profile_is_named (fighter->enemy->profile, fighter->profile->lists[list]);
}

/* @number, with the standing of the list that gives it. */
static AciesValue
from_list (const Fighter *fighter, AciesAdlgList list, int number)
{
  const AciesFigure *figure = fighter->profile->lists[list];

  return (AciesValue){ number, TRUE,
                       figure != NULL && figure->standing == ACIES_STANDING_UNCONFIRMED };
}

/* Whether the enemy has @list, and it makes no exception of @fighter. */
static gboolean
is_caught_by (const Fighter *fighter, AciesAdlgList list)
{
  return fighter->enemy->profile->lists[list] != NULL && !names_enemy (fighter->enemy, list);
}

/* Returns: (transfer full) */
static char *
dup_label (const Fighter *fighter, const char *label)
{
  return g_strdup_printf (fighter->attacks ? _ ("Attacker: %s") : _ ("Defender: %s"), label);
}

/* Adds a line to the working. A grid has none, so the words are translated only here. @value takes
 * the place of a %s in @words. */
static void
tell (const Melee *melee, const Fighter *fighter, const char *label, const char *words,
      AciesValue value)
{
  if (melee->outcome == NULL)
    return;

  g_autofree char *whose = dup_label (fighter, _ (label));
  g_autofree char *figure = acies_value_format (value);
  g_autoptr (GString) text = g_string_new (words != NULL ? _ (words) : "%s");
  g_string_replace (text, "%s", figure, 1);
  acies_tallies_add (melee->outcome->sums, whose, "%s", text->str);
}

static void
deny (const Melee *melee, const Fighter *fighter, const char *label, const char *why)
{
  tell (melee, fighter, label, why, (AciesValue){ 0 });
}

static void
add (const Melee *melee, Fighter *fighter, const char *label, AciesValue value)
{
  fighter->first += value.number;
  fighter->later += value.number;
  fighter->unconfirmed |= value.unconfirmed;
  tell (melee, fighter, label, NULL, value);
}

static void
add_once (const Melee *melee, Fighter *fighter, const char *label, AciesValue value)
{
  fighter->first += value.number;
  fighter->unconfirmed |= value.unconfirmed;
  tell (melee, fighter, label, N_ ("%s, first round"), value);
}

static AciesValue
find_factor (const Fighter *fighter)
{
  const struct
  {
    AciesAdlgList list;
    int factor;
    gboolean applies;
  } lines[] = {
    { ACIES_ADLG_PLUS_TWO, 2, TRUE },
    { ACIES_ADLG_PLUS_TWO_OPEN, 2, fighter->profile->in_open },
    { ACIES_ADLG_PLUS_ONE, 1, TRUE },
    { ACIES_ADLG_PLUS_ONE_OPEN, 1, fighter->profile->in_open },
    { ACIES_ADLG_PLUS_ONE_FLANK, 1, !fighter->enemy->faces },
    { ACIES_ADLG_PLUS_NONE, 0, TRUE },
  };
  AciesValue factor = from_list (fighter, ACIES_ADLG_PLUS_ONE, 0);
  int closest = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (lines); i++)
    {
      int closeness = lines[i].applies ? names_enemy (fighter, lines[i].list) : 0;

      if (closeness > closest)
        {
          closest = closeness;
          factor = from_list (fighter, lines[i].list, lines[i].factor);
        }
    }
  return factor;
}

/* Whether the spears of @fighter are set against its enemy. */
static gboolean
braces (const Fighter *fighter)
{
  return fighter->steady && fighter->profile->spear_rule && fighter->enemy->profile->mounted
         && !fighter->enemy->profile->elephant;
}

static gboolean
meets_wagons (const Fighter *fighter)
{
  return fighter->enemy->faces && fighter->enemy->profile->wagon_rule
         && !fighter->profile->elephant;
}

static gboolean
meets_scythes (const Fighter *fighter)
{
  return fighter->enemy->steady && fighter->enemy->profile->mows_once;
}

static gboolean
has_impact (const Fighter *fighter)
{
  int except = names_enemy (fighter, ACIES_ADLG_IMPACT_EXCEPT);

  return names_enemy (fighter, ACIES_ADLG_IMPACT_AGAINST) > except
         || (except == 0 && fighter->profile->impact.number > 0);
}

/* Returns: why the ground or works stop the charge of @fighter, or NULL. */
static const char *
find_hindrance (const Melee *melee, const Fighter *fighter)
{
  if (melee->works)
    return N_ ("not across works");
  return fighter->profile->mounted && !fighter->profile->in_open ? N_ ("only in the open") : NULL;
}

static void
add_impact (const Melee *melee, Fighter *fighter)
{
  const AciesAdlgProfile *own = fighter->profile;
  const Fighter *enemy = fighter->enemy;
  gboolean parried =
      enemy->steady && enemy->profile->sword_rule && own->sword_rule && own->impetuous;
  gboolean mown = meets_scythes (fighter) && !own->elephant;
  gboolean yields = braces (fighter) && own->spear_yields && has_impact (enemy);
  AciesValue impact = !own->mounted && enemy->profile->mounted && !braces (fighter)
                          ? melee->figures.foot_impact
                          : melee->figures.impact;

  impact.unconfirmed |= own->impact.unconfirmed;
  if (parried || mown || yields || braces (enemy) || meets_wagons (fighter))
    deny (melee, fighter, N_ ("impact"), N_ ("cancelled"));
  else if (find_hindrance (melee, fighter) != NULL)
    deny (melee, fighter, N_ ("impact"), find_hindrance (melee, fighter));
  else
    add_once (melee, fighter, N_ ("impact"), impact);
}

static gboolean
has_first_round_bonus (const Melee *melee, const Fighter *fighter)
{
  if (fighter->profile->only_charged && fighter->attacks)
    return FALSE;
  if (fighter->profile->first_round_open && find_hindrance (melee, fighter) != NULL)
    return FALSE;
  return braces (fighter) || names_enemy (fighter, ACIES_ADLG_FIRST_ROUND);
}

static void
add_charge (const Melee *melee, Fighter *fighter)
{
  const AciesAdlgProfile *own = fighter->profile;
  AciesValue bonus = from_list (fighter, ACIES_ADLG_FIRST_ROUND, 1);

  bonus.unconfirmed |= own->spear_unconfirmed;
  if (has_impact (fighter) || (braces (fighter) && !own->only_charged))
    add_impact (melee, fighter);
  else if (has_first_round_bonus (melee, fighter))
    add_once (melee, fighter, N_ ("its bonus against these troops"), bonus);
  if (own->thrown.number > 0 && meets_wagons (fighter))
    deny (melee, fighter, N_ ("javelin"), N_ ("cancelled"));
  else if (own->thrown.number > 0)
    add_once (melee, fighter, N_ ("javelin"), own->thrown);
}

static void
add_basic_factor (const Melee *melee, Fighter *fighter)
{
  const Fighter *enemy = fighter->enemy;
  gboolean outflanked =
      (!fighter->faces && !enemy->profile->light)
      || (enemy->situation->has_flanker && !melee->light_flanker && !fighter->profile->no_flanks);

  if (outflanked)
    {
      add (melee, fighter, N_ ("outflanked by heavy troops"), (AciesValue){ 0 });
      return;
    }

  AciesValue factor = find_factor (fighter);
  add (melee, fighter, N_ ("basic factor"), factor);
  factor.number = -factor.number;
  if (melee->charge && enemy->steady && is_caught_by (fighter, ACIES_ADLG_MOWS_EXCEPT))
    add_once (melee, fighter, N_ ("against scythes"), factor);
  if (is_caught_by (fighter, ACIES_ADLG_EXPOSED_EXCEPT))
    add (melee, fighter, N_ ("against artillery"), from_list (enemy, ACIES_ADLG_EXPOSED_EXCEPT, 1));
}

static void
add_arms (const Melee *melee, Fighter *fighter)
{
  const AciesAdlgProfile *own = fighter->profile;
  const AciesAdlgProfile *other = fighter->enemy->profile;

  if (!fighter->attacks && melee->aspect == ACIES_ASPECT_FLANK && own->long_side.number > 0
      && fighter->enemy->situation->supports == 0 && !fighter->enemy->situation->has_flanker)
    add (melee, fighter, N_ ("one enemy on a long side"), own->long_side);
  if (own->weapon != NULL
      && acies_adlg_profile_is_named (other, acies_entry_figure (own->weapon, "plus-one")))
    add (melee, fighter, own->weapon->plain_name, (AciesValue){ 1, TRUE });
  if (fighter->steady && own->polearm && other->mounted)
    add (melee, fighter, N_ ("polearm"), melee->figures.polearm);
  if (fighter->steady && melee->charge)
    add_charge (melee, fighter);
  if (own->panics && (other->elephant || (other->camel && !own->camel)))
    add (melee, fighter, N_ ("panic"), melee->figures.panic);
}

static void
add_supports (const Melee *melee, Fighter *fighter)
{
  const AciesAdlgSituation *situation = fighter->situation;
  AciesValue alongside = melee->figures.support;
  AciesValue flanker = melee->figures.melee_support;
  int before = fighter->first;

  alongside.number *= situation->supports;
  flanker.number += situation->flanker;
  if (situation->supports > 0)
    add (melee, fighter, N_ ("friends alongside"), alongside);
  if (situation->has_flanker)
    add (melee, fighter, N_ ("a friend on the enemy’s flank"), flanker);
  if (fighter->first != before && melee->charge && meets_scythes (fighter))
    add_once (melee, fighter, N_ ("supports lost to scythes"),
              (AciesValue){ before - fighter->first, TRUE });
}

static void
add_ground (const Melee *melee, Fighter *fighter)
{
  const AciesAdlgProfile *own = fighter->profile;

  if (!own->in_open && !own->ground.known)
    {
      fighter->unconfirmed = TRUE;
      deny (melee, fighter, N_ ("the ground"), N_ ("not known†"));
    }
  else if (own->ground.number != 0 || own->ground.unconfirmed)
    add (melee, fighter, N_ ("the ground"), own->ground);
  if (fighter->situation->higher)
    add (melee, fighter, N_ ("higher ground"), melee->figures.higher);
  if (melee->fortified && !fighter->attacks && own->mans_works)
    add (melee, fighter, N_ ("a fortification"), melee->figures.fortified);
  if (melee->works && fighter->attacks && own->mounted)
    add (melee, fighter, N_ ("across works"), melee->figures.across_works);
  if (!melee->works && !fighter->attacks && own->stakes)
    deny (melee, fighter, N_ ("stakes, not set as an obstacle"), N_ ("not counted"));
}

static void
add_circumstances (const Melee *melee, Fighter *fighter)
{
  if (!fighter->enemy->faces)
    add (melee, fighter, N_ ("on a flank or the rear"), melee->figures.flank);
  if (fighter->situation->led)
    add (melee, fighter, N_ ("a commander"), melee->figures.led);
  if (fighter->situation->disordered)
    add (melee, fighter, N_ ("disordered"), melee->figures.disordered);
  if (fighter->attacks && melee->uncontrolled && melee->charge)
    add_once (melee, fighter, N_ ("uncontrolled charge"), melee->figures.uncontrolled);
}

static gboolean
is_furious (const Melee *melee, const Fighter *fighter)
{
  const AciesAdlgProfile *own = fighter->profile;

  return melee->charge && fighter->steady && !fighter->enemy->profile->mounted
         && (own->always_furious || (own->impetuous && own->sword_rule)
             || (own->mounted && has_impact (fighter)))
         && !meets_wagons (fighter) && find_hindrance (melee, fighter) == NULL;
}

/* Returns: @applies. */
static gboolean
take_ability (const Melee *melee, Fighter *fighter, gboolean applies, const char *label,
              const char *words, AciesValue value)
{
  if (applies)
    {
      fighter->unconfirmed |= value.unconfirmed;
      tell (melee, fighter, label, words, value);
    }
  return applies;
}

/* What changes the roll or its result. */
static void
find_abilities (const Melee *melee, Fighter *fighter)
{
  const AciesAdlgProfile *own = fighter->profile;
  const AciesAdlgFigures *figures = &melee->figures;

  fighter->unconfirmed |= own->die_unconfirmed;
  if (melee->outcome != NULL && own->quality != NULL)
    {
      g_autofree char *die = g_strdup_printf (_ ("%s die"), own->quality->name);
      g_autofree char *label = dup_label (fighter, die);

      acies_adlg_tell_faces (melee->outcome, label, own->faces, own->die_unconfirmed);
    }
  fighter->two_handed = take_ability (melee, fighter, fighter->steady && own->two_handed,
                                      N_ ("2HW"), N_ ("%s unless losing"), figures->two_handed);
  fighter->missile_support = take_ability (
      melee, fighter, fighter->steady && melee->charge && own->missile_support,
      N_ ("missile support"), N_ ("%s if losing, first round"), figures->missile_support);
  fighter->better_armour =
      take_ability (melee, fighter, own->armour.number > fighter->enemy->profile->armour.number,
                    N_ ("better armour"), N_ ("%s if losing"), figures->armour);
  fighter->furious = take_ability (melee, fighter, is_furious (melee, fighter),
                                   N_ ("furious charge"), N_ ("%s enemy loss"), figures->furious);
}

void
acies_adlg_sum_factors (const Melee *melee, Fighter fighters[2])
{
  for (int i = 0; i < 2; i++)
    {
      const AciesAdlgProfile *own = fighters[i].profile;
      gboolean faces = i == 0 || melee->aspect == ACIES_ASPECT_FRONT || own->no_flanks;

      fighters[i] =
          (Fighter){ own,
                     &melee->sides[i],
                     &fighters[1 - i],
                     .attacks = i == 0,
                     .faces = faces,
                     .steady = faces && (own->no_flanks || !melee->sides[1 - i].has_flanker) };
    }
  for (Fighter *fighter = fighters; fighter < fighters + 2; fighter++)
    {
      fighter->destroyed = fighter->profile->in_open && names_enemy (fighter, ACIES_ADLG_DIES_TO);
      add_basic_factor (melee, fighter);
      add_arms (melee, fighter);
      add_supports (melee, fighter);
      add_ground (melee, fighter);
      add_circumstances (melee, fighter);
      find_abilities (melee, fighter);
    }
}
