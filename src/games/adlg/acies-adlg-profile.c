#include "games/adlg/acies-adlg-profile.h"

#include "rules/army/acies-troops.h"

#define WATER_HINDRANCE 3

static const char *const list_fields[ACIES_ADLG_N_LISTS] = {
  [ACIES_ADLG_PLUS_TWO] = "plus-two",
  [ACIES_ADLG_PLUS_TWO_OPEN] = "plus-two-open",
  [ACIES_ADLG_PLUS_ONE] = "plus-one",
  [ACIES_ADLG_PLUS_ONE_OPEN] = "plus-one-open",
  [ACIES_ADLG_PLUS_ONE_FLANK] = "plus-one-flank",
  [ACIES_ADLG_PLUS_NONE] = "plus-none",
  [ACIES_ADLG_FIRST_ROUND] = "first-round",
  [ACIES_ADLG_IMPACT_AGAINST] = "impact-against",
  [ACIES_ADLG_IMPACT_EXCEPT] = "impact-except",
  [ACIES_ADLG_DIES_TO] = "dies-to",
  [ACIES_ADLG_EXPOSED_EXCEPT] = "exposed-except",
  [ACIES_ADLG_MOWS_EXCEPT] = "mows-except",
};

int
acies_adlg_get_hindrance (const AciesGame *game, const AciesEntry *terrain)
{
  if (acies_entry_flag (terrain, "water"))
    return WATER_HINDRANCE;
  return acies_entry_int (
      acies_game_find (game, ACIES_KIND_GOING, acies_entry_text (terrain, "going")), "hindrance");
}

gboolean
acies_adlg_get_faces (const AciesGame *game, const AciesUnit *unit, AciesCombat combat,
                      int faces[6])
{
  const AciesEntry *row =
      unit->quality != NULL ? acies_game_get_row (game, "quality-dice", unit->quality) : NULL;
  AciesValue change = acies_figure_get_value (
      acies_entry_figure (row, combat == ACIES_COMBAT_SHOOTING ? "shooting-die" : "modifier"));
  int from = acies_entry_int (row, "die-from");
  int to = acies_entry_int (row, "die-to");

  for (int roll = 1; roll <= 6; roll++)
    faces[roll - 1] = roll + (roll >= from && roll <= to ? change.number : 0);
  return change.unconfirmed;
}

void
acies_adlg_tell_faces (AciesOutcome *outcome, const char *label, const int faces[6],
                       gboolean unconfirmed)
{
  if (faces[0] != 1 || faces[5] != 6)
    acies_tallies_add (outcome->sums, label, "%d %d %d %d %d %d%s", faces[0], faces[1], faces[2],
                       faces[3], faces[4], faces[5], acies_doubt_get_mark (unconfirmed));
}

static void
read_ground (AciesAdlgProfile *profile, const AciesGame *game, const AciesUnit *unit,
             const AciesEntry *terrain)
{
  const AciesEntry *camels = acies_game_find (game, ACIES_KIND_TERM, "camels");
  int hindrance = acies_adlg_get_hindrance (game, terrain);

  profile->camel = acies_entry_applies_to (game, camels, unit);
  profile->in_open =
      hindrance == 0
      || acies_set_has (acies_entry_words (profile->troop, "treats-as-open"), terrain->id)
      || (profile->camel && acies_set_has (acies_entry_words (camels, "in-terrain"), terrain->id));
  if (!profile->in_open && hindrance <= 2)
    profile->ground = acies_figure_get_value (
        acies_entry_figure (acies_unit_find_row (game, unit, "melee-terrain"),
                            hindrance == 1 ? "rough-melee" : "difficult-melee"));
}

static gboolean
row_applies (const AciesGame *game, const AciesUnit *unit, const char *chart, const char *row)
{
  return acies_entry_applies_to (game, acies_game_get_row (game, chart, row), unit);
}

static void
read_abilities (AciesAdlgProfile *profile, const AciesGame *game, const AciesUnit *unit)
{
  profile->armour = acies_unit_sum_options (game, unit, "protection");
  profile->impact = acies_unit_sum_options (game, unit, "impact");
  profile->thrown = acies_unit_sum_options (game, unit, "thrown");
  profile->impetuous = acies_unit_has_option (game, unit, "impetuous");
  profile->always_furious =
      acies_entry_applies_to (game, acies_game_find (game, ACIES_KIND_TERM, "furious"), unit);
  profile->panics = row_applies (game, unit, "melee-modifiers", "panic");
  profile->mans_works = row_applies (game, unit, "melee-modifiers", "fortified");
  profile->polearm = row_applies (game, unit, "melee-modifiers", "polearm");
  profile->stakes = acies_set_has (unit->options, "stakes");
  profile->two_handed = row_applies (game, unit, "melee-abilities", "two-handed");
  profile->missile_support = row_applies (game, unit, "melee-abilities", "missile-support");
  for (char **id = unit->options; id != NULL && *id != NULL; id++)
    {
      const AciesEntry *option = acies_game_find (game, ACIES_KIND_OPTION, *id);

      if (acies_entry_figure (option, "plus-one") != NULL)
        profile->weapon = option;
    }
}

void
acies_adlg_profile_init (AciesAdlgProfile *profile, const AciesGame *game, const AciesUnit *unit,
                         const AciesEntry *terrain)
{
  const AciesEntry *troop = acies_unit_get_troop (game, unit);
  const AciesEntry *category = acies_unit_get_category (game, unit);

  *profile = (AciesAdlgProfile){
    .troop = troop,
    .category = category,
    .quality = acies_game_find (game, ACIES_KIND_QUALITY, unit->quality),
    .cohesion = acies_figure_get_value (acies_entry_figure (troop, "cohesion")),
    .long_side = acies_figure_get_value (acies_entry_figure (troop, "long-side")),
    .mounted = acies_entry_flag (category, "mounted"),
    .light = acies_entry_flag (category, "light"),
    .elephant = acies_entry_flag (category, "unstoppable"),
    .sword_rule = acies_entry_flag (troop, "sword-rule"),
    .spear_rule = acies_entry_flag (troop, "spear-rule"),
    .spear_yields = acies_entry_flag (troop, "spear-yields"),
    .wagon_rule = acies_entry_flag (troop, "wagon-rule"),
    .only_charged = acies_entry_flag (troop, "only-charged"),
    .first_round_open = acies_entry_flag (troop, "first-round-open"),
    .no_flanks = acies_entry_flag (troop, "no-flanks"),
    .mows_once = acies_entry_flag (troop, "mows-once"),
    .spear_unconfirmed =
        acies_figure_get_value (acies_entry_figure (troop, "only-charged")).unconfirmed,
  };
  for (int i = 0; i < ACIES_ADLG_N_LISTS; i++)
    profile->lists[i] = acies_entry_figure (troop, list_fields[i]);
  profile->die_unconfirmed = acies_adlg_get_faces (game, unit, ACIES_COMBAT_MELEE, profile->faces);
  acies_distribution_init_die (&profile->die, profile->faces, 6);
  read_abilities (profile, game, unit);
  read_ground (profile, game, unit, terrain);
}

int
acies_adlg_profile_is_named (const AciesAdlgProfile *whom, const AciesFigure *figure)
{
  if (figure == NULL || whom->category == NULL)
    return 0;
  if (acies_set_has (figure->words, whom->troop->id))
    return 3;
  if (acies_set_has (figure->words, whom->category->id))
    return 2;
  return acies_set_has (figure->words, whom->mounted ? "mounted" : "foot");
}
