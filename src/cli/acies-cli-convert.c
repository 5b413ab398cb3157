#include <glib/gi18n.h>

#include "cli/acies-cli-commands.h"
#include "cli/acies-cli-report.h"

static AciesExit
run (AciesCall *call, GError **error)
{
  if (!acies_call_parse (call, NULL, error))
    return ACIES_EXIT_UNREADABLE;

  const AciesGame *game = NULL;
  g_autoptr (AciesDocument) document = acies_call_load (call, call->arguments[0], &game, error);
  if (document == NULL || !acies_document_save (document, game, call->arguments[1], error))
    return ACIES_EXIT_UNREADABLE;
  return acies_print_unread (document, game, call->arguments[0]);
}

const AciesCliCommand acies_cli_convert = {
  .name = "convert",
  .usage = N_ ("convert IN OUT"),
  .summary = N_ ("Converts between .acies, .txt, .csv and .tsv."),
  .least_arguments = 2,
  .most_arguments = 2,
  .flags = ACIES_FLAGS_IMPORT,
  .run = run,
};
