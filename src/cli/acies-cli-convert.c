#include <glib/gi18n.h>

#include "cli/acies-cli-commands.h"
#include "cli/acies-cli-explain.h"
#include "cli/acies-cli-files.h"
#include "cli/acies-cli-report.h"
#include "io/import/acies-list-headers.h"
#include "setup/battle/acies-secrets.h"
#include "text/lists/acies-page.h"

static AciesExit
check_page_call (const AciesCall *call, GError **error)
{
  const AciesImportOptions *import = &call->import;

  if (acies_path_is_native (call->arguments[0]) || !acies_path_is_native (call->arguments[1]))
    return acies_call_refuse (error,
                              _ ("--kind list reads text or cells, and writes an .acies file."));
  if (import->budget != 0 || import->year != 0 || import->list != NULL
      || import->list_options != NULL || call->armies != NULL || call->leaders != NULL)
    return acies_call_refuse (
        error, _ ("--kind list takes only --game, --edition, --encoding and --sheet."));
  if (import->game == NULL)
    return acies_call_refuse (error, _ ("--kind list needs --game."));
  return ACIES_EXIT_FINE;
}

static void
print_remarks (const AciesReview *review, const char *name)
{
  for (guint i = 0; i < review->items->len; i++)
    {
      const AciesReviewItem *item = review->items->pdata[i];

      if (acies_review_item_needs_look (item))
        g_printerr (_ ("%s:%u: “%s”: %s\n"), name, item->line, item->text,
                    item->fate == ACIES_FATE_DOUBT ? item->meaning : item->remark);
    }
}

static AciesExit
convert_page (const AciesCall *call, gboolean explain, GError **error)
{
  if (check_page_call (call, error) != ACIES_EXIT_FINE)
    return ACIES_EXIT_UNREADABLE;

  const AciesGame *game = acies_call_get_game (call, call->import.game, error);
  if (game == NULL)
    return ACIES_EXIT_UNREADABLE;
  if (acies_game_has_hexes (game))
    return acies_call_refuse (error, _ ("%s has no army lists"), game->name);

  g_autofree char *name = g_filename_display_name (call->arguments[0]);
  g_autoptr (GString) hidden = g_string_new (NULL);
  g_autofree char *text =
      acies_file_read_shown_cells (call->arguments[0], call->encoding, call->sheet, hidden, error);
  if (text == NULL)
    return ACIES_EXIT_UNREADABLE;

  g_autoptr (AciesDocument) document = acies_document_new_list (
      acies_list_new (game->id, call->edition != NULL ? game->edition->id : NULL));
  AciesPageRequest request = { .finder = acies_book_get_finder (
                                   acies_catalogue_get_book (call->catalogue)) };
  request.cells = !acies_path_has_extension (call->arguments[0], ".txt");

  g_autoptr (AciesReview) review =
      acies_list_read_page (game, document->list, text, &request, NULL, error);
  if (review == NULL)
    g_prefix_error (error, "%s: ", name);
  if (review == NULL || !acies_call_save (document, game, call->arguments[1], error))
    return ACIES_EXIT_UNREADABLE;
  g_printerr ("%s", hidden->str);
  if (explain)
    acies_review_print (review);
  else
    print_remarks (review, name);
  return acies_review_has_doubts (review) ? ACIES_EXIT_ILLEGAL : ACIES_EXIT_FINE;
}

static AciesExit
run (AciesCall *call, GError **error)
{
  g_autofree char *viewer = NULL;
  gint64 side = 0;
  g_autofree char *kind = NULL;
  gboolean explain = FALSE;
  const GOptionEntry own[] = {
    ACIES_OPTION_FOR (&viewer),
    { "kind", 0, 0, G_OPTION_ARG_STRING, &kind, N_ ("Read IN as a page of an army book"), "list" },
    { "explain", 0, 0, G_OPTION_ARG_NONE, &explain, N_ ("Show what each line of the page became"),
      NULL },
    G_OPTION_ENTRY_NULL,
  };

  if (!acies_call_parse (call, own, error)
      || !acies_call_read_number ("--for", viewer, 1, ACIES_N_SIDES, &side, error))
    return ACIES_EXIT_UNREADABLE;
  if (kind != NULL && !g_str_equal (kind, "list"))
    return acies_call_refuse (error, _ ("--kind must be list."));
  if (kind == NULL && explain)
    return acies_call_refuse (error, _ ("--explain needs --kind list."));
  if (kind != NULL && side != 0)
    return acies_call_refuse (error, _ ("--for is for a battle."));
  if (kind != NULL)
    return convert_page (call, explain, error);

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
