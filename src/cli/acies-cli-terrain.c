#include <glib/gi18n.h>

#include "cli/acies-cli-board.h"
#include "cli/acies-cli-commands.h"
#include "setup/battle/acies-setup.h"

#define MOST_TABLES 1000000

/* @dice is NULL unless the player has typed some. */
static gboolean
roll_table (const AciesCall *call, const AciesGame *game, guint32 seed, AciesDice *dice,
            const AciesCollection *collection, GError **error)
{
  g_autoptr (AciesDocument) document =
      acies_document_new_battle (acies_setup_new_battle (game, call->import.budget));

  if (!acies_call_set_region (call, game, document->battle, error))
    return FALSE;
  document->battle->seed = seed;
  if (dice != NULL ? !acies_setup_roll_owned_with (game, document->battle, dice, collection, error)
                   : !acies_setup_roll_owned (game, document->battle, seed, collection, error))
    return FALSE;
  if (dice != NULL)
    acies_print_spare_dice (dice);
  if (!acies_call_write_battle (call, game, document, error))
    return FALSE;
  acies_print_board (game, document->battle, call->json);
  return TRUE;
}

static AciesExit
run (AciesCall *call, GError **error)
{
  g_autofree char *tables = NULL;
  gint64 count = 1;
  g_autofree char *typed = NULL;
  g_autofree char *box = NULL;
  const GOptionEntry own[] = {
    { "count", 0, 0, G_OPTION_ARG_STRING, &tables,
      N_ ("Roll this many tables, from the seed upward"), N_ ("NUMBER") },
    { "dice", 0, 0, G_OPTION_ARG_STRING, &typed, N_ ("Your own throws, to be used in order"),
      "3,5,…" },
    ACIES_OPTION_TERRAIN_BOX (&box),
    G_OPTION_ENTRY_NULL,
  };

  if (!acies_call_parse (call, own, error)
      || !acies_call_read_number ("--count", tables, 1,
                                  MIN (MOST_TABLES, (gint64) G_MAXUINT32 - call->seed + 1), &count,
                                  error))
    return ACIES_EXIT_UNREADABLE;
  if (call->game == NULL)
    return acies_call_refuse (error, _ ("Name a game with --game."));
  if (count > 1 && call->output != NULL)
    return acies_call_refuse (error, _ ("A file holds one table: leave out -o or --count."));

  if (count > 1 && typed != NULL)
    return acies_call_refuse (error, _ ("Your dice make one table: leave out --dice or --count."));

  g_autoptr (AciesDice) dice =
      typed != NULL ? acies_call_read_dice (typed, call->seed, "terrain", error) : NULL;
  if (typed != NULL && dice == NULL)
    return ACIES_EXIT_UNREADABLE;

  const AciesGame *game = acies_call_get_game (call, call->game, NULL);
  g_autoptr (AciesCollection) collection =
      box != NULL ? acies_call_load_collection (call, game, box, error) : NULL;
  if (box != NULL && collection == NULL)
    return ACIES_EXIT_UNREADABLE;
  for (guint32 i = 0; i < count; i++)
    if (!roll_table (call, game, call->seed + i, dice, collection, error))
      return ACIES_EXIT_UNREADABLE;
  return ACIES_EXIT_FINE;
}

const AciesCliCommand acies_cli_terrain = {
  .name = "terrain",
  .usage = N_ ("terrain --game GAME [-o OUT]"),
  .summary = N_ ("Rolls a table by the game’s dice."),
  .flags = ACIES_FLAGS_JSON | ACIES_FLAGS_GAME | ACIES_FLAGS_EDITION | ACIES_FLAGS_TABLE
           | ACIES_FLAGS_OUTPUT,
  .run = run,
};
