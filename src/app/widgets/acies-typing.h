#pragma once

#include "app/acies-workspace.h"

#include <gtk/gtk.h>

/* Makes sure that what is typed in a field reaches the document, though Enter is never pressed.
 *
 * Most fields commit at each key. One whose half-typed value would do harm, such as a map's size,
 * is deferred instead. A field shows text that is not valid with the style "error". If typing ends
 * there, the gesture that its earlier keys committed is cancelled. */

typedef void (*AciesFieldFunc) (gpointer data);

/* Has @func read @entry and commit: at Enter, when the focus or a click goes outside @field, and at
 * acies_typing_commit(). @field is @entry or a widget around it. After each key @func is also
 * called as a trial (see acies_workspace_try()), so it should change nothing but the document. */
void acies_typing_defer (gpointer field, gpointer entry, AciesFieldFunc func, gpointer data);

/* Follows the typing in @window, whose document is in @workspace. */
void acies_typing_watch (GtkWindow *window, AciesWorkspace *workspace);

/* Commits the field that has the focus in the window of @widget. Whatever reads, saves or leaves
 * the document calls this first.
 *
 * Returns: FALSE if the field holds something that is not valid. */
gboolean acies_typing_commit (gpointer widget);

/* Like acies_workspace_save(), but text that is not valid stays in its field, to be corrected. */
gboolean acies_typing_save (gpointer window, const char *path, GError **error);
