#pragma once

#include <gtk/gtk.h>

#include "io/import/acies-import.h"
#include "model/acies-document.h"

/* Lets a widget open a document or show a page, without knowing the main window's type. A host is a
 * window with a "workspace". */
#define ACIES_TYPE_DOCUMENT_HOST (acies_document_host_get_type ())
G_DECLARE_INTERFACE (AciesDocumentHost, acies_document_host, ACIES, DOCUMENT_HOST, GtkWindow)

struct _AciesDocumentHostInterface
{
  GTypeInterface parent_interface;

  AciesDocumentHost *(*open) (AciesDocumentHost *self, AciesDocument *document, const char *path);
  void (*open_path) (AciesDocumentHost *self, const char *path);
  void (*show_page) (AciesDocumentHost *self, const char *name);
};

/* The host that @widget is in or, from a dialog, the one that the dialog is over. */
AciesDocumentHost *acies_widget_get_host (gpointer widget);

/* Takes @document. @path is its own file, or NULL.
 *
 * Returns: (transfer none): the host that shows it: @self if that has no document, the one that has
 * @path open already, or else a new one. */
AciesDocumentHost *acies_document_host_open (AciesDocumentHost *self, AciesDocument *document,
                                             const char *path);

/* The same for a file of any format; a failure is shown. */
void acies_document_host_open_path (AciesDocumentHost *self, const char *path);
void acies_document_host_open_file (AciesDocumentHost *self, GFile *file);

/* @name is one of the pages of window.ui that the document has. */
void acies_document_host_show_page (AciesDocumentHost *self, const char *name);

/* Returns: (transfer full) (nullable): the document in any file that Acies reads. If there is none,
 * the window of @parent says why. */
AciesDocument *acies_load_document (gpointer parent, const char *path);

/* How the window of @parent reads a list that names no game. */
AciesImportOptions acies_get_import_options (gpointer parent);
