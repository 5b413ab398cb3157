#include <glib/gi18n.h>

#include "games/basic/acies-basic.h"
#include "model/acies-board-kind.h"
#include "rules/army/acies-ratings.h"
#include "setup/hexes/acies-counters.h"

/* Checks a battle in a game that is only data. */

static guint
count_chiefs (const AciesArmy *army)
{
  guint count = 0;

  for (guint i = 0; i < army->commands->len; i++)
    {
      const AciesGeneral *general = ((AciesCommand *) army->commands->pdata[i])->general;

      count += general != NULL && general->chief;
    }
  return count;
}

static void
check_sides (const AciesGame *game, const AciesBattle *battle, AciesReport *report)
{
  for (guint side = 0; side < ACIES_N_SIDES; side++)
    {
      const GPtrArray *armies = battle->sides[side].armies;
      guint chiefs = 0;

      for (guint i = 0; i < armies->len; i++)
        chiefs += count_chiefs (armies->pdata[i]);
      if (armies->len == 0 || battle->sides[side].withheld || chiefs == 1)
        continue;
      acies_checker_add (
          &(AciesChecker){ game, report, ACIES_TOPIC_ARMY, ((AciesArmy *) armies->pdata[0])->id },
          "side.chief", 0, _ ("The side has %u commanders-in-chief; it needs one."), chiefs);
    }
}

static void
check_terrain (const AciesCheckContext *context, gboolean check_sizes)
{
  const GPtrArray *features = context->ground->features;

  acies_check_pieces (context);
  if (context->battle->scenario.free_terrain)
    return;
  if (check_sizes)
    acies_check_areas (context, acies_game_get_area_limits (context->game));
  for (guint i = 0; i < features->len; i++)
    {
      const AciesFeature *feature = features->pdata[i];
      int most = acies_entry_int (feature->terrain, "most");
      int count = 0;

      for (guint j = 0; j <= i; j++)
        count += ((AciesFeature *) features->pdata[j])->terrain == feature->terrain;
      if (most > 0 && count > most)
        acies_checker_add (&context->terrain, "terrain.limit", feature->piece->id,
                           _ ("This %s is one too many; a table has %d at most."), feature->name,
                           most);
    }
}

/* A withheld side's bases are not numbered as their army has them. */
static void
check_large_units (const AciesCheckContext *context)
{
  for (guint i = 0; i < context->bases->len; i++)
    {
      const AciesBase *base = context->bases->pdata[i];

      if (base->unit == NULL || base->placement->nth % acies_unit_get_ranks (base->unit) == 0
          || context->battle->sides[base->side].withheld)
        continue;

      const AciesBase *front =
          acies_bases_find_nth (context->bases, base->placement->subject, base->placement->nth - 1);
      if (front != NULL && !acies_base_is_behind (front, base))
        acies_check_context_report_base (
            context, base, "deployment.large",
            _ ("{base} is a rear rank, and must stand directly behind the one before it."));
    }
}

void
acies_basic_check_table (const AciesCheckContext *context)
{
  check_sides (context->game, context->battle, context->report);
  check_terrain (context, TRUE);
  acies_check_bases (context);
  check_large_units (context);
}

static void
check_whole (const AciesCheckContext *context)
{
  for (guint side = 0; side < ACIES_N_SIDES; side++)
    acies_check_missing (context, side);
  acies_check_scenario (context);
}

void
acies_basic_check_battle (const AciesGame *game, const AciesBattle *battle, AciesReport *report)
{
  g_autoptr (AciesCheckContext) context = acies_check_context_new (game, battle, report);

  acies_basic_check_table (context);
  check_whole (context);
}

static void
check_plain_table (const AciesGame *game, const AciesBattle *battle, AciesReport *report)
{
  g_autoptr (AciesCheckContext) context = acies_check_context_new (game, battle, report);

  check_terrain (context, acies_game_find (game, ACIES_KIND_RULE, "terrain.size") != NULL);
  acies_check_bases (context);
  check_large_units (context);
  check_whole (context);
}

/* A game's data cannot say which counters may share a hex, so none is blamed for it. */
static gboolean
may_stack (const AciesGame *game, const AciesHexMap *map, const AciesBase *a, const AciesBase *b)
{
  return TRUE;
}

static void
check_plain_map (const AciesGame *game, const AciesBattle *battle, AciesReport *report)
{
  acies_check_counters (game, battle, report, may_stack);
}

void
acies_basic_check_shared (const AciesGame *game, const AciesBattle *battle, AciesReport *report)
{
  static void (*const checks[ACIES_N_BOARD_TYPES]) (const AciesGame *, const AciesBattle *,
                                                    AciesReport *) = {
    [ACIES_BOARD_TABLE] = check_plain_table,
    [ACIES_BOARD_HEXES] = check_plain_map,
  };

  checks[acies_game_get_board_kind (game)->type](game, battle, report);
}
