#include <glib/gi18n.h>

#include "cli/acies-cli-commands.h"
#include "cli/acies-cli-files.h"
#include "cli/acies-cli-report.h"
#include "setup/acies-secrets.h"

static AciesExit
run (AciesCall *call, GError **error)
{
  g_autofree char *viewer = NULL;
  gint64 side = 0;
  const GOptionEntry own[] = { ACIES_OPTION_FOR (&viewer), G_OPTION_ENTRY_NULL };

  if (!acies_call_parse (call, own, error)
      || !acies_call_read_number ("--for", viewer, 1, ACIES_N_SIDES, &side, error))
    return ACIES_EXIT_UNREADABLE;

  const AciesGame *game = NULL;
  g_autoptr (AciesDocument) document = acies_call_load (call, call->arguments[0], &game, error);
  if (document != NULL && document->battle == NULL && side != 0)
    return acies_call_refuse (error, _ ("--for is for a battle."));
  if (document != NULL && side != 0)
    acies_secrets_seal (game, document->battle, (guint) side - 1);
  if (document == NULL || !acies_call_save (document, game, call->arguments[1], error))
    return ACIES_EXIT_UNREADABLE;
  return acies_print_unread (document, game, call->arguments[0]);
}

const AciesCliCommand acies_cli_convert = {
  .name = "convert",
  .usage = N_ ("convert IN OUT"),
  .summary = N_ ("Converts between .acies, .txt, .csv, .tsv and .xlsx, and from .xlsm and .ods."),
  .least_arguments = 2,
  .most_arguments = 2,
  .flags = ACIES_FLAGS_IMPORT,
  .writes_last = TRUE,
  .run = run,
};
