#include <glib/gi18n.h>

#include "cli/acies-cli-board.h"
#include "cli/acies-cli-commands.h"
#include "setup/acies-setup.h"

#define MOST_TABLES 1000000

/* Returns: (transfer full) (nullable): dice that start with the throws in @text, such as "3,5,1".
 */
static AciesDice *
read_dice (const char *text, guint32 seed, GError **error)
{
  g_autoptr (AciesDice) dice = acies_dice_new (seed, "terrain");
  g_auto (GStrv) words = g_strsplit_set (text, ", ", -1);

  for (gsize i = 0; words[i] != NULL; i++)
    {
      gint64 value = 0;

      if (words[i][0] == '\0')
        continue;
      if (!acies_call_read_number ("--dice", words[i], 1, 6, &value, error))
        return NULL;
      acies_dice_type (dice, (int) value);
    }
  return g_steal_pointer (&dice);
}

/* Nobody can know beforehand how many dice a table takes, so too few or too many is no error. */
static void
roll_typed (const AciesGame *game, AciesBattle *battle, AciesDice *dice)
{
  acies_setup_roll_terrain_with (game, battle, dice);

  int spare = acies_dice_count_spare (dice);
  if (spare > 0)
    g_printerr (ngettext ("%d of the dice was not needed.\n", "%d of the dice were not needed.\n",
                          (gulong) spare),
                spare);
  else if (spare < 0)
    g_printerr (ngettext ("The dice ran out, so Acies rolled %d more.\n",
                          "The dice ran out, so Acies rolled %d more.\n", (gulong) -spare),
                -spare);
}

/* @dice is NULL unless the player has typed some. */
static gboolean
roll_table (const AciesCall *call, const AciesGame *game, guint32 seed, AciesDice *dice,
            GError **error)
{
  g_autoptr (AciesDocument) document =
      acies_document_new_battle (acies_setup_new_battle (game, call->import.budget));

  if (!acies_call_set_region (call, game, document->battle, error))
    return FALSE;
  document->battle->seed = seed;
  if (dice != NULL)
    roll_typed (game, document->battle, dice);
  else
    acies_setup_roll_terrain (game, document->battle, seed);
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
  const GOptionEntry own[] = {
    { "count", 0, 0, G_OPTION_ARG_STRING, &tables,
      N_ ("Roll this many tables, from the seed upward"), N_ ("NUMBER") },
    { "dice", 0, 0, G_OPTION_ARG_STRING, &typed, N_ ("Your own throws, to be used in order"),
      "3,5,…" },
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

  g_autoptr (AciesDice) dice = typed != NULL ? read_dice (typed, call->seed, error) : NULL;
  if (typed != NULL && dice == NULL)
    return ACIES_EXIT_UNREADABLE;

  const AciesGame *game = acies_call_get_game (call, call->game, NULL);
  for (guint32 i = 0; i < count; i++)
    if (!roll_table (call, game, call->seed + i, dice, error))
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
