#include "app/review/acies-review-accept.h"

#include <glib/gi18n.h>

#include "app/army/acies-army-editing.h"
#include "app/widgets/acies-dialogs.h"
#include "io/import/acies-name-answers.h"
#include "io/library/acies-library.h"
#include "io/storage/acies-files.h"

gboolean
acies_review_has_empty_side (AciesDocumentHost *window)
{
  AciesWorkspace *workspace = acies_widget_get_workspace (window);
  const AciesBattle *battle = acies_workspace_get_battle (workspace);

  return battle != NULL
         && (acies_workspace_get_army (workspace) == NULL
             || battle->sides[1 - acies_workspace_get_side (workspace)].armies->len == 0);
}

/* A pasted army has no file of its own, so the library gets one. */
static void
join_battle (AciesDocumentHost *window, const AciesArmySource *source, AciesDocument *document)
{
  AciesWorkspace *workspace = acies_widget_get_workspace (window);
  g_autoptr (GError) error = NULL;
  g_autofree char *kept =
      source->path == NULL ? acies_library_add (document, source->read_as, &error) : NULL;

  if (source->path != NULL)
    acies_army_name_after_file (document->army, source->path);
  else if (acies_workspace_get_army (workspace) != NULL)
    acies_workspace_set_place (workspace, 1 - acies_workspace_get_side (workspace), 0);
  acies_give_side_army (window, g_steal_pointer (&document->army));
  if (kept != NULL)
    acies_show_toast (window, _ ("The army is also in your library"));
  else if (error != NULL)
    acies_show_error (window, _ ("Could Not Add the Army to the Library"), error);
}

void
acies_review_accept_army (AciesDocumentHost *window, const AciesArmySource *source,
                          gboolean for_side)
{
  g_autoptr (AciesDocument) document = acies_army_source_dup_document (source);
  g_autoptr (GError) error = NULL;

  if (for_side)
    join_battle (window, source, document);
  else
    {
      window = acies_document_host_open (window, g_steal_pointer (&document), NULL);
      acies_workspace_mark_modified (acies_widget_get_workspace (window));
    }
  if (source->names != NULL
      && !acies_name_answers_store (source->catalogue, source->army->game, source->names, &error))
    acies_show_error (window, _ ("Could Not Remember the Names"), error);
}
