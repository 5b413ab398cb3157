#include <glib/gi18n.h>

#include "cli/acies-cli-board.h"
#include "cli/acies-cli-commands.h"
#include "cli/acies-cli-report.h"
#include "setup/battle/acies-setup.h"

/* Returns: (transfer full): the army of @side. If @game is set already, it must be the army's. */
static AciesArmy *
load_army (AciesCall *call, guint side, const AciesGame **game, GError **error)
{
  const char *path = call->arguments[side];
  g_autofree char *name = g_filename_display_name (path);
  const AciesGame *own = NULL;

  /* Given twice, --army names each side in turn. */
  if (call->armies != NULL)
    call->import.army = call->armies[MIN (side, g_strv_length (call->armies) - 1)];

  g_autoptr (AciesArmy) army = acies_call_load_army (call, path, &own, error);
  if (army == NULL)
    return NULL;
  if (*game != NULL && *game != own)
    {
      g_autofree char *title = acies_game_dup_title (own);
      g_autofree char *other = acies_game_dup_title (*game);

      g_set_error (error, ACIES_ERROR, ACIES_ERROR_INVALID,
                   _ ("%s: This army is for %s, and its opponent for %s."), name, title, other);
      return NULL;
    }

  /* A list that does not name its game or edition follows its opponent. */
  *game = own;
  call->import.usual_game = own->id;
  call->import.usual_edition = own->edition->id;
  return g_steal_pointer (&army);
}

static AciesDocument *
load_battle (AciesCall *call, const AciesGame **game, GError **error)
{
  guint first = acies_path_is_native (call->arguments[1]) ? 1 : 0;
  g_autoptr (AciesArmy) one = load_army (call, first, game, error);
  AciesArmy *other = one != NULL ? load_army (call, 1 - first, game, error) : NULL;

  if (other == NULL)
    return NULL;

  AciesBattle *battle = acies_setup_new_battle (*game, 0);
  acies_setup_set_army (*game, battle, 0, first == 0 ? g_steal_pointer (&one) : other);
  acies_setup_set_army (*game, battle, 1, first == 1 ? g_steal_pointer (&one) : other);
  return acies_document_new_battle (battle);
}

/* @text is NULL, or the first Ace of each side: "11,51". */
static gboolean
deal_aces (const AciesCall *call, const AciesGame *game, AciesBattle *battle, const char *text,
           GError **error)
{
  g_auto (GStrv) ids = g_strsplit (text != NULL ? text : "", ",", -1);

  if (text != NULL && !acies_game_has_aces (game))
    {
      acies_call_refuse (error, _ ("%s has no Aces."), game->name);
      return FALSE;
    }
  if (g_strv_length (ids) > ACIES_N_SIDES)
    {
      acies_call_refuse (error, _ ("--aces takes one Ace for each side, such as 11,51."));
      return FALSE;
    }
  for (guint side = 0; side < ACIES_N_SIDES; side++)
    {
      const char *id = side < g_strv_length (ids) ? g_strstrip (ids[side]) : "";
      g_autoptr (AciesDice) dice = acies_aces_new_dice (call->seed, side);

      if (*id == '\0')
        continue;
      if (acies_call_find (game, ACIES_KIND_ACE, id, error) == NULL)
        return FALSE;
      for (; *id != '\0'; id++)
        acies_dice_type (dice, g_ascii_digit_value (*id));
      acies_hand_deal ((AciesHand){ game, battle, side });
      acies_hand_roll ((AciesHand){ game, battle, side }, dice);
    }
  return TRUE;
}

static AciesExit
run (AciesCall *call, GError **error)
{
  g_autofree char *aces = NULL;
  g_autofree char *box = NULL;
  const GOptionEntry own[] = {
    { "aces", 0, 0, G_OPTION_ARG_STRING, &aces, N_ ("The first Ace of each side"), "11,51" },
    ACIES_OPTION_TERRAIN_BOX (&box),
    G_OPTION_ENTRY_NULL,
  };

  if (!acies_call_parse (call, own, error))
    return ACIES_EXIT_UNREADABLE;
  if (call->output == NULL)
    return acies_call_refuse (error, _ ("Name the file to write with -o."));

  const AciesGame *game = NULL;
  g_autoptr (AciesDocument) document = load_battle (call, &game, error);
  if (document == NULL || !acies_call_set_region (call, game, document->battle, error)
      || !deal_aces (call, game, document->battle, aces, error))
    return ACIES_EXIT_UNREADABLE;

  g_autoptr (AciesCollection) collection =
      box != NULL ? acies_call_load_collection (call, game, box, error) : NULL;
  if (box != NULL && collection == NULL)
    return ACIES_EXIT_UNREADABLE;

  AciesBattle *battle = document->battle;
  if (!acies_setup_roll_battle (game, battle, call->seed, collection, error)
      || !acies_call_write_battle (call, game, document, error))
    return ACIES_EXIT_UNREADABLE;
  acies_print_board (game, battle, call->json);
  return acies_print_findings (document, game, call->output);
}

const AciesCliCommand acies_cli_battle = {
  .name = "battle",
  .usage = N_ ("battle ARMY ARMY -o OUT"),
  .summary = N_ ("Rolls for initiative, rolls the terrain and deploys both armies."),
  .least_arguments = 2,
  .most_arguments = 2,
  .most_armies = 2,
  .flags = ACIES_FLAGS_JSON | ACIES_FLAGS_IMPORT | ACIES_FLAGS_TABLE | ACIES_FLAGS_OUTPUT,
  .run = run,
};
