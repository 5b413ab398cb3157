#pragma once

#include <adwaita.h>

#include "model/acies-document.h"

/* Shows one document in its "workspace", or the library when it has none. */
#define ACIES_TYPE_WINDOW (acies_window_get_type ())
G_DECLARE_FINAL_TYPE (AciesWindow, acies_window, ACIES, WINDOW, AdwApplicationWindow)

AciesWindow *acies_window_new (GtkApplication *application);

/* Takes @document. @path is its own file, or NULL.
 *
 * Returns: (transfer none): the window that shows it: @self if that has no document, the one that
 * has @path open already, or else a new one. */
AciesWindow *acies_window_open (AciesWindow *self, AciesDocument *document, const char *path);

/* The same for a file of any format; a failure is shown. */
void acies_window_open_path (AciesWindow *self, const char *path);
void acies_window_open_file (AciesWindow *self, GFile *file);

/* @name is one of the pages of window.ui that the document has. */
void acies_window_show_page (AciesWindow *self, const char *name);

/* Asks about any unsaved work that a crash has left. */
void acies_window_offer_recovery (AciesWindow *self);
