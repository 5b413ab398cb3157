#pragma once

#include <adwaita.h>

#include "model/acies-document.h"

/* Shows one document in its "workspace", or the library when it has none. It is an
 * AciesDocumentHost. */
#define ACIES_TYPE_WINDOW (acies_window_get_type ())
G_DECLARE_FINAL_TYPE (AciesWindow, acies_window, ACIES, WINDOW, AdwApplicationWindow)

AciesWindow *acies_window_new (GtkApplication *application);

/* These do what the functions of AciesDocumentHost do, for callers that have the window itself. */
AciesWindow *acies_window_open (AciesWindow *self, AciesDocument *document, const char *path);
void acies_window_open_path (AciesWindow *self, const char *path);
void acies_window_show_page (AciesWindow *self, const char *name);

/* Asks about any unsaved work that a crash has left. */
void acies_window_offer_recovery (AciesWindow *self);
