#include <glib/gi18n.h>

#include "model/acies-board-kind.h"
#include "rules/checks/acies-evaluate.h"
#include "setup/battle/acies-setup.h"
#include "setup/guide/acies-steps.h"
#include "setup/terrain/acies-owned-terrain.h"

/* A real piece cannot shrink, so the dice may leave no room for one that the table needs. */
#define MOST_ROLLS 30

static char *
dup_first_error (const AciesGame *game, AciesBattle *battle)
{
  g_autoptr (AciesReport) report = acies_evaluate (&(AciesDocument){ .battle = battle }, game);
  g_autoptr (GPtrArray) findings = acies_report_list (report, ACIES_TOPIC_TERRAIN, 0);
  const AciesFinding *first = findings->len > 0 ? findings->pdata[0] : NULL;

  if (first != NULL && first->severity == ACIES_SEVERITY_ERROR)
    return g_strdup (first->message);
  return battle->board->pieces->len == 0 ? g_strdup (_ ("No piece found room.")) : NULL;
}

gboolean
acies_setup_roll_owned_with (const AciesGame *game, AciesBattle *battle, AciesDice *dice,
                             const AciesCollection *collection, GError **error)
{
  if (collection == NULL)
    {
      acies_setup_roll_terrain_with (game, battle, dice);
      return TRUE;
    }
  if (game->procedures->phases == NULL || !acies_board_get_kind (battle->board)->has_pieces)
    {
      g_set_error (error, ACIES_ERROR, ACIES_ERROR_INVALID,
                   _ ("%s does not roll for pieces of terrain."), game->name);
      return FALSE;
    }

  g_autoptr (AciesOwnedTerrain) owned_terrain =
      acies_owned_terrain_new (game, battle->board, collection);
  const AciesEntry *region = acies_game_find (game, ACIES_KIND_REGION, battle->board->region);
  g_autofree char *fault = NULL;

  if (region == NULL)
    region = acies_game_get_usual (game, ACIES_KIND_REGION);
  if (!acies_owned_terrain_check (owned_terrain, region, error))
    return FALSE;
  acies_set_text (&battle->board->region, region->id);
  for (int i = 0; i < MOST_ROLLS; i++)
    {
      acies_setup_clear_terrain (game, battle);
      acies_guide_run_from (game, battle, "terrain", dice, owned_terrain);
      g_free (fault);
      fault = dup_first_error (game, battle);
      if (fault == NULL)
        return TRUE;
    }
  acies_setup_clear_terrain (game, battle);
  g_set_error (error, ACIES_ERROR, ACIES_ERROR_NOT_FOUND,
               _ ("The collection’s pieces made no legal table in the region “%s”. %s"),
               region->name, fault);
  return FALSE;
}

gboolean
acies_setup_roll_owned (const AciesGame *game, AciesBattle *battle, guint32 seed,
                        const AciesCollection *collection, GError **error)
{
  g_autoptr (AciesDice) dice = acies_dice_new (seed, "terrain");

  if (!acies_setup_roll_owned_with (game, battle, dice, collection, error))
    return FALSE;
  battle->seeded = game->procedures->roll_terrain != NULL;
  battle->seed = seed;
  return TRUE;
}
