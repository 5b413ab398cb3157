#include <glib/gi18n.h>

#include "cli/acies-cli-board.h"
#include "cli/acies-cli-commands.h"
#include "cli/acies-cli-report.h"
#include "setup/acies-setup.h"

/* Returns: (transfer full): the army of @side. If @game is set already, it must be the army's. */
static AciesArmy *
load_army (AciesCall *call, guint side, const AciesGame **game, GError **error)
{
  const char *path = call->arguments[side];
  g_autofree char *name = g_filename_display_name (path);
  const AciesGame *own = NULL;
  g_autoptr (AciesDocument) document = acies_call_load (call, path, &own, error);

  if (document == NULL)
    return NULL;
  if (document->army == NULL)
    {
      g_set_error (error, ACIES_ERROR, ACIES_ERROR_INVALID, _ ("%s: This is not an army."), name);
      return NULL;
    }
  if (*game != NULL && *game != own)
    {
      g_autofree char *title = acies_game_dup_title (own);
      g_autofree char *other = acies_game_dup_title (*game);

      g_set_error (error, ACIES_ERROR, ACIES_ERROR_INVALID,
                   _ ("%s: This army is for %s, and its opponent for %s."), name, title, other);
      return NULL;
    }
  acies_print_unread (document, own, path);

  /* A list that does not name its game or edition follows its opponent. */
  *game = own;
  call->import.usual_game = own->id;
  call->import.usual_edition = own->edition->id;
  acies_army_name_after_file (document->army, path);
  return g_steal_pointer (&document->army);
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

static AciesExit
run (AciesCall *call, GError **error)
{
  if (!acies_call_parse (call, NULL, error))
    return ACIES_EXIT_UNREADABLE;
  if (call->output == NULL)
    return acies_call_refuse (error, _ ("Name the file to write with -o."));

  const AciesGame *game = NULL;
  g_autoptr (AciesDocument) document = load_battle (call, &game, error);
  if (document == NULL || !acies_call_set_region (call, game, document->battle, error))
    return ACIES_EXIT_UNREADABLE;

  AciesBattle *battle = document->battle;
  acies_setup_roll_off (game, battle, call->seed);
  acies_setup_roll_terrain (game, battle, call->seed);
  acies_setup_deploy (game, battle, acies_battle_get_side (battle, ACIES_ROLE_DEFENDER));
  acies_setup_deploy (game, battle, acies_battle_get_side (battle, ACIES_ROLE_ATTACKER));
  if (!acies_call_write_battle (call, game, document, error))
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
  .flags = ACIES_FLAGS_JSON | ACIES_FLAGS_IMPORT | ACIES_FLAGS_TABLE | ACIES_FLAGS_OUTPUT,
  .run = run,
};
