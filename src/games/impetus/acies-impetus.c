#include "games/impetus/acies-impetus.h"

#include <glib/gi18n.h>

#include "games/impetus/acies-impetus-army.h"
#include "games/impetus/acies-impetus-setup.h"
#include "rules/acies-ratings.h"

static void
check_terrain (const AciesSurvey *survey)
{
  const GPtrArray *features = survey->ground->features;

  acies_check_pieces (survey);
  if (survey->battle->scenario.free_terrain)
    return;
  acies_check_areas (survey, acies_game_get_area_limits (survey->game));
  for (guint i = 0; i < features->len; i++)
    {
      const AciesFeature *feature = features->pdata[i];
      int most = acies_entry_int (feature->terrain, "most");
      int count = 0;

      for (guint j = 0; j <= i; j++)
        count += ((AciesFeature *) features->pdata[j])->terrain == feature->terrain;
      if (most > 0 && count > most)
        acies_checker_add (&survey->terrain, "terrain.limit", feature->piece->id,
                           _ ("This %s is one too many; a table has %d at most."), feature->name,
                           most);
    }
}

/* A withheld side's bases are not numbered as their army has them. */
static void
check_large_units (const AciesSurvey *survey)
{
  for (guint i = 0; i < survey->bases->len; i++)
    {
      const AciesBase *base = survey->bases->pdata[i];

      if (base->unit == NULL || base->placement->nth % acies_unit_get_ranks (base->unit) == 0
          || survey->battle->sides[base->side].withheld)
        continue;

      const AciesBase *front =
          acies_bases_find_nth (survey->bases, base->placement->subject, base->placement->nth - 1);
      if (front != NULL && !acies_base_is_behind (front, base))
        acies_survey_blame (
            survey, base, "deployment.large",
            _ ("{base} is a rear rank, and must stand directly behind the one before it."));
    }
}

static void
check_battle (const AciesGame *game, const AciesBattle *battle, AciesReport *report)
{
  g_autoptr (AciesSurvey) survey = acies_survey_new (game, battle, report);

  acies_impetus_check_sides (game, battle, report);
  check_terrain (survey);
  acies_check_bases (survey);
  check_large_units (survey);
  for (guint side = 0; side < ACIES_N_SIDES; side++)
    {
      AciesHand hand = acies_hand (game, battle, side);

      acies_impetus_check_aces (survey, hand);
      /* The tail of a column waits off the table. */
      if (acies_impetus_get_column (hand) == 0)
        acies_check_missing (survey, side);
    }
  acies_check_scenario (survey);
}

static void
roll_off (const AciesGame *game, AciesBattle *battle, AciesDice *dice)
{
  acies_guide_run (game, battle, acies_impetus_roll_off_phase.id, dice);
}

static void
roll_terrain (const AciesGame *game, AciesBattle *battle, AciesDice *dice)
{
  acies_guide_run (game, battle, acies_impetus_terrain_phase.id, dice);
}

static const AciesStage *const phases[] = {
  &acies_impetus_aces_phase,
  &acies_impetus_roll_off_phase,
  &acies_impetus_terrain_phase,
  &acies_impetus_troops_phase,
  NULL,
};

static const AciesAceRules aces = {
  .explain = acies_impetus_explain,
  .list_settings = acies_impetus_list_settings,
  .withdraw = acies_impetus_withdraw,
  .decide = acies_impetus_decide,
  .rearrange = acies_impetus_rearrange,
  .annotate = acies_impetus_annotate,
  .shape_zones = acies_impetus_shape_zones,
  .list_signs = acies_impetus_list_signs,
};

const AciesProcedures acies_impetus_procedures = {
  .total_army = acies_impetus_total_army,
  .total_side = acies_impetus_total_side,
  .estimate = acies_impetus_estimate,
  .state_limits = acies_impetus_state_limits,
  .check_army = acies_impetus_check_army,
  .check_battle = check_battle,
  .get_initiative = acies_impetus_count_mounted,
  .roll_off = roll_off,
  .roll_terrain = roll_terrain,
  .deploy = acies_impetus_deploy,
  .shape_piece = acies_impetus_shape_piece,
  .phases = phases,
  .aces = &aces,
};

const AciesProcedures acies_basic_procedures = {
  .check_battle = check_battle,
  .get_initiative = acies_impetus_count_mounted,
  .roll_off = roll_off,
  .roll_terrain = roll_terrain,
  .shape_piece = acies_impetus_shape_piece,
  .phases = (const AciesStage *const[]){ &acies_impetus_roll_off_phase,
                                         &acies_impetus_terrain_phase, NULL },
};
