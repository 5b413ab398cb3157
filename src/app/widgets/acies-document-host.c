#include "app/widgets/acies-document-host.h"

#include <glib/gi18n.h>

#include "app/acies-games.h"
#include "app/widgets/acies-dialogs.h"
#include "app/widgets/acies-pane.h"
#include "io/storage/acies-files.h"

G_DEFINE_INTERFACE (AciesDocumentHost, acies_document_host, GTK_TYPE_WINDOW)

static void
acies_document_host_default_init (AciesDocumentHostInterface *iface)
{
}

AciesDocumentHost *
acies_widget_get_host (gpointer widget)
{
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (widget));

  while (window != NULL && !ACIES_IS_DOCUMENT_HOST (window))
    window = gtk_window_get_transient_for (window);
  return ACIES_DOCUMENT_HOST (window);
}

AciesDocumentHost *
acies_document_host_open (AciesDocumentHost *self, AciesDocument *document, const char *path)
{
  return ACIES_DOCUMENT_HOST_GET_IFACE (self)->open (self, document, path);
}

void
acies_document_host_open_path (AciesDocumentHost *self, const char *path)
{
  ACIES_DOCUMENT_HOST_GET_IFACE (self)->open_path (self, path);
}

void
acies_document_host_open_file (AciesDocumentHost *self, GFile *file)
{
  g_autofree char *name = g_file_get_parse_name (file);

  acies_document_host_open_path (self,
                                 g_file_peek_path (file) != NULL ? g_file_peek_path (file) : name);
}

void
acies_document_host_show_page (AciesDocumentHost *self, const char *name)
{
  ACIES_DOCUMENT_HOST_GET_IFACE (self)->show_page (self, name);
}

AciesImportOptions
acies_get_import_options (gpointer parent)
{
  AciesWorkspace *workspace = ACIES_IS_DOCUMENT_HOST (gtk_widget_get_root (parent))
                                  ? acies_widget_get_workspace (parent)
                                  : NULL;
  const AciesGame *open = workspace != NULL ? acies_workspace_get_game (workspace) : NULL;
  const AciesGame *game = open != NULL ? open : acies_get_usual_game ();

  return (AciesImportOptions){ .usual_game = game->id, .usual_edition = game->edition->id };
}

AciesDocument *
acies_load_document (gpointer parent, const char *path)
{
  AciesImportOptions options = acies_get_import_options (parent);
  g_autoptr (GError) error = NULL;
  AciesDocument *document = acies_document_load (acies_get_catalogue (), path, &options, &error);

  if (document == NULL)
    acies_show_error (parent, _ ("Could Not Open the File"), error);
  return document;
}
