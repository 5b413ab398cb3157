#include "games/adlg/acies-adlg-setup.h"

#include "setup/deploy/acies-zones.h"

#include <glib/gi18n.h>

static void
check_camp_edge (const AciesSurvey *survey, const AciesBase *base, const AciesShape *shape)
{
  const AciesEntry *rule = acies_game_find (survey->game, ACIES_KIND_RULE, "deployment.camp-edge");
  gboolean defends = base->side == survey->battle->defender;
  AciesBox bounds = acies_shape_get_bounds (shape);
  AciesSite site = { bounds, ACIES_TOUCH_WATER | (defends ? ACIES_TOUCH_NEAR : ACIES_TOUCH_FAR) };

  if (!acies_set_has (acies_entry_words (rule, "anywhere"), base->entry->id)
      && !acies_site_allows (site, survey->ground, shape))
    acies_survey_blame (
        survey, base, "deployment.camp-edge",
        _ ("{base} is %g UD from its own table edge; it must touch that edge, a river or a coast."),
        acies_length_shown (defends ? bounds.y0 : survey->ground->table.y1 - bounds.y1));
}

static void
check_camp (const AciesSurvey *survey, const AciesBase *base, const AciesShape *shape)
{
  const AciesFeature *under = acies_adlg_find_camp_obstacle (survey->ground, shape);
  /* A drawn zone need not reach its side's edge, nor lie in its half. */
  gboolean drawn = acies_zones_are_drawn (survey->battle, base->side);

  if (!drawn)
    check_camp_edge (survey, base, shape);

  /* Water and impassable ground have their findings already. */
  if (under != NULL && !acies_feature_bars (survey->game, under, base->entry))
    acies_survey_blame (survey, base, "deployment.camp-ground",
                        _ ("{base} is on the %s; it must stand on open ground, off any road."),
                        under->name);

  if (under == NULL && !drawn
      && !acies_adlg_has_approach (survey->ground,
                                   acies_battle_get_role (survey->battle, base->side), shape))
    acies_survey_blame (survey, base, "deployment.camp-approach",
                        _ ("{base} is shut in; it needs an approach of open ground %g UD wide."),
                        acies_adlg_figure (survey->game, "deployment.camp-approach", "width"));
}

/* Whether the front corners of two bases meet, one's left to the other's right. */
static gboolean
are_in_line (const AciesBase *a, const AciesBase *b)
{
  return acies_point_distance (acies_path_at (a->outline, 0), acies_path_at (b->outline, 1))
             <= ACIES_TOUCHING
         || acies_point_distance (acies_path_at (a->outline, 1), acies_path_at (b->outline, 0))
                <= ACIES_TOUCHING;
}

static void
check_works (const AciesSurvey *survey, guint index)
{
  const AciesBase *base = survey->bases->pdata[index];
  const AciesShape *shape = survey->shapes->pdata[index];
  double least = acies_adlg_figure (survey->game, "deployment.works-spacing", "distance");

  for (guint i = 0; i < index; i++)
    {
      const AciesBase *other = survey->bases->pdata[i];

      if (other->command == NULL && acies_troop_is_works (survey->game, other->entry)
          && !are_in_line (base, other)
          && acies_shape_is_near (shape, survey->shapes->pdata[i], least - ACIES_TOUCHING))
        {
          acies_survey_blame (
              survey, base, "deployment.works-spacing",
              _ ("{base} is %g UD from the next; they must touch in line or be at least %g UD apart."),
              acies_length_shown (acies_shape_distance (shape, survey->shapes->pdata[i])), least);
          return;
        }
    }
}

static void
check_dismounted (const AciesSurvey *survey, const AciesBase *base)
{
  if (!survey->battle->sides[base->side].withheld
      && (base->entry == NULL
          || base->entry != acies_adlg_find_dismount (survey->game, base->army, base->unit)))
    acies_survey_blame (
        survey, base, "deployment.dismount", _ ("{base} may not dismount as “%s”."),
        acies_game_name_of (survey->game, ACIES_KIND_TROOP, base->placement->dismounted));
}

void
acies_adlg_check_deployment (const AciesSurvey *survey)
{
  acies_check_bases (survey);
  acies_check_commands (survey);

  for (guint i = 0; i < survey->bases->len; i++)
    {
      const AciesBase *base = survey->bases->pdata[i];

      if (base->placement->dismounted != NULL)
        check_dismounted (survey, base);
      if (acies_troop_is_works (survey->game, base->entry))
        check_works (survey, i);
      else if (acies_entry_flag (acies_troop_get_category (survey->game, base->entry), "camp"))
        check_camp (survey, base, survey->shapes->pdata[i]);
    }

  for (guint side = 0; side < ACIES_N_SIDES; side++)
    acies_check_missing (survey, side);
}
