#pragma once

#include <gtk/gtk.h>

#include "render/print/acies-sheets.h"

/* Exports sheets to a file from the window. */

/* Asks for a file, and writes sheets of the open document there without holding up the window that
 * @parent is in. A long export shows its progress, and can be cancelled. A @picture is one page. */
void acies_export_sheets (GtkWidget *parent, const AciesPrintOptions *options, gboolean picture);
