#include <glib/gi18n.h>

#include "cli/acies-cli-commands.h"
#include "cli/acies-cli-output.h"

static AciesExit
run (AciesCall *call, GError **error)
{
  if (!acies_call_parse (call, NULL, error))
    return ACIES_EXIT_UNREADABLE;

  g_auto (GStrv) ids = acies_catalogue_list_games (call->catalogue);
  AciesExit status = ACIES_EXIT_FINE;

  for (gsize i = 0; ids[i] != NULL; i++)
    {
      g_autoptr (GError) cause = NULL;
      g_autofree char *name = acies_catalogue_dup_game_name (call->catalogue, ids[i], &cause);

      if (name != NULL)
        acies_print_listed (ids[i], name, call->json);
      else
        {
          g_printerr ("%s\n", cause->message);
          status = ACIES_EXIT_UNREADABLE;
        }
    }
  return status;
}

const AciesCliCommand acies_cli_games = {
  .name = "games",
  .usage = N_ ("games"),
  .summary = N_ ("Lists the games."),
  .flags = ACIES_FLAGS_JSON,
  .run = run,
};
