#include "io/import/acies-overrides.h"

#include <glib/gi18n.h>

/* Returns: the flag of the first option that only a lone army can take, or NULL. */
static const char *
find_army_flag (const AciesDocument *document, const AciesImportOptions *options)
{
  gboolean same_budget = document->event != NULL && document->event->budget == options->budget;

  if (options->budget != 0 && !same_budget)
    return "--budget";
  if (options->year != 0)
    return "--year";
  if (options->list != NULL)
    return "--list";
  if (options->list_options != NULL)
    return "--list-options";
  return options->leaders != NULL ? "--leaders" : NULL;
}

gboolean
acies_document_override (AciesDocument *document, const AciesImportOptions *options, GError **error)
{
  if (options == NULL)
    return TRUE;

  const char *game = acies_document_get_game (document);
  const char *flag = document->army == NULL ? find_army_flag (document, options) : NULL;

  if (options->game != NULL && !g_str_equal (options->game, game))
    {
      g_set_error (error, ACIES_ERROR, ACIES_ERROR_INVALID,
                   _ ("This file is for the game “%s”, and cannot be read for “%s”."), game,
                   options->game);
      return FALSE;
    }
  if (flag != NULL)
    {
      g_set_error (error, ACIES_ERROR, ACIES_ERROR_INVALID,
                   _ ("%s is for an army, and this file is not one."), flag);
      return FALSE;
    }
  if (options->edition != NULL && document->list != NULL)
    acies_set_text (&document->list->edition, options->edition);
  else if (options->edition != NULL)
    acies_document_set_edition (document, options->edition);
  if (options->budget != 0 && document->army != NULL)
    document->army->budget = options->budget;
  return TRUE;
}
