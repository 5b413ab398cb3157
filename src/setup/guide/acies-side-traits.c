#include "setup/guide/acies-side-traits.h"

#include "rules/army/acies-troops.h"
#include "rules/checks/acies-evaluate.h"
#include "rules/game/acies-procedures.h"
#include "rules/lists/acies-offers.h"

/* An army has a terrain preference when this share of its units agree. */
#define MAJORITY 0.6

/* The share of the side's units whose category passes @test; a half when they are not known. */
static double
get_share (const AciesGame *game, const AciesSide *side,
           gboolean (*test) (const AciesGame *, const AciesEntry *))
{
  double passed = 0;
  double all = 0;

  for (guint i = 0; !side->withheld && i < side->armies->len; i++)
    {
      g_autoptr (GPtrArray) units = acies_army_list_units (side->armies->pdata[i]);

      for (guint j = 0; j < units->len; j++)
        {
          const AciesUnit *unit = units->pdata[j];
          const AciesEntry *category = acies_unit_get_category (game, unit);

          if (category == NULL || acies_entry_flag (category, "train"))
            continue;
          all += unit->count;
          passed += test (game, category) ? unit->count : 0;
        }
    }
  return all > 0 ? passed / all : 0.5;
}

static gboolean
is_mounted (const AciesGame *game, const AciesEntry *category)
{
  return acies_entry_flag (category, "mounted");
}

static gboolean
likes_cover (const AciesGame *game, const AciesEntry *category)
{
  const GPtrArray *goings = game->entries[ACIES_KIND_GOING];

  for (guint i = 0; i < goings->len; i++)
    if (acies_set_has (acies_entry_words (goings->pdata[i], "suits"), category->id))
      return TRUE;
  return FALSE;
}

AciesTerrainPreference
acies_side_get_terrain_preference (const AciesGame *game, const AciesSide *side)
{
  double share = get_share (game, side, likes_cover);

  if (share >= MAJORITY)
    return ACIES_TERRAIN_PREFERENCE_COVER;
  return 1 - share >= MAJORITY ? ACIES_TERRAIN_PREFERENCE_OPEN : ACIES_TERRAIN_PREFERENCE_NONE;
}

gboolean
acies_side_is_mounted (const AciesGame *game, const AciesSide *side)
{
  return get_share (game, side, is_mounted) > 0.5;
}

int
acies_side_get_initiative (const AciesGame *game, const AciesSide *side)
{
  if (!acies_side_is_known (side))
    return side->initiative;
  if (game->procedures->get_initiative != NULL)
    return game->procedures->get_initiative (game, side);

  g_autoptr (AciesTotals) totals = acies_army_total (game, side->armies->pdata[0]);
  return acies_totals_get_stat (totals, "initiative");
}

char *const *
acies_side_get_regions (const AciesGame *game, const AciesSide *side)
{
  char *const *regions =
      acies_side_is_known (side) ? acies_army_get_regions (game, side->armies->pdata[0]) : NULL;

  return regions != NULL ? regions : side->regions;
}

gboolean
acies_grade_leads (const AciesEntry *grade)
{
  return acies_entry_int (grade, "initiative") > 0;
}

const AciesEntry *
acies_side_get_leader (const AciesGame *game, const AciesSide *side)
{
  if (!acies_side_is_known (side))
    return acies_game_find (game, ACIES_KIND_GRADE, side->grade);

  g_autoptr (GPtrArray) commands = acies_side_list_commands (side);
  for (guint i = 0; i < commands->len; i++)
    {
      const AciesGeneral *general = ((AciesCommand *) commands->pdata[i])->general;
      const AciesEntry *grade =
          acies_game_find (game, ACIES_KIND_GRADE, general != NULL ? general->grade : NULL);

      if (acies_grade_leads (grade))
        return grade;
    }
  return NULL;
}
